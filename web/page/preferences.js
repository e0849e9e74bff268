// What the system prefers, and the page's own colours and full screen.

import { send } from "./input.js";

const QUERIES = {
  isDark: matchMedia("(prefers-color-scheme: dark)"),
  wantsContrast: matchMedia("(prefers-contrast: more)"),
  wantsLessMotion: matchMedia("(prefers-reduced-motion: reduce)"),
  isTouchScreen: matchMedia("(pointer: coarse)"),
};

/** @returns {Record<string, boolean>} */
export function systemPreferences() {
  return Object.fromEntries(Object.entries(QUERIES).map(([name, query]) => [name, query.matches]));
}

export function listenForPreferences() {
  for (const query of Object.values(QUERIES)) {
    query.addEventListener("change", () => send({ preferences: systemPreferences() }));
  }
  document.addEventListener("fullscreenchange", reportFullScreen);
  addEventListener("focus", reportKeyboardLayout);
  reportKeyboardLayout();
}

/** Tells the game the keyboard's layout. Only Chromium knows it, and never in a frame. */
async function reportKeyboardLayout() {
  /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */
  const { keyboard } = /** @type {object} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  if (layout?.size)
    send({ layout: Object.fromEntries([...layout].filter(([, typed]) => typed.length === 1)) });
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
