// Fetches a large file of the build, compressed on any host.

/* global STALL_MILLIS -- from first.js */

import { build, word } from "./dom.js";
import { keptFile } from "./offline.js";

/** @typedef {"raw" | "gz" | "br"} Packing */
/** @typedef {ReadableStream<Uint8Array<ArrayBuffer>>} Bytes */

/** A failed download, whose message is fit for a player to read. */
export class DownloadError extends Error {}

/**
 * For each download under way, the function that starts its wait for a stall afresh. A host may send files
 * one after another, so none has stalled while bytes of any arrive.
 * @type {Set<() => void>}
 */
const waits = new Set();

/**
 * @param {string} name
 * @param {(share: number) => void} onProgress
 * @param {(unpacked: Bytes) => void} [onStream] Gets each attempt's bytes as they arrive.
 * @returns {Promise<ArrayBuffer>}
 */
export async function getFile(name, onProgress = () => {}, onStream) {
  const kept = await keptFile(name);
  if (kept) return kept;

  const stall = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MILLIS);
  };
  try {
    waits.add(wait);
    wait();
    // A host may refuse a kind of file that it does not know, or answer with a page of its own.
    for (const packing of await packingsToTry(name, stall.signal)) {
      const file = await download(
        name,
        packing,
        stall.signal,
        (share) => (waits.forEach((restart) => restart()), onProgress(share)),
        onStream,
      );
      if (file?.byteLength === build.downloads[name].raw) return file;
    }
    throw new DownloadError(word("download-refused"));
  } catch (error) {
    throw stall.signal.aborted ? new DownloadError(word("download-stalled")) : error;
  } finally {
    waits.delete(wait);
    clearTimeout(timer);
  }
}

/**
 * The smallest first. The plain address comes early only where the host will compress it well.
 * @param {string} name
 * @param {AbortSignal} signal
 * @returns {Promise<Packing[]>}
 */
async function packingsToTry(name, signal) {
  try {
    unpacker("br");
    return ["br", "gz", "raw"];
  } catch {
    const { headers } = await fetch(build.downloads[name].path, { method: "HEAD", signal });
    return headers.get("content-encoding") === "br" ? ["raw", "gz"] : ["gz", "raw"];
  }
}

/**
 * Throws if the connection fails, and gives nothing if the host's answer is of no use.
 * @param {string} name
 * @param {Packing} packing
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @param {(unpacked: Bytes) => void} [onStream]
 * @returns {Promise<ArrayBuffer | undefined>}
 */
async function download(name, packing, signal, onProgress, onStream) {
  const address = `${build.downloads[name].path}${packing === "raw" ? "" : `.${packing}`}`;
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) return undefined;

  const [reader, expected] = [response.body.getReader(), build.downloads[name]];
  const { value: first } = await reader.read();
  if (!first) return undefined;
  // Some hosts label a .gz or .br file so that the browser unpacks it on the way.
  const isPacked = first.subarray(0, 4).some((byte, index) => byte !== expected.start[index]);
  /** @type {unknown} */
  let brokenConnection;
  let received = 0;
  /** @type {(stream: ReadableStreamDefaultController, part: Uint8Array) => void} */
  const pass = (stream, part) => {
    received += part.length;
    onProgress(received / expected[isPacked ? packing : "raw"]);
    stream.enqueue(part);
  };
  /** @type {Bytes} */
  let bytes = new ReadableStream({
    start: (stream) => pass(stream, first),
    pull: (stream) =>
      reader.read().then(
        ({ value }) => (value ? pass(stream, value) : stream.close()),
        (error) => stream.error((brokenConnection = error)),
      ),
    cancel: () => reader.cancel(),
  });
  if (isPacked) bytes = bytes.pipeThrough(unpacker(packing));
  if (onStream) {
    const [kept, passedOn] = bytes.tee();
    bytes = kept;
    onStream(passedOn);
  }
  const file = await new Response(bytes).arrayBuffer().catch(() => undefined);
  if (brokenConnection) throw brokenConnection;
  return file;
}

/**
 * @param {Packing} packing
 * @returns {DecompressionStream}
 */
function unpacker(packing) {
  return new DecompressionStream(/** @type {CompressionFormat} */ (packing === "br" ? "brotli" : "gzip"));
}
