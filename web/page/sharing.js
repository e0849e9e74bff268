// Games coming in and going out: links, the clipboard and files.

import { copyByHand, pasteByHand } from "./by-hand.js";
import { send } from "./input.js";

/** One byte more than the largest file, so that it is the game that refuses. */
const MOST_BYTES = 2 ** 26 + 1;
/** @type {Uint8Array[]} */
const received = [];

/** @param {Blob} content */
async function receive(content) {
  try {
    received.push(new Uint8Array(await content.slice(0, MOST_BYTES).arrayBuffer()));
    send("received");
  } catch {
    send("fileUnreadable");
  }
}

/** @returns {Uint8Array | undefined} */
export function takeReceived() {
  return received.shift();
}

/** A link's game is opened once. After a reload it is in the menu, beside the player's own. */
function openLink() {
  if (location.hash.length < 2) return;
  // A browser escapes the spaces and line ends of a link that was wrapped.
  const code = location.hash.replace(/%(20|0A|0D|09|3E)/gi, "");
  history.replaceState(history.state, "", location.pathname + location.search);
  receive(new Blob([code]));
}

export function listenForGames() {
  openLink();
  addEventListener("hashchange", openLink);
  addEventListener("paste", ({ clipboardData }) => {
    if (clipboardData) receive(clipboardData.files[0] ?? new Blob([clipboardData.getData("text")]));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const { dataTransfer } = event;
    if (dataTransfer) receive(dataTransfer.files[0] ?? new Blob([dataTransfer.getData("text")]));
  });
}

/** The clipboard needs a secure page and the browser's consent, and Firefox before 125 cannot read it. */
export const transfers = {
  /** @type {(text: string) => Promise<void>} */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      send("copied");
    } catch {
      copyByHand(text);
    }
  },

  /** @type {(text: string) => Promise<void>} */
  async share(text) {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) await transfers.copy(text);
    }
  },

  async paste() {
    const text = await (navigator.clipboard?.readText?.().catch(pasteByHand) ?? pasteByHand());
    if (text !== undefined) receive(new Blob([text]));
  },

  /** @type {(name: string, text: string) => void} */
  saveFile(name, text) {
    const type = name.endsWith(".csv") ? "text/csv" : "application/json";
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  pickFile() {
    // Safari forgets an input that is in no document before the player has answered it.
    document.getElementById("picker")?.remove();
    const input = Object.assign(document.createElement("input"), {
      id: "picker",
      type: "file",
      hidden: true,
    });
    input.addEventListener("cancel", () => input.remove());
    input.addEventListener("change", async () => {
      if (input.files?.[0]) await receive(input.files[0]);
      input.remove();
    });
    document.body.appendChild(input).click();
  },

  showLicences() {
    // A gamepad's press is no gesture, so its new tab is refused.
    if (!open("licences.html", "licences")) location.assign("licences.html");
  },
};
