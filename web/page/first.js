// Inlined in `index.html`. It runs before the first paint, and even if no other script arrives.

// Its names are `var`, since a kept build declares them again in the same window.
/* exported playKeptBuild, giveUpOnScripts, scriptWatchdog, STALL_MILLIS */

/** A download that gives nothing for this long has failed. With a kept build to play, it fails sooner. */
var STALL_MILLIS = navigator.serviceWorker?.controller ? 10_000 : 30_000;
/** `main.js` stops it as soon as it runs. */
var scriptWatchdog = setTimeout(giveUpOnScripts, STALL_MILLIS);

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

async function giveUpOnScripts() {
  clearTimeout(scriptWatchdog);
  if (!(await playKeptBuild())) document.getElementById("failure")?.removeAttribute("hidden");
}
