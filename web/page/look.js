// What the system would like things to look like, and the page's own colours and full screen.

import { send } from "./input.js";

const QUERIES = {
  isDark: matchMedia("(prefers-color-scheme: dark)"),
  wantsContrast: matchMedia("(prefers-contrast: more)"),
  wantsLessMotion: matchMedia("(prefers-reduced-motion: reduce)"),
};

/** @returns {Record<string, boolean>} */
export function systemLook() {
  return Object.fromEntries(Object.entries(QUERIES).map(([name, query]) => [name, query.matches]));
}

export function listenForLook() {
  for (const query of Object.values(QUERIES)) {
    query.addEventListener("change", () => send({ look: systemLook() }));
  }
  document.addEventListener("fullscreenchange", reportFullScreen);
}

function reportFullScreen() {
  send({ fullScreen: Boolean(document.fullscreenElement) });
}

/** @param {string} name */
export function setTheme(name) {
  const root = document.documentElement;
  root.dataset.theme = name;
  const colour = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/**
 * The browser may refuse, and the game is then told how things really stand.
 * @param {boolean} isWanted
 */
export async function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    reportFullScreen();
  }
}
