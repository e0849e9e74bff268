// Shows the loading screen, gets the game, and starts it.

/* global playKeptBuild, scriptWatchdog -- from first.js */

import { coachWasm } from "./coach.js";
import { build, element } from "./dom.js";
import { DownloadError, getScript, getWasm } from "./download.js";
import { fail } from "./failure.js";
import { hasWebGl2, mendDevicePixelSize } from "./graphics.js";
import { crash, installHost } from "./host.js";
import { showLoading, showProgress } from "./loading.js";
import { keepBuild } from "./offline.js";
import { savedBoardSize } from "./storage.js";

/** @returns {number} */
function expectedBoardSize() {
  const options = new URLSearchParams(location.search);
  const cells = options.get("board")?.match(/\d+|\./g)?.length;
  return cells
    ? Math.sqrt(cells)
    : Number(options.get("size") ?? (options.has("seed") ? NaN : savedBoardSize()));
}

async function start() {
  clearTimeout(scriptWatchdog);
  element("failure").hidden = true;
  showLoading(expectedBoardSize());
  if (!hasWebGl2()) return fail(build.words["no-webgl"]);

  /** @type {ArrayBuffer} */
  let wasm;
  /** @type {{default: (options: {module_or_path: ArrayBuffer}) => Promise<unknown>}} */
  let bindings;
  try {
    const download = getWasm("game.wasm", showProgress);
    [wasm, bindings] = await Promise.all([download, getScript("game.js")]);
  } catch (error) {
    console.info("The game could not be downloaded:", error);
    if (await playKeptBuild()) return;
    return fail(build.words["download-failed"], error instanceof DownloadError ? error.message : "");
  }

  showProgress(1);
  mendDevicePixelSize();
  installHost(() => keepBuild(wasm, coachWasm));
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crash(error));
  await bindings.default({ module_or_path: wasm }).catch(crash);
}

start();
