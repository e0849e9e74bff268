// Serves the build that `page/offline.js` has put in a cache, when the network cannot.
//
// Each build has a folder of its own, and an `index.html` names only that folder, so files of two
// builds never meet. Tables and languages are outside it, and the page keeps those itself.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = new URL(location.href).searchParams.get("build");
const scope = new URL(".", location.href).pathname;
const cachePrefix = `twenty48 ${scope} `;
const cacheName = cachePrefix + folder;
/** A host may send `Vary: Origin`, and only some requests for a file name their origin. */
const FROM_OUR_CACHE = { cacheName, ignoreVary: true };
/** How long a slow network may hold up a game that is already here. */
const PATIENCE_MILLIS = 2500;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(path)) {
    event.respondWith(newest(request, "index.html"));
  } else if (path === `${scope}manifest.webmanifest`) {
    event.respondWith(newest(request, "manifest.webmanifest"));
  } else if (request.method === "GET" && path.startsWith(`${scope}${folder}/`)) {
    event.respondWith(caches.match(request, FROM_OUR_CACHE).then((kept) => kept ?? fetch(request)));
  }
});

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's file if it answers in time, and otherwise this build's copy.
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function newest(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 400) return answer;
  const kept = await caches.match(`${folder}/${name}`, FROM_OUR_CACHE);
  // A new response, so that relative addresses in it start from the request's.
  return kept ? new Response(kept.body, kept) : fresh;
}
