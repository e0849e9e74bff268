// Keeps a whole build for offline play. `workers/service-worker.js` serves it.

import { build } from "./dom.js";
import { wasmAddress } from "./download.js";

/** Caches belong to the whole origin, which may hold several copies of the game. */
const cacheName = `twenty48 ${new URL(".", location.href).pathname} ${build.folder}`;

/** @returns {Promise<ArrayBuffer | undefined>} */
export async function keptWasm() {
  try {
    return await (await caches.match(wasmAddress, { cacheName }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/**
 * The worker for this build is registered only once every file is in its cache. Until then the
 * one before goes on serving its own build.
 * @param {ArrayBuffer} wasm
 */
export async function keepBuild(wasm) {
  try {
    const cache = await caches.open(cacheName);
    if (!(await cache.match(wasmAddress))) {
      await cache.addAll(build.files.map((file) => `${build.folder}/${file}`));
      await cache.put(wasmAddress, new Response(wasm));
    }
    await navigator.serviceWorker.register(`service-worker.js?build=${build.folder}`);
  } catch (error) {
    // Private windows and plain HTTP allow neither. The game plays all the same.
    console.info("The game is not kept for offline play:", error);
  }
}
