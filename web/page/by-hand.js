// Copying and pasting where the page may not use the clipboard. `prompt` would cut a long text short.

import { element, word } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (element("by-hand"));
const field = /** @type {HTMLTextAreaElement} */ (element("by-hand-text"));

element("by-hand-done").addEventListener("click", () => dialog.close("done"));
field.addEventListener("paste", (event) => {
  event.stopPropagation();
  if (!field.readOnly) setTimeout(() => dialog.close("done"));
});

/**
 * @param {string} caption
 * @param {string} text
 */
function show(caption, text) {
  element("by-hand-caption").textContent = word(caption);
  Object.assign(field, { value: text, readOnly: text !== "" });
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  field.select();
}

/** @param {string} text */
export function copyByHand(text) {
  show("copy-by-hand", text);
}

/** @returns {Promise<string | undefined>} Nothing if the player gives up. */
export function pasteByHand() {
  show("paste-by-hand", "");
  return new Promise((resolve) => {
    dialog.onclose = () => resolve((dialog.returnValue && field.value) || undefined);
  });
}
