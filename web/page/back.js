// Gives each open screen an entry in the browser's history, so that Back closes the top one. A frame
// gets none: it shares the history of the site around it, which going back could then move.

import { isFramed } from "./dom.js";
import { send } from "./input.js";

let openScreens = 0;
/** The depth of the entry that was current before the latest `popstate`. */
let lastDepth = depth();
/** This script has asked to go back, and the browser has not got there yet. */
let isReturning = false;

/** @returns {number} */
function depth() {
  return history.state?.depth ?? 0;
}

/** @param {number} count */
export function followScreens(count) {
  openScreens = count;
  if (isReturning || isFramed) return;
  for (let next = depth() + 1; next <= count; next++) history.pushState({ depth: next }, "");
  lastDepth = depth();
  isReturning = lastDepth > count;
  if (isReturning) history.go(count - lastDepth);
}

addEventListener("popstate", () => {
  if (isFramed) return;
  if (history.state === null) {
    // A link to a game was followed within the page, which made an entry of its own.
    history.replaceState({ depth: ++lastDepth }, "");
  } else if (!isReturning && depth() < openScreens) {
    openScreens = lastDepth = depth();
    send({ backTo: openScreens });
  } else {
    isReturning = false;
    followScreens(openScreens);
  }
});
