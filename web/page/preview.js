// The board that the game will open with, and its tiles as elements, for the time before it runs.

import { build } from "./dom.js";
import { savedBoard } from "./storage.js";

/** These start a new game. */
export const GAME_OPTIONS = ["size", "seed", "board", "opening-tiles", "fours"];
/** The width of a bold digit, as a share of the font size. */
const DIGIT_WIDTH = 0.572;

/** @returns {number[]} Each cell's tile, row by row. A new game's are not known, and are all 0. */
export function expectedBoard() {
  const options = new URLSearchParams(location.search);
  const cellsOf = (/** @type {string | null} */ board) => board?.match(/\d+|\./g) ?? [];
  const tiles = GAME_OPTIONS.some((name) => options.has(name))
    ? Array(cellsOf(options.get("board")).length || Math.min(Number(options.get("size")) ** 2, 65) | 0).fill(
        0,
      )
    : cellsOf(savedBoard()).map(Number);
  return [9, 16, 25, 36, 49, 64].includes(tiles.length) ? tiles : Array(16).fill(0);
}

/**
 * As `src/game/board/tile_face.rs` does.
 * @param {HTMLElement} cell
 * @param {number} tile
 * @param {number} side In CSS pixels.
 */
export function paintTile(cell, tile, side) {
  const colour = Math.min(Math.round(Math.log2(tile)), build.tileColours);
  cell.className = "tile";
  cell.textContent = String(tile);
  Object.assign(cell.style, {
    backgroundColor: `var(--fill-${colour})`,
    color: `var(--ink-${colour})`,
    borderBottomWidth: `${side * 0.05}px`,
    fontSize: `${Math.min((side * 0.82) / (String(tile).length * DIGIT_WIDTH), side * 0.46)}px`,
  });
}
