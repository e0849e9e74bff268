// Fetches a language's text and letters when the game asks, and keeps them for offline play.
// `src/platform/web/languages.rs` is the other side.

/* global showWords -- from first.js */

import { build } from "./dom.js";
import { getFile } from "./download.js";
import { send } from "./input.js";
import { keepFile } from "./offline.js";

/** @type {Map<string, Uint8Array[] | undefined>} Nothing while on its way, and no parts if it failed. */
const fetched = new Map();

/** @param {string} name A language's tag, or `names` for the letters of all their names. */
export async function fetchPack(name) {
  const [file, lengths] = [`${name}.pack`, build.packs[name]];
  if (!lengths) return;
  fetched.set(name, undefined);
  try {
    const bytes = await getFile(file);
    let end = 0;
    fetched.set(
      name,
      lengths.map((length) => new Uint8Array(bytes, (end += length) - length, length)),
    );
    keepFile(file, bytes);
  } catch (error) {
    console.info(`${file} could not be downloaded:`, error);
    fetched.set(name, []);
  }
  send("wake");
}

export const packs = {
  /** @type {(name: string) => Uint8Array[] | undefined} */
  take(name) {
    if (!fetched.has(name)) fetchPack(name);
    const parts = fetched.get(name);
    // The failure is forgotten, so that the next request tries again.
    if (parts?.length === 0) fetched.delete(name);
    return parts;
  },
};

/**
 * @param {string} tag
 * @param {boolean} isAskedFor Whether the address still has the say.
 */
export function setLanguage(tag, isAskedFor) {
  showWords(tag);
  const address = new URL(location.href);
  if (isAskedFor || !address.searchParams.has("lang")) return;
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
