// Hears keys and pointers anywhere on the page, and passes on those that are the game's.

import { element } from "./dom.js";
import { hasFailed } from "./failure.js";

/** @type {(object | string)[]} */
let unread = [];
/** @type {(() => void) | undefined} */
let wakeGame;
let lastPointerUp = -Infinity;

// A frame reads the page's input before winit's keys. So what follows a key waits for the next
// frame, or Undo, pressed right after a move, would take back the move before it.
let hasUnreadKeys = false;
/** @type {(() => void)[]} */
const waiting = [];

/** @param {object | string} input A `PageInput` of `src/platform/web/page_input.rs`. */
export function send(input) {
  if (!wakeGame || hasFailed()) return;
  if (hasUnreadKeys || waiting.length > 0) return void waiting.push(() => send(input));
  unread.push(input);
  wakeGame();
}

/** @param {KeyboardEventInit} key */
function sendKey(key) {
  if (waiting.length > 0) return void waiting.push(() => sendKey(key));
  hasUnreadKeys = true;
  // winit listens on the canvas, which never has the focus.
  for (const type of ["keydown", "keyup"]) element("game").dispatchEvent(new KeyboardEvent(type, key));
}

/** @returns {string} */
export function takeInput() {
  const json = JSON.stringify(unread);
  unread = [];
  hasUnreadKeys = false;
  queueMicrotask(() => waiting.splice(0).forEach((sendAgain) => sendAgain()));
  return json;
}

/**
 * Whether the game has already seen this click, as a press and a release.
 * @param {MouseEvent} click
 * @returns {boolean}
 */
export function cameFromPointer(click) {
  return click.detail > 0 && click.timeStamp - lastPointerUp < 500;
}

/** @param {() => void} wake */
export function onInput(wake) {
  wakeGame = wake;
  const stage = element("stage");
  // winit makes the canvas focusable, but it is the mirror that Tab should visit.
  element("game").removeAttribute("tabindex");
  addEventListener("keydown", forwardKey);
  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    stage.addEventListener(`pointer${phase}`, (event) => forwardPointer(phase, event));
  }
  // A click must not leave the focus on a button, for Enter to press later.
  stage.addEventListener("mousedown", (event) => hasFailed() || event.preventDefault());
  stage.addEventListener("wheel", forwardWheel, { passive: true });
}

/** @param {KeyboardEvent} event */
function forwardKey(event) {
  const { code, key, repeat, target } = event;
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  const isBrowsers = /^(Tab|F\d+|Control|Alt|AltGraph|Meta|Shift|OS)$/.test(key);
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (isShortcut || isBrowsers || pressesButton || event.defaultPrevented || hasFailed()) return;
  if (key.length === 1 || key.startsWith("Arrow")) event.preventDefault();
  sendKey({ code, key, repeat, location: event.location });
}

/**
 * @param {"down" | "move" | "up" | "cancel"} phase
 * @param {PointerEvent} event
 */
function forwardPointer(phase, event) {
  if (event.button > 0 || hasFailed()) return;
  const stage = element("stage");
  if (phase === "down" && event.isTrusted) stage.setPointerCapture(event.pointerId);
  if (phase === "down") window.focus();
  if (phase === "up") lastPointerUp = event.timeStamp;
  const { left, top } = stage.getBoundingClientRect();
  const finger = event.pointerType === "mouse" ? null : event.pointerId >>> 0;
  send({ pointer: [phase, finger, event.clientX - left, event.clientY - top] });
}

/** @param {WheelEvent} event */
function forwardWheel(event) {
  const linePixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
  if (!event.ctrlKey) send({ wheel: event.deltaY * linePixels });
}
