// Inlined in `index.html`. It runs before the first paint, and even if no other script arrives.

/* exported playKeptBuild */

try {
  // So that a chosen theme does not flash another.
  document.documentElement.dataset.theme = JSON.parse(localStorage["twenty48/settings.json"]).data.theme;
} catch {
  // The system's theme, then.
}

/**
 * When this build cannot be downloaded, puts an earlier one that is wholly cached in its place.
 * @returns {Promise<boolean>} Whether there was one.
 */
async function playKeptBuild() {
  const { folder: ownFolder } = JSON.parse(document.getElementById("build")?.textContent ?? "");
  // Only the service worker's own build has its scripts served from the cache.
  const worker = navigator.serviceWorker?.controller;
  const folder = worker && new URL(worker.scriptURL).searchParams.get("build");
  const page =
    folder && folder !== ownFolder && (await caches.match(`${folder}/index.html`, { ignoreVary: true }));
  if (!page) return false;
  const html = await page.text();
  document.open();
  document.write(html);
  document.close();
  return true;
}
