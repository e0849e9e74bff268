// Puts like functions side by side, where Brotli finds their likeness: `node reorder.js WASM`.
// It also removes their names. wasm-opt's real optimisations make the file smaller, but its Brotli larger.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";

const file = process.argv[2];
const wasm = fs.readFileSync(file, "latin1");
const names = wasm.lastIndexOf("\x04name\x00");
if (names < 0) throw new Error(`${file} has no names to order its functions by`);

// The copies of a generic function differ only in a hash. wasm-bindgen has sorted them by size, so
// numbering them keeps that order among them.
let count = 0;
const numbered = wasm
  .slice(names)
  .replace(/::h[0-9a-f]{16}/g, () => `::h${String(count++).padStart(16, "0")}`);
fs.writeFileSync(file, wasm.slice(0, names) + numbered, "latin1");

const features =
  "bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd";
const passes = "duplicate-function-elimination reorder-functions-by-name strip-debug strip-producers";
execFileSync(process.execPath, [
  fileURLToPath(new URL("../node_modules/binaryen/bin/wasm-opt", import.meta.url)),
  ...features.split(" ").map((feature) => `--enable-${feature}`),
  ...passes.split(" ").map((pass) => `--${pass}`),
  ...[file, "--output", file],
]);
