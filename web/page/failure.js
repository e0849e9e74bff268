// What the player sees when the game cannot run.

import { element, setText, word } from "./dom.js";

/**
 * Shows a failure in the game's place. Only the first is shown, since later ones follow from it.
 * @param {string} message
 * @param {unknown} [detail]
 */
export function fail(message, detail = "") {
  if (hasFailed()) return;
  setText(element("failure-message"), message);
  setText(element("failure-detail"), String(detail));
  for (const id of ["screen", "narration", "loading"]) element(id).style.visibility = "hidden";
  element("failure").hidden = false;
  element("retry").focus();
}

/** @param {unknown} detail */
export function crash(detail) {
  fail(word("crashed"), detail);
}

/** @returns {boolean} */
export function hasFailed() {
  return !element("failure").hidden;
}
