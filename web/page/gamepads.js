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
      // A control counts only once it has been seen at rest, since a trigger may rest at -1.
      const last = lastValues.get(name) ?? (pad.mapping === "standard" || value === 0 ? 0 : undefined);
      if (last === undefined) return;
      // Without the focus, the pad is meant for another window. A release is always passed on.
      if (value !== last && (document.hasFocus() || value === 0)) send({ [kind]: { index, value } });
      lastValues.set(name, value);
    };
    // Only the first stick can be known on a pad with a layout of its own.
    const [buttons, axes] = pad.mapping === "standard" ? [pad.buttons, pad.axes] : [[], pad.axes.slice(0, 2)];
    buttons.forEach((button, index) => report("padButton", index, button.value));
    axes.forEach((value, index) => report("padAxis", index, value));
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
