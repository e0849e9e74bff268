// Fetches a wasm file, compressed on any host.

/* global STALL_MILLIS -- from first.js */

import { build } from "./dom.js";
import { keptFile } from "./offline.js";

/** @typedef {"raw" | "gz" | "br"} Packing */
/** @typedef {"game.wasm" | "coach.wasm"} WasmName */

const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

/** Its message is fit for a player to read. */
export class DownloadError extends Error {}

/**
 * @param {WasmName} name
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ArrayBuffer>}
 */
export async function getWasm(name, onProgress = () => {}) {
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
    // A host may refuse a kind of file that it does not know, or answer with a page of its own.
    for (const packing of await packingsToTry(name, stall.signal)) {
      const wasm = await download(name, packing, stall.signal, (share) => (wait(), onProgress(share)));
      if (wasm?.byteLength === build.wasmBytes[name].raw) return wasm;
    }
    throw new DownloadError(build.words["download-refused"]);
  } catch (error) {
    throw stall.signal.aborted ? new DownloadError(build.words["download-stalled"]) : error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
export function getScript(name) {
  const stalled = new Promise((_, reject) =>
    setTimeout(reject, STALL_MILLIS, new DownloadError(build.words["download-stalled"])),
  );
  return Promise.race([import(new URL(name, import.meta.url).href), stalled]);
}

/**
 * The smallest first. The plain address comes early only where the host will compress it well.
 * @param {WasmName} name
 * @param {AbortSignal} signal
 * @returns {Promise<Packing[]>}
 */
async function packingsToTry(name, signal) {
  try {
    unpacker("br");
    return ["br", "gz", "raw"];
  } catch {
    const { headers } = await fetch(`${build.folder}/${name}`, { method: "HEAD", signal });
    return headers.get("content-encoding") === "br" ? ["raw", "gz"] : ["gz", "raw"];
  }
}

/**
 * Throws if the connection fails, and gives nothing if the host's answer is of no use.
 * @param {WasmName} name
 * @param {Packing} packing
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ArrayBuffer | undefined>}
 */
async function download(name, packing, signal, onProgress) {
  const response = await fetch(`${build.folder}/${name}${packing === "raw" ? "" : `.${packing}`}`, {
    signal,
  });
  if (!response.ok || !response.body) return undefined;

  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const reader = response.body.getReader();
  let [received, isPacked] = [0, false];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    received += part.value.length;
    // Some hosts label a .gz or .br file so that the browser unpacks it on the way.
    isPacked = chunks[0].subarray(0, 4).some((byte, index) => byte !== WASM_MAGIC[index]);
    onProgress(received / build.wasmBytes[name][isPacked ? packing : "raw"]);
  }
  const stream = new Blob(chunks).stream();
  return new Response(isPacked ? stream.pipeThrough(unpacker(packing)) : stream)
    .arrayBuffer()
    .catch(() => undefined);
}

/**
 * @param {Packing} packing
 * @returns {DecompressionStream}
 */
function unpacker(packing) {
  return new DecompressionStream(/** @type {CompressionFormat} */ (packing === "br" ? "brotli" : "gzip"));
}
