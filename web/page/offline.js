// Keeps a whole build for offline play. `workers/service-worker.js` serves it.

import { build } from "./dom.js";

/** Caches belong to the whole origin, which may hold several copies of the game. */
const cacheName = `twenty48 ${new URL(".", location.href).pathname} ${build.folder}`;

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export async function keptFile(name) {
  try {
    return await (await caches.match(`${build.folder}/${name}`, { cacheName }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/**
 * The worker for this build is registered only once every file is in its cache. Until then the
 * one before goes on serving its own build.
 * @param {ArrayBuffer} game
 * @param {Promise<ArrayBuffer>} coach
 */
export async function keepBuild(game, coach) {
  try {
    const last = `${build.folder}/game.wasm`;
    const cache = await caches.open(cacheName);
    if (!(await cache.match(last))) {
      await cache.addAll(build.files.map((file) => `${build.folder}/${file}`));
      await cache.put(`${build.folder}/coach.wasm`, new Response(await coach));
      await cache.put(last, new Response(game));
    }
    await navigator.serviceWorker.register(`service-worker.js?build=${build.folder}`);
  } catch (error) {
    // Private windows and plain HTTP allow neither. The game plays all the same.
    console.info("The game is not kept for offline play:", error);
  }
}
