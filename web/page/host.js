// What the page does for the game. `src/platform/web/host.rs` is the other side.

import { coach, startCoach } from "./coach.js";
import { build } from "./dom.js";
import { fail } from "./failure.js";
import { listenForGamepads } from "./gamepads.js";
import { isContextLost, recoverFromContextLoss } from "./graphics.js";
import { onInput, send, takeInput } from "./input.js";
import { hideLoading } from "./loading.js";
import { listenForLook, setFullScreen, setTheme, systemLook } from "./look.js";
import { showMirror } from "./mirror.js";
import { errands, listenForGames, takeReceived } from "./sharing.js";
import { listenForGestures, playSound } from "./sound.js";
import { onOtherTabSave, storage } from "./storage.js";

const OPTIONS = ["size", "seed", "board", "opening-tiles", "fours"];

/** @param {unknown} detail */
export function crash(detail) {
  // A lost context makes errors too, and has a recovery of its own.
  if (!isContextLost()) fail(build.words.crashed, detail);
}

/** Options start their game once. Without them, a reload continues it. */
function forgetOptions() {
  const address = new URL(location.href);
  if (!OPTIONS.some((name) => address.searchParams.has(name))) return;
  OPTIONS.forEach((name) => address.searchParams.delete(name));
  history.replaceState(history.state, "", address);
}

/** @param {() => void} onReady */
export function installHost(onReady) {
  /** @type {string | undefined} The code of a game that storage would not take. */
  let unsaved = history.state?.unsaved;
  recoverFromContextLoss(() => ({ unsaved }));
  history.replaceState(null, "");

  const twenty48Host = {
    options: () => JSON.stringify(Object.fromEntries(new URLSearchParams(location.search))),
    site: () => location.origin + location.pathname,
    carriedGame: () => unsaved,
    /** @param {string} [code] */
    setUnsaved(code) {
      unsaved = code;
      if (!code) forgetOptions();
    },
    storage,
    coach,
    systemLook: () => JSON.stringify(systemLook()),
    setTheme,
    setFullScreen,
    playSound,
    ...errands,
    takeReceived,
    takeInput,
    onInput,
    mirror: (/** @type {string} */ json) => showMirror(JSON.parse(json)),
    ready() {
      hideLoading();
      listenForGames();
      listenForGamepads();
      listenForGestures();
      listenForLook();
      startCoach();
      onOtherTabSave(() => send("otherTabSaved"));
      performance.mark("game-ready");
      onReady();
    },
    fail: crash,
  };
  Object.assign(globalThis, { twenty48Host });
}
