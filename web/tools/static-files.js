// Answers HTTP requests from a folder, as a static host does.

import fs from "node:fs";
import path from "node:path";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} folder
 * @param {string} urlPath
 * @param {boolean} useBrotli Whether to send a file's `.br` twin in its place.
 * @returns {{status: number, headers: Record<string, string | number>, body: Buffer}}
 */
export function answer(folder, urlPath, useBrotli) {
  // Normalising from the root removes any `..`.
  const file = path.join(folder, path.posix.normalize(`/${urlPath}`).replace(/\/$/, "/index.html"));
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    return { status: 404, headers: {}, body: Buffer.from("Not found") };
  }
  const isPacked = useBrotli && fs.existsSync(`${file}.br`);
  const body = fs.readFileSync(isPacked ? `${file}.br` : file);
  const headers = {
    "content-type": TYPES[path.extname(file)] ?? "application/octet-stream",
    "content-length": body.length,
    ...(isPacked && { "content-encoding": "br" }),
  };
  return { status: 200, headers, body };
}
