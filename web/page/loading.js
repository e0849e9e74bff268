// The loading screen: an empty board exactly where the game will draw its own.

/** @import { Area } from "./dom.js" */
import { build, element, place, setText } from "./dom.js";
import { grid, layOut } from "./layout.js";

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
  const stage = loading.getBoundingClientRect();
  const { scale, header, dock, board, title, scoreBoxes } = layOut(stage.width, stage.height);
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

  const { tile, pitch, inset, radius, boardRadius } = grid(board.width * scale, boardSize);
  const cells = Array.from({ length: boardSize ** 2 }, (_, index) => {
    const cell = document.createElement("div");
    const [x, y] = [index % boardSize, Math.floor(index / boardSize)];
    place(cell, { left: inset + x * pitch, top: inset + y * pitch, width: tile, height: tile });
    cell.style.borderRadius = `${radius}px`;
    return cell;
  });
  element("loading-board").style.borderRadius = `${boardRadius}px`;
  element("loading-board").replaceChildren(...cells);
}
