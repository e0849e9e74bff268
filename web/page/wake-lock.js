// Keeps the screen from dimming. A browser may lack the means or refuse, and then it just dims.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} isOn */
export function keepScreenOn(isOn) {
  isWanted = isOn;
  lock?.then((held) => held?.release());
  lock = isOn && !document.hidden ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", () => keepScreenOn(isWanted));
