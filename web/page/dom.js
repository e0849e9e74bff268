// Small helpers for the page's elements, and what the build wrote into it.

/** @typedef {{left: number, top: number, width: number, height: number}} Area */

/**
 * @typedef {object} Build
 * @property {string} folder The folder of the files that every player needs, named after their content.
 * @property {string[]} files What the game needs offline, besides its downloads.
 * @property {Record<string, {path: string, raw: number, gz: number, br: number, start: number[]}>} downloads
 *   Each large file's address, its sizes, and its first bytes.
 * @property {Record<string, number[] | undefined>} packs The length of each part of a language's pack.
 * @property {Record<string, Record<string, string>>} words The page's own few messages, in every language.
 * @property {string} oldestBrowsers
 * @property {string | undefined} site Where the game is published, if the build was told.
 * @property {number} tileColours The number of tile colours in a theme.
 * @property {Record<string, number>} layout The numbers of `assets/layout.json`.
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {HTMLElement} target
 * @param {Area} area
 */
export function place(target, area) {
  for (const [side, length] of Object.entries(area)) target.style.setProperty(side, `${length}px`);
}

/**
 * Leaves equal text alone, so that screen readers do not say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** Whether the page is shown in a frame of another page. */
export const isFramed = window !== top;

/** @type {Build} */
export const build = JSON.parse(element("build").textContent ?? "");

/**
 * One of the page's own messages. A browser that translates the page may have changed its language.
 * @type {(name: string) => string}
 */
export const word = (name) => (build.words[document.documentElement.lang] ?? build.words.en)[name];
