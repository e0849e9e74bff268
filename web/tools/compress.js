// Writes the site's files, with compressed copies beside them.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

/** @typedef {{raw: number, gz: number, br: number}} Sizes */

/** @type {(...contents: (Buffer | string)[]) => string} */
export const digest = (...contents) =>
  contents
    .reduce((hash, content) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/**
 * @param {string} file
 * @param {Buffer} content
 * @param {string} cache Brotli at its best takes a minute on the wasm, so its results are kept here.
 * @returns {Sizes}
 */
export function writeCompressed(file, content, cache) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  const raw = content.length;
  if (file.endsWith(".png")) return { raw, gz: raw, br: raw };

  const kept = path.resolve(cache, path.basename(file));
  const keptBrotli = path.join(kept, digest(content));
  if (!fs.existsSync(keptBrotli)) {
    const params = { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 };
    const packed = zlib.brotliCompressSync(content, { params });
    fs.rmSync(kept, { recursive: true, force: true });
    fs.mkdirSync(kept, { recursive: true });
    fs.writeFileSync(keptBrotli, packed);
  }
  const [gz, br] = [zlib.gzipSync(content, { level: 9 }), fs.readFileSync(keptBrotli)];
  fs.writeFileSync(`${file}.gz`, gz);
  fs.writeFileSync(`${file}.br`, br);
  return { raw, gz: gz.length, br: br.length };
}
