// The screen as real elements, for screen readers and the Tab key. It follows `src/game/accessibility`.

/** @import { Area } from "./dom.js" */
import { element, place, setText } from "./dom.js";
import { showGrid } from "./grid.js";
import { cameFromPointer, send, sendWithinGesture } from "./input.js";

/** @typedef {{page: number, index: number}} ControlId */

/**
 * @typedef {object} Item
 * @property {"text" | "heading" | "button" | "slider"} role
 * @property {string} label
 * @property {ControlId | null} control
 * @property {Area | null} area
 * @property {boolean} isDisabled
 * @property {boolean | null} isChosen
 * @property {{value: number, most: number} | null} range
 */

/**
 * @typedef {object} Narration
 * @property {number} page
 * @property {number} depth
 * @property {boolean} isSheet
 * @property {Item[]} items
 * @property {string[][]} rows
 * @property {Area} boardArea
 * @property {number | null} focus
 * @property {string} notice
 * @property {string} announcement
 */

const TAGS = { text: "P", heading: "H2", button: "BUTTON", slider: "INPUT" };
const items = element("items");
/** @type {Narration | undefined} */
let shown;
/** While the game moves the focus, it need not be told where the focus went. */
let isUpdating = false;

/**
 * @param {EventTarget | null} target
 * @returns {ControlId | null}
 */
function controlOf(target) {
  const index = target instanceof HTMLElement ? target.dataset.control : undefined;
  return index === undefined || !shown ? null : { page: shown.page, index: Number(index) };
}

items.addEventListener("click", (event) => {
  const control = controlOf(event.target);
  if (control !== null && !cameFromPointer(event)) sendWithinGesture({ press: control });
});
items.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  send({ slide: { control: controlOf(target), value: target.valueAsNumber } });
});
items.addEventListener("focusin", ({ target }) => isUpdating || send({ focus: controlOf(target) }));
items.addEventListener("focusout", () => isUpdating || send({ focus: null }));

/** @param {Narration} narration */
export function showNarration(narration) {
  isUpdating = true;
  const hadFocus = items.contains(document.activeElement);
  narration.items.forEach(showItem);
  while (items.children.length > narration.items.length) items.lastElementChild?.remove();
  showGrid(narration.rows, narration.boardArea);
  setText(element("notice"), narration.notice);
  setText(element("announcement"), narration.announcement);

  const isNewPage = narration.page !== shown?.page;
  const focused = items.querySelector(`[data-control="${narration.focus}"]`);
  const hasMoved = narration.focus !== shown?.focus || isNewPage;
  if (focused instanceof HTMLElement) {
    if (hasMoved || (hadFocus && !items.contains(document.activeElement))) {
      focused.focus({ preventScroll: true });
    }
  } else if (isNewPage && (narration.isSheet || (hadFocus && narration.depth > 0))) {
    items.querySelector("h2")?.focus({ preventScroll: true });
  } else if (hasMoved && hadFocus && document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
  shown = narration;
  isUpdating = false;
}

/**
 * Elements are kept where they can be, so that a screen reader does not lose its place.
 * @param {Item} item
 * @param {number} index
 */
function showItem(item, index) {
  let node = /** @type {HTMLElement | undefined} */ (items.children[index]);
  if (node?.tagName !== TAGS[item.role]) {
    const fresh = document.createElement(TAGS[item.role]);
    if (node) node.replaceWith(fresh);
    else items.append(fresh);
    node = fresh;
  }
  if (node instanceof HTMLInputElement && item.range) {
    Object.assign(node, { type: "range", max: item.range.most, value: item.range.value });
    node.setAttribute("aria-label", item.label);
  } else {
    setText(node, item.label);
  }
  if (item.control === null) {
    node.className = "unseen";
    if (item.role === "heading") node.tabIndex = -1;
    return;
  }
  // Without it, Safari's Tab passes buttons by.
  node.tabIndex = 0;
  node.dataset.control = String(item.control.index);
  node.setAttribute("aria-disabled", String(item.isDisabled));
  if (item.isChosen === null) node.removeAttribute("aria-pressed");
  else node.setAttribute("aria-pressed", String(item.isChosen));
  if (item.area) place(node, item.area);
}
