// Small helpers for the page's elements, and what the build wrote into it.

/** @typedef {{left: number, top: number, width: number, height: number}} Area */

/**
 * @typedef {object} Build
 * @property {string} folder Holds every file of this build, and is named after their content.
 * @property {string[]} files What the game needs offline, besides its wasm files.
 * @property {Record<string, {raw: number, gz: number, br: number}>} wasmBytes
 * @property {Record<string, string>} words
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

/** @type {Build} */
export const build = JSON.parse(element("build").textContent ?? "");
