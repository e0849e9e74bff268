// Inlined in `index.html`. It runs before the first paint, and even if no other script arrives.

// This script's names are `var`, since a kept build declares them again in the same window. It is built for
// ES5, which has no `const` or `async`, so that any browser can be told that it is too old.
/* exported keptGame, playKeptBuild, scriptWatchdog, showWords, STALL_MILLIS */

/** @type {import("./dom.js").Build} */
var thisBuild = JSON.parse(document.getElementById("build")?.textContent ?? "");
/** Whether the page is in a frame without `allow-same-origin`, where storage throws and its own files are foreign. */
var isSandboxed = window !== top && window.origin === "null";
var controller = isSandboxed ? undefined : navigator.serviceWorker?.controller;
/** The folder of the service worker's own build, which is the only one that is served from the cache. */
var keptFolder = controller?.scriptURL.split("?build=")[1];
/** A download that gives nothing for this long has failed. With a kept build to play, it fails sooner. */
var STALL_MILLIS = controller ? 10_000 : 30_000;
/** `main.js` stops it as soon as it runs. */
var scriptWatchdog = 0;
/** @type {Promise<WebAssembly.Module | undefined> | undefined} */
var keptGame;

(function () {
  var settings = savedSettings();
  var asked = /[?&]lang=([\w-]+)/.exec(location.search)?.[1];
  if (settings.theme) document.documentElement.setAttribute("data-theme", settings.theme);
  var ofBrowser = navigator.languages ?? [navigator.language];
  var preferred = ofBrowser.filter((tag) => !/^zh-(Hant|TW|HK|MO)\b/.test(tag));
  showWords(bestLanguage([asked, settings.language].concat(preferred, ofBrowser)));
  if (isSandboxed) return showFailure("sandboxed", thisBuild.site ?? location.href);
  if (isTooOld()) return showFailure("too-old", thisBuild.oldestBrowsers);

  // Straight from the service worker's response, which lets the browser keep the compiled code.
  keptGame =
    keptFolder === thisBuild.folder
      ? WebAssembly.compileStreaming(fetch(`${keptFolder}/game.wasm`)).catch(() => undefined)
      : undefined;
  var script = document.createElement("script");
  script.src = `${thisBuild.folder}/page.js`;
  script.onerror = giveUpOnScripts;
  document.head.appendChild(script);
  scriptWatchdog = setTimeout(giveUpOnScripts, STALL_MILLIS);
})();

/** @returns {{theme?: string, language?: string, shows_arrows?: boolean}} */
function savedSettings() {
  try {
    return JSON.parse(localStorage["twenty48/settings.json"]).data ?? {};
  } catch {
    return {};
  }
}

/**
 * Chooses a language as `Locale::best_of` does, for the time before that code has arrived.
 * @param {(string | undefined)[]} wanted
 * @returns {string}
 */
function bestLanguage(wanted) {
  var tags = Object.keys(thisBuild.words);
  /** @type {(tag: unknown) => string} */
  var languageOf = (tag) => String(tag).toLowerCase().split(/[-_]/)[0];
  var found = wanted.map(
    (tag) =>
      tags.filter((ours) => ours === tag)[0] ??
      tags.filter((ours) => languageOf(ours) === languageOf(tag))[0],
  );
  return found.filter(Boolean)[0] ?? "en";
}

/** @param {string} tag */
function showWords(tag) {
  document.documentElement.lang = tag;
  Array.prototype.forEach.call(document.querySelectorAll("[data-word]"), (node) => {
    node.textContent = thisBuild.words[tag][node.getAttribute("data-word")];
  });
}

/** @returns {boolean} Each of these came after all else that the game needs, in one browser or another. */
function isTooOld() {
  return !(
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    "OffscreenCanvas" in window &&
    "timeout" in AbortSignal &&
    CSS.supports("translate", "0")
  );
}

/**
 * @param {string} word
 * @param {string} detail
 */
function showFailure(word, detail) {
  var part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  part("failure-message").textContent = thisBuild.words[document.documentElement.lang][word];
  part("failure-detail").textContent = detail;
  part("loading").style.visibility = "hidden";
  part("failure").removeAttribute("hidden");
}

/**
 * When this build cannot be downloaded, puts an earlier one that is wholly cached in its place.
 * @returns {Promise<boolean>} Whether there was one.
 */
function playKeptBuild() {
  if (!keptFolder || keptFolder === thisBuild.folder) return Promise.resolve(false);
  return caches
    .match(`${keptFolder}/index.html`, { ignoreVary: true })
    .then((page) => page?.text())
    .then((html) => {
      if (!html) return false;
      // Or this build's script could still arrive, and run in the other's page.
      window.stop();
      document.open();
      document.write(html);
      document.close();
      return true;
    });
}

function giveUpOnScripts() {
  clearTimeout(scriptWatchdog);
  playKeptBuild().then((isPlaying) => isPlaying || showFailure("download-failed", ""));
}
