// Fetches a wasm file, compressed on any host.

import { build } from "./dom.js";
import { keptFile } from "./offline.js";

/** A download that gives nothing for this long has failed. */
const STALL_MILLIS = 30_000;
const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

/**
 * @param {"game.wasm" | "coach.wasm"} name
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ArrayBuffer>}
 */
export async function getWasm(name, onProgress = () => {}) {
  const [wasmAddress, bytes] = [`${build.folder}/${name}`, build.wasmBytes[name]];
  const kept = await keptFile(name);
  if (kept) return kept;

  const stall = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MILLIS);
  };
  try {
    wait();
    const packing = await choosePacking(wasmAddress, stall.signal);
    const address = packing === "raw" ? wasmAddress : `${wasmAddress}.${packing}`;
    const response = await fetch(address, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`${address}: HTTP ${response.status}`);

    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    const reader = response.body.getReader();
    let received = 0;
    let isPacked = false;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      wait();
      chunks.push(part.value);
      received += part.value.length;
      // Some hosts label a .gz or .br file so that the browser unpacks it on the way.
      isPacked = chunks[0].subarray(0, 4).some((byte, index) => byte !== WASM_MAGIC[index]);
      onProgress(received / bytes[isPacked ? packing : "raw"]);
    }

    const stream = new Blob(chunks).stream();
    const unpacked = isPacked ? stream.pipeThrough(unpacker(packing)) : stream;
    const wasm = await new Response(unpacked).arrayBuffer();
    if (wasm.byteLength !== bytes.raw) throw new Error(`${address} is cut off`);
    return wasm;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The plain address is only used where the host will compress it well.
 * @param {string} wasmAddress
 * @param {AbortSignal} signal
 * @returns {Promise<"raw" | "gz" | "br">}
 */
async function choosePacking(wasmAddress, signal) {
  try {
    unpacker("br");
    return "br";
  } catch {
    const { headers } = await fetch(wasmAddress, { method: "HEAD", signal });
    return headers.get("content-encoding") === "br" ? "raw" : "gz";
  }
}

/**
 * @param {string} packing
 * @returns {DecompressionStream}
 */
function unpacker(packing) {
  return new DecompressionStream(/** @type {CompressionFormat} */ (packing === "br" ? "brotli" : "gzip"));
}
