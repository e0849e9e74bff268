// The formulas of `src/view/layout.rs`, for the time before that code has arrived.

/** @import { Area } from "./dom.js" */

export const HEADER_HEIGHT = 52;
const DOCK_HEIGHT = 96;
const LARGEST_BOARD = 540;

/**
 * Areas are in units, and `scale` turns those into CSS pixels.
 * @param {number} pixelWidth
 * @param {number} pixelHeight
 * @returns {{scale: number, isWide: boolean, header: Area, dock: Area, board: Area}}
 */
export function layOut(pixelWidth, pixelHeight) {
  const isWide = pixelWidth >= pixelHeight * 1.3;
  const smallest = isWide ? [480, 320] : [320, 480];
  const fit = (/** @type {number[]} */ [x, y]) => Math.min(pixelWidth / x, pixelHeight / y);
  const roomy = Math.floor(fit(isWide ? [840, 580] : [370, 660]) * 16) / 16;
  const scale = Math.max(roomy, Math.min(fit(smallest), 1));
  const [width, height] = [pixelWidth / scale, pixelHeight / scale];
  const margin = Math.min(10 + Math.min(width - smallest[0], height - smallest[1]) / 8, 22);
  const [roomX, roomY] = [width - 2 * margin, height - 2 * margin];

  if (isWide) {
    const [column, gap] = [Math.min(Math.max(roomX - roomY - 40, 206), 250), margin * 1.4];
    const side = Math.min(roomY, roomX - column - gap, LARGEST_BOARD);
    const [x, y] = [(width - column - gap - side) / 2, (height - side) / 2];
    const headerHeight = HEADER_HEIGHT * 1.5 + margin * 2;
    return {
      scale,
      isWide,
      header: [x, y, column, headerHeight],
      dock: [x, y + headerHeight + margin * 0.7, column, DOCK_HEIGHT],
      board: [x + column + gap, y, side, side],
    };
  }
  const gap = margin * 0.7;
  const above = HEADER_HEIGHT + DOCK_HEIGHT + 2 * gap;
  const side = Math.min(roomX, roomY - above, LARGEST_BOARD);
  const column = Math.max(side, 300);
  const [x, y] = [(width - column) / 2, (height - above - side) / 2];
  return {
    scale,
    isWide,
    header: [x, y, column, HEADER_HEIGHT],
    dock: [x, y + HEADER_HEIGHT + gap, column, DOCK_HEIGHT],
    board: [(width - side) / 2, y + above, side, side],
  };
}

/**
 * In CSS pixels, each a whole number of the screen's own.
 * @param {number} boardSide
 * @param {number} size
 * @returns {{tile: number, pitch: number, inset: number}}
 */
export function grid(boardSide, size) {
  const ratio = devicePixelRatio;
  const side = Math.round(boardSide * ratio);
  const gap = Math.round((side * 0.115) / (size + 0.4));
  const tile = Math.floor((side - gap * (size + 1.4)) / size);
  const inset = Math.floor((side - tile * size - gap * (size - 1)) / 2);
  return { tile: tile / ratio, pitch: (tile + gap) / ratio, inset: inset / ratio };
}
