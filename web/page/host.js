// What the page does for the game. `src/platform/web/host.rs` is the other side.

import { build } from "./dom.js";
import { fail } from "./failure.js";
import { isContextLost } from "./graphics.js";
import { onInput, takeInput } from "./input.js";
import { hideLoading } from "./loading.js";
import { showMirror } from "./mirror.js";

/** @param {unknown} detail */
export function crash(detail) {
  // A lost context makes errors too, and has a recovery of its own.
  if (!isContextLost()) fail(build.words.crashed, detail);
}

/** @param {() => void} onReady */
export function installHost(onReady) {
  const twenty48Host = {
    options: () => JSON.stringify(Object.fromEntries(new URLSearchParams(location.search))),
    takeInput,
    onInput,
    mirror: (/** @type {string} */ json) => showMirror(JSON.parse(json)),
    ready() {
      hideLoading();
      performance.mark("game-ready");
      onReady();
    },
    fail: crash,
  };
  Object.assign(globalThis, { twenty48Host });
}
