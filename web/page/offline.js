// Keeps a whole build for offline play. `workers/service-worker.js` serves it.

import { build } from "./dom.js";

/** Caches belong to the whole origin, which may hold several copies of the game. */
const scope = new URL(".", location.href).pathname;
const cacheName = `twenty48 ${scope} ${build.folder}`;
/** Tables and languages are named by their own content, and their cache outlasts a build. */
const dataCacheName = `twenty48-data ${scope}`;
const FIRST_RETRY_MILLIS = 2000;
const LONGEST_RETRY_MILLIS = 60_000;
const SMALL_FILE_MILLIS = 30_000;

/**
 * @param {string} name
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export async function keptFile(name) {
  try {
    return await (await caches.match(build.downloads[name].path, { ignoreVary: true }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/**
 * Keeps a file that only some players need for offline use.
 * @param {string} name
 * @param {ArrayBuffer} content
 */
export async function keepFile(name, content) {
  try {
    const [cache, address] = [await caches.open(dataCacheName), build.downloads[name].path];
    if (!(await cache.match(address))) await cache.put(address, new Response(content));
  } catch (error) {
    console.info(`${name} is not kept for offline play:`, error);
  }
}

/**
 * The worker for this build is registered only once every file is in its cache. Until then the
 * one before goes on serving its own build.
 * @param {() => Promise<ArrayBuffer>} game
 * @param {() => Promise<ArrayBuffer>} coach
 */
export async function keepBuild(game, coach) {
  // Private windows and plain HTTP may allow neither. The game plays all the same.
  const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
  if (!cache || !navigator.serviceWorker) return;
  for (let wait = FIRST_RETRY_MILLIS; ; wait = Math.min(wait * 2, LONGEST_RETRY_MILLIS)) {
    try {
      await fill(cache, game, coach);
      await navigator.serviceWorker.register(`service-worker.js?build=${build.folder}`);
      return await dropUnusedData();
    } catch (error) {
      console.info("The game is not yet kept for offline play:", error);
    }
    await new Promise((resolve) => {
      setTimeout(resolve, wait);
      addEventListener("online", resolve, { once: true });
    });
  }
}

/** Removes the tables and languages that an earlier build had and this one has not. */
async function dropUnusedData() {
  if (!(await caches.has(dataCacheName))) return;
  const [cache, used] = [await caches.open(dataCacheName), Object.values(build.downloads)];
  const unused = (await cache.keys()).filter(({ url }) => !used.some(({ path }) => url.endsWith(path)));
  await Promise.all(unused.map((request) => cache.delete(request)));
}

/**
 * Fetches only what is missing. The game's wasm goes in last, and so marks a whole build.
 * @param {Cache} cache
 * @param {() => Promise<ArrayBuffer>} game
 * @param {() => Promise<ArrayBuffer>} coach
 */
async function fill(cache, game, coach) {
  /** @type {(name: string, get: (address: string) => Promise<Response>) => Promise<void>} */
  const keep = async (name, get) => {
    const address = `${build.folder}/${name}`;
    if (await cache.match(address, { ignoreVary: true })) return;
    const response = await get(address);
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    await cache.put(address, response);
  };
  const download = (/** @type {string} */ address) =>
    fetch(address, { signal: AbortSignal.timeout(SMALL_FILE_MILLIS) });
  await Promise.all(build.files.map((name) => keep(name, download)));
  await keep("coach.wasm", async () => new Response(await coach()));
  await keep(
    "game.wasm",
    async () => new Response(await game(), { headers: { "content-type": "application/wasm" } }),
  );
}
