// Runs the game's frames: one for each of the screen's while something moves, and none while nothing does.

import { crash, hasFailed } from "./failure.js";

/** A hidden tab gets no frames from the browser, but its game may still have to save or to review. */
const HIDDEN_FRAME_MILLIS = 250;

/** @type {(() => number | undefined) | undefined} Runs a frame, and returns the longest wait before the next. */
let frame;
let [request, alarm] = [0, 0];
let [isInFrame, isWaking] = [false, false];

/** @param {() => number | undefined} ofGame */
export function startFrames(ofGame) {
  frame = ofGame;
  requestFrame();
}

/** @returns {boolean} */
export function isGameRunning() {
  return frame !== undefined;
}

/** Has the game read its input. A sleeping game does so at once, and so does a hidden one. */
export function wake() {
  if (isInFrame) return requestFrame();
  if (isWaking || (request && !document.hidden)) return;
  isWaking = true;
  queueMicrotask(() => {
    isWaking = false;
    runFrameNow();
  });
}

export function runFrameNow() {
  if (!frame || isInFrame || hasFailed()) return;
  cancelAnimationFrame(request);
  clearTimeout(alarm);
  [request, isInFrame] = [0, true];
  try {
    const wait = frame();
    if (wait === 0 && !document.hidden) requestFrame();
    else if (wait !== undefined) alarm = setTimeout(runFrameNow, Math.ceil(wait) || HIDDEN_FRAME_MILLIS);
  } catch (error) {
    crash(error);
  }
  isInFrame = false;
}

function requestFrame() {
  request ||= requestAnimationFrame(runFrameNow);
}
