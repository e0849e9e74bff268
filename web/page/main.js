// Shows the loading screen, gets the game, and starts it.

/* global keptGame, playKeptBuild, scriptWatchdog -- from first.js */

import startGame from "game-bindings";

import { coachWasm } from "./coach.js";
import { element, word } from "./dom.js";
import { DownloadError, getFile } from "./download.js";
import { crash, fail } from "./failure.js";
import { installHost } from "./host.js";
import { keepEarlyKeys } from "./input.js";
import { fetchPack } from "./languages.js";
import { showLoading, showProgress } from "./loading.js";
import { keepBuild } from "./offline.js";
import { expectedBoard } from "./preview.js";

/** A language that is later than this starts in English, and takes over when it comes. */
const LANGUAGE_GRACE_MILLIS = 3000;

/**
 * Downloads the game's wasm, and compiles it as it arrives.
 * @returns {Promise<{wasm?: ArrayBuffer, compiled: Promise<WebAssembly.Module>}>}
 */
async function getGame() {
  const kept = await keptGame;
  if (kept) return { compiled: Promise.resolve(kept) };
  /** @type {Promise<WebAssembly.Module | undefined> | undefined} */
  let streamed;
  const wasm = await getFile("game.wasm", showProgress, (stream) => {
    const response = new Response(stream, { headers: { "content-type": "application/wasm" } });
    streamed = WebAssembly.compileStreaming(response).catch(() => undefined);
  });
  return { wasm, compiled: Promise.resolve(streamed).then((game) => game ?? WebAssembly.compile(wasm)) };
}

/** Waits until the page has been painted, since starting the game holds it up. A hidden tab never paints. */
function nextPaint() {
  return new Promise((resolve) =>
    document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve)),
  );
}

async function start() {
  clearTimeout(scriptWatchdog);
  element("failure").hidden = true;
  element("loading").style.visibility = "";
  const board = expectedBoard();
  showLoading(board);
  // On an empty board, keys would play a game that nobody has seen yet.
  if (board.flat().some(Boolean)) {
    keepEarlyKeys();
    await nextPaint();
  }

  const language = fetchPack(document.documentElement.lang);
  /** @type {Awaited<ReturnType<typeof getGame>>} */
  let game;
  try {
    game = await getGame();
  } catch (error) {
    console.info("The game could not be downloaded:", error);
    if (await playKeptBuild()) return;
    return fail(word("download-failed"), error instanceof DownloadError ? error.message : "");
  }
  showProgress(1);
  await Promise.race([language, new Promise((resolve) => setTimeout(resolve, LANGUAGE_GRACE_MILLIS))]);

  installHost(() => keepBuild(async () => game.wasm ?? getFile("game.wasm"), coachWasm));
  await startGame({ module_or_path: game.compiled }).catch(crash);
}

start();
