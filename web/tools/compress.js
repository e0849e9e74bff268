// Writes the site's files, with compressed copies beside them.

import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

/** @typedef {{raw: number, gz: number, br: number}} Sizes */

/**
 * @param {string} file
 * @param {Buffer} content
 * @param {boolean} isQuick Brotli at its best takes a minute on the wasm.
 * @returns {Sizes}
 */
export function writeCompressed(file, content, isQuick) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  const raw = content.length;
  if (file.endsWith(".png")) return { raw, gz: raw, br: raw };

  const { BROTLI_PARAM_LGWIN, BROTLI_PARAM_QUALITY } = zlib.constants;
  const params = { [BROTLI_PARAM_LGWIN]: 24, [BROTLI_PARAM_QUALITY]: isQuick ? 1 : 11 };
  const gz = zlib.gzipSync(content, { level: isQuick ? 1 : 9 });
  const br = zlib.brotliCompressSync(content, { params });
  fs.writeFileSync(`${file}.gz`, gz);
  fs.writeFileSync(`${file}.br`, br);
  return { raw, gz: gz.length, br: br.length };
}
