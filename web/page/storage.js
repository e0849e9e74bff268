// The game's store, in local storage. Any of these throws where storage is full or blocked.

import { isFramed } from "./dom.js";

const PREFIX = "twenty48/";
/** Names the game in play. Each tab also keeps its own, to come back to after a reload. */
const CURRENT = "current.json";
let hasReadCurrent = false;

export const storage = {
  /** @type {(key: string) => string | null} */
  get(key) {
    const shared = localStorage.getItem(PREFIX + key);
    if (key !== CURRENT) return shared;
    const isFirstRead = !hasReadCurrent;
    hasReadCurrent = true;
    const own = sessionStorage.getItem(PREFIX + key);
    if (isFirstRead) return own ?? shared;
    // Where the two differ, the game is told of neither, and so writes both.
    return own === shared ? shared : null;
  },

  /** @type {(key: string, text: string) => void} */
  set(key, text) {
    localStorage.setItem(PREFIX + key, text);
    if (key === CURRENT) sessionStorage.setItem(PREFIX + key, text);
  },

  /** @type {(key: string) => void} */
  remove: (key) => localStorage.removeItem(PREFIX + key),

  /** @type {(folder: string) => string[]} */
  names(folder) {
    const start = `${PREFIX}${folder}/`;
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  },
};

/** @param {() => void} listener Called when another tab has changed a game. */
export function onOtherTabSave(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(`${PREFIX}games/`) && listener());
}

/** @returns {string | null} The board that the game will resume. */
export function savedBoard() {
  try {
    const id = JSON.parse(sessionStorage.getItem(PREFIX + CURRENT) ?? localStorage[PREFIX + CURRENT]).data;
    return String(JSON.parse(localStorage[`${PREFIX}games/${id}.json`]).data.summary.board);
  } catch {
    return null;
  }
}

const TOLD_OF_RISK = `${PREFIX}told-of-risk`;

/** @returns {{storageRisk: string | null, wasToldOfRisk: boolean}} */
export function storageRisk() {
  const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;
  // Every browser on an iPhone is Safari's engine, with Safari's rules.
  const isWebKit = navigator.vendor === "Apple Computer, Inc.";
  // A frame's parent is hidden from it only if that is of another origin. Its player is told at every visit.
  if (isWebKit && isFramed && !frameElement) return { storageRisk: "erasedOnQuit", wasToldOfRisk: false };
  const storageRisk = isOnHomeScreen ? "startsEmpty" : isWebKit ? "erasedWhenUnused" : null;
  try {
    return { storageRisk, wasToldOfRisk: TOLD_OF_RISK in localStorage };
  } catch {
    return { storageRisk, wasToldOfRisk: true };
  }
}

export function noteToldOfRisk() {
  try {
    localStorage[TOLD_OF_RISK] = "yes";
  } catch {
    // Then nothing is being saved, and the game says that instead.
  }
}

/** Otherwise a browser that is short of room may clear the site's data. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
