// What the page does for the game. `src/platform/web/host.rs` is the other side.

import { followScreens } from "./back.js";
import { copyByHand } from "./by-hand.js";
import { canvas, canvasSize } from "./canvas.js";
import { coach, startCoach } from "./coach.js";
import { build, isFramed } from "./dom.js";
import { crash } from "./failure.js";
import { startFrames } from "./frames.js";
import { listenForGamepads } from "./gamepads.js";
import { listenForInput, send, takeInput } from "./input.js";
import { packs, setLanguage } from "./languages.js";
import { hideLoading } from "./loading.js";
import { showNarration } from "./narration.js";
import { listenForPreferences, setFullScreen, setTheme, systemPreferences } from "./preferences.js";
import { GAME_OPTIONS } from "./preview.js";
import { listenForGames, takeReceived, transfers } from "./sharing.js";
import { listenForGestures, playSound } from "./sound.js";
import { askToKeepStorage, noteToldOfRisk, onOtherTabSave, storage, storageRisk } from "./storage.js";
import { keepScreenOn } from "./wake-lock.js";

/** The game's own address. A portal's frame has one that is not for sharing. */
const site = (isFramed && build.site) || location.origin + location.pathname;

/** Options start their game once. Without them, a reload continues it. */
function forgetOptions() {
  if (!location.search) return;
  const address = new URL(location.href);
  if (!GAME_OPTIONS.some((name) => address.searchParams.has(name))) return;
  GAME_OPTIONS.forEach((name) => address.searchParams.delete(name));
  history.replaceState(history.state, "", address);
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
}

/** @param {() => void} onReady */
export function installHost(onReady) {
  history.replaceState({ depth: history.state?.depth }, "");

  const twenty48Host = {
    surroundings: () =>
      JSON.stringify({
        options: Object.fromEntries(new URLSearchParams(location.search)),
        site,
        size: canvasSize(),
        hasShareSheet: "share" in navigator,
        hasFullScreen: Boolean(document.fullscreenEnabled),
        languages: navigator.languages,
        lang: new URLSearchParams(location.search).get("lang"),
        preferences: systemPreferences(),
        ...storageRisk(),
      }),
    /** @type {(hasFailed: boolean, games: number) => void} */
    setUnsaved(hasFailed, games) {
      if (games > 0) addEventListener("beforeunload", askBeforeLeaving);
      else removeEventListener("beforeunload", askBeforeLeaving);
      if (!hasFailed) forgetOptions();
    },
    canvas,
    storage,
    askToKeepStorage,
    noteToldOfRisk,
    coach,
    packs,
    setLanguage,
    setTheme,
    setFullScreen,
    keepScreenOn,
    playSound,
    ...transfers,
    openOwnTab() {
      // A sandbox may allow no new tab.
      if (!open(site, "_blank")) copyByHand(site);
    },
    takeReceived,
    takeInput,
    /** @param {string} json */
    narrate(json) {
      const narration = JSON.parse(json);
      showNarration(narration);
      followScreens(narration.depth);
    },
    /** @param {() => number | undefined} frame */
    ready(frame) {
      startFrames(frame);
      listenForInput();
      hideLoading();
      listenForGames();
      listenForGamepads();
      listenForGestures();
      listenForPreferences();
      startCoach();
      onOtherTabSave(() => send("otherTabSaved"));
      performance.mark("game-ready");
      onReady();
    },
    fail: crash,
  };
  Object.assign(globalThis, { twenty48Host });
}
