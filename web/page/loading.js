// The loading screen: an empty board exactly where the game will draw its own.

/** @import { Area } from "./dom.js" */
import { build, element, place, setText } from "./dom.js";
import { HEADER_HEIGHT, grid, layOut } from "./layout.js";

const loading = element("loading");
const resizes = new ResizeObserver(draw);
let boardSize = 4;

/** @param {number} size */
export function showLoading(size) {
  if (Number.isInteger(size) && size >= 3 && size <= 8) boardSize = size;
  draw();
  resizes.observe(loading);
}

/** @param {number} share */
export function showProgress(share) {
  element("progress").setAttribute("value", String(share));
  const label = share < 1 ? `${build.words.loading} ${Math.floor(share * 100)}%` : build.words.starting;
  setText(element("loading-dock").children[0], label);
}

export function hideLoading() {
  resizes.disconnect();
  loading.style.opacity = "0";
  setTimeout(() => (loading.hidden = true), 150);
}

function draw() {
  const { width, height } = loading.getBoundingClientRect();
  const { scale, isWide, header, dock, board } = layOut(width, height);
  /** @type {(target: Element, area: Area) => void} */
  const put = (target, [x, y, w, h]) =>
    place(/** @type {HTMLElement} */ (target), [x * scale, y * scale, w * scale, h * scale]);
  loading.style.fontSize = `${16 * scale}px`;
  put(element("loading-header"), header);
  put(element("loading-dock"), dock);
  put(element("loading-board"), board);

  const [title, ...boxes] = element("loading-header").children;
  const [, , column, headerHeight] = header;
  const titleSize = isWide ? (headerHeight - HEADER_HEIGHT) * 0.86 : Math.min(column * 0.145, 52);
  title.setAttribute("style", `font-size: ${titleSize * scale}px`);
  put(title, [0, isWide ? -8 : (HEADER_HEIGHT - titleSize * 1.2) / 2 - 1, column, titleSize]);
  const boxWidth = isWide ? (column - 6) / 2 : Math.min(column * 0.28, 112);
  boxes.forEach((box, index) => {
    const left = column - boxWidth - index * (boxWidth + 6);
    put(box, [left, headerHeight - HEADER_HEIGHT, boxWidth, HEADER_HEIGHT]);
  });

  const { tile, pitch, inset } = grid(board[2] * scale, boardSize);
  const cells = Array.from({ length: boardSize ** 2 }, (_, index) => {
    const cell = document.createElement("div");
    const [x, y] = [index % boardSize, Math.floor(index / boardSize)];
    place(cell, [inset + x * pitch, inset + y * pitch, tile, tile]);
    cell.style.borderRadius = "16%";
    return cell;
  });
  element("loading-board").style.borderRadius = `${tile * 0.16 + inset * 0.7}px`;
  element("loading-board").replaceChildren(...cells);
}
