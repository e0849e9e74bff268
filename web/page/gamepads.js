// Polls gamepads while any is connected, and wakes the game only for a change.

import { send } from "./input.js";

/** Finer movements of a stick are noise. */
const STEPS = 10;
/** @type {Map<string, number>} */
const lastValues = new Map();
let isPolling = false;

function poll() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (const pad of pads) {
    /** @type {(kind: string, index: number, exact: number) => void} */
    const report = (kind, index, exact) => {
      const [name, value] = [`${pad.index} ${kind} ${index}`, Math.round(exact * STEPS) / STEPS];
      if (value !== (lastValues.get(name) ?? 0)) send({ [kind]: [index, value] });
      lastValues.set(name, value);
    };
    pad.buttons.forEach((button, index) => report("padButton", index, button.value));
    pad.axes.forEach((value, index) => report("padAxis", index, value));
  }
  isPolling = pads.length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

export function listenForGamepads() {
  // Insecure pages have no gamepads, and a frame may be forbidden them.
  try {
    poll();
    addEventListener("gamepadconnected", () => isPolling || poll());
  } catch (error) {
    console.info("Gamepads are not available:", error);
  }
}
