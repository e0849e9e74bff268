// The loading screen shows the player's board, exactly where the game will draw its own.

/* global savedSettings -- from first.js */

/** @import { Area } from "./dom.js" */
import { element, place, setText, word } from "./dom.js";
import { grid, layOut } from "./layout.js";
import { paintTile } from "./preview.js";

const loading = element("loading");
const resizes = new ResizeObserver(draw);
/** @type {number[][]} */
let tiles = [];

/** @param {number[][]} board */
export function showLoading(board) {
  tiles = board;
  draw();
  resizes.observe(loading);
}

/** @param {number} share */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
  const label = share < 1 ? `${word("loading")} ${Math.floor(share * 100)}%` : word("starting");
  setText(element("loading-dock").children[0], label);
}

export function hideLoading() {
  resizes.disconnect();
  loading.style.opacity = "0";
  setTimeout(() => (loading.hidden = true), 150);
}

function draw() {
  const counts = [tiles[0].length, tiles.length];
  const { scale, header, dock, board, title, scoreBoxes } = layOut(
    loading.clientWidth,
    loading.clientHeight,
    counts,
    Boolean(savedSettings().shows_arrows),
  );
  /** @type {(target: Element, area: Area) => void} */
  const put = (target, { left, top, width, height }) =>
    place(/** @type {HTMLElement} */ (target), {
      left: left * scale,
      top: top * scale,
      width: width * scale,
      height: height * scale,
    });
  loading.style.fontSize = `${16 * scale}px`;
  put(element("loading-header"), header);
  put(element("loading-dock"), dock);
  put(element("loading-board"), board);

  const [titleText, ...boxes] = element("loading-header").children;
  titleText.setAttribute("style", `font-size: ${title.height * scale}px`);
  put(titleText, title);
  boxes.forEach((box, index) => put(box, scoreBoxes[index]));

  const { tile, pitch, inset, radius, boardRadius } = grid(
    [board.width * scale, board.height * scale],
    counts,
  );
  const cells = tiles.flat().map((value, index) => {
    const cell = document.createElement("div");
    const [x, y] = [index % counts[0], Math.floor(index / counts[0])];
    place(cell, { left: inset[0] + x * pitch, top: inset[1] + y * pitch, width: tile, height: tile });
    cell.style.borderRadius = `${radius}px`;
    if (value > 0) paintTile(cell, value, tile);
    return cell;
  });
  element("loading-board").style.borderRadius = `${boardRadius}px`;
  element("loading-board").replaceChildren(...cells);
}
