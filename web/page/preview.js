// The board that the game will open with, and its tiles as elements, for the time before it runs.

import { build } from "./dom.js";
import { savedBoard } from "./storage.js";

/** The parameters of the address that start a new game. */
export const GAME_OPTIONS = ["size", "seed", "board", "opening-tiles", "fours"];
/** The width of a bold digit, as a share of the font size. */
const DIGIT_WIDTH = 0.572;

/** @returns {number[][]} The tiles of each row. A new game's are not known, and are all 0. */
export function expectedBoard() {
  const options = new URLSearchParams(location.search);
  const rowsOf = (/** @type {string | null} */ board) =>
    (board ?? "").split(/[/;]/).map((row) => (row.match(/\d+|\./g) ?? []).map(Number));
  const isNew = GAME_OPTIONS.some((name) => options.has(name));
  const board = rowsOf(isNew ? options.get("board") : savedBoard());
  const [rows, columns = rows] =
    board.length > 1
      ? [board.length, board[0].length]
      : (options.get("size")?.match(/\d+/g) ?? []).map(Number);
  const isSize = [rows, columns].every((side) => side >= 2 && side <= 8) && rows * columns >= 8;
  return Array.from({ length: isSize ? rows : 4 }, (_, y) =>
    Array.from({ length: isSize ? columns : 4 }, (_, x) => (isNew ? 0 : (board[y]?.[x] ?? 0))),
  );
}

/**
 * Gives a cell the look of a tile, as `src/game/core/tiles/tile_face.rs` does.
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
