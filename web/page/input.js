// Hears keys and pointers anywhere on the page, and passes on those that are the game's.

import { canvasSize, onCanvasChange } from "./canvas.js";
import { element } from "./dom.js";
import { hasFailed } from "./failure.js";
import { isGameRunning, runFrameNow, wake } from "./frames.js";

/** Pressing one of these says nothing yet. Tab moves through the page's own elements. */
const NOT_FOR_THE_GAME = /^(Tab|Control|Alt|AltGraph|Meta|Shift|OS)$/;
/** Browsers act on these: help, find, reload, the address bar, and so on. */
const RESERVED = /^F(1|3|5|6|7|10|11|12)$/;

/** @type {string[]} */
const unread = [];
let keepsEarlyKeys = false;
let lastPointerUp = -Infinity;

/** @param {object | string} input A `PageInput` of `src/platform/web/page_input.rs`. */
export function send(input) {
  if (!(isGameRunning() || keepsEarlyKeys) || hasFailed()) return;
  unread.push(JSON.stringify(input));
  wake();
}

/**
 * Safari allows the clipboard, files, sharing and full screen only within a gesture, so the next frame is too late.
 * @param {object} input One that may press a button.
 */
export function sendWithinGesture(input) {
  send(input);
  runFrameNow();
}

/** Keys that come before the game runs are played in its first frame. */
export function keepEarlyKeys() {
  keepsEarlyKeys = true;
  addEventListener("keydown", forwardKey);
}

/** @returns {string[]} */
export function takeInput() {
  return unread.splice(0);
}

/**
 * Whether the game has already seen this click, as a press and a release.
 * @param {MouseEvent} click
 * @returns {boolean}
 */
export function cameFromPointer(click) {
  return click.detail > 0 && click.timeStamp - lastPointerUp < 500;
}

export function listenForInput() {
  const stage = element("stage");
  onCanvasChange(() => send({ resize: canvasSize() }));
  addEventListener("keydown", forwardKey);
  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    stage.addEventListener(`pointer${phase}`, (event) => forwardPointer(phase, event));
  }
  // A click must not leave the focus on a button, for Enter to press later.
  stage.addEventListener("mousedown", (event) => hasFailed() || event.preventDefault());
  stage.addEventListener("wheel", forwardWheel, { passive: true });
  addEventListener("focus", () => forwardAttention(true));
  addEventListener("blur", () => forwardAttention(false));
  document.addEventListener("visibilitychange", () =>
    forwardAttention(!document.hidden && document.hasFocus()),
  );
}

/** @param {boolean} isPresent */
function forwardAttention(isPresent) {
  send({ attention: { isPresent, at: Date.now() } });
}

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} Nothing for a shortcut of the browser's. Only undo and redo are the game's.
 */
function chordOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }) {
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return shiftKey ? "shift" : "none";
  // A layout of another script types no Latin letter, and has its keys marked as in the US.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "z") return shiftKey ? "controlShift" : "control";
  return letter === "y" && ctrlKey && !shiftKey ? "control" : undefined;
}

/** @param {KeyboardEvent} event */
function forwardKey(event) {
  const { code, key, repeat, target } = event;
  const chord = chordOf(event);
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  const isTaken = pressesButton || event.defaultPrevented || document.querySelector("dialog[open]");
  if (!chord || NOT_FOR_THE_GAME.test(key) || isTaken || hasFailed()) return;
  const letter = [...key].length === 1 ? [...key.toLowerCase()][0] : null;
  if (letter || key.startsWith("Arrow")) event.preventDefault();
  // With nothing moving yet, a held key would pile up moves.
  if (repeat && !isGameRunning()) return;
  const kind = key === "Dead" ? "dead" : RESERVED.test(key) ? "reserved" : "ordinary";
  const input = { key: { position: code || key, letter, kind, chord, isRepeat: repeat } };
  (key === "Enter" || key === " " ? sendWithinGesture : send)(input);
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
  const [x, y] = [event.clientX - left, event.clientY - top];
  const input = { pointer: { phase, finger, x, y, millis: Math.round(event.timeStamp) } };
  (phase === "up" ? sendWithinGesture : send)(input);
}

/** @param {WheelEvent} event */
function forwardWheel(event) {
  const linePixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
  if (!event.ctrlKey) send({ wheel: event.deltaY * linePixels });
}
