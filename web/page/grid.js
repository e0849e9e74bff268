// The board as an ARIA grid, which can be read cell by cell without moving a tile.

/** @import { Area } from "./dom.js" */
import { element, place, setText } from "./dom.js";

const grid = element("grid");
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {HTMLElement[][]} */
let cells = [];

/**
 * @param {string[][]} rows
 * @param {Area} area
 */
export function showGrid(rows, area) {
  grid.hidden = rows.length === 0;
  if (grid.hidden) return;
  if (cells.length !== rows.length) makeCells(rows.length);
  rows.forEach((row, y) => row.forEach((text, x) => setText(cells[y][x], text)));
  place(grid, area);
}

/** @param {number} size */
function makeCells(size) {
  const withRole = (/** @type {string} */ role) => {
    const node = document.createElement("div");
    node.setAttribute("role", role);
    return node;
  };
  const rows = Array.from({ length: size }, () => withRole("row"));
  cells = rows.map((row, y) =>
    rows.map((_, x) => {
      const cell = row.appendChild(withRole("gridcell"));
      cell.tabIndex = x + y === 0 ? 0 : -1;
      cell.addEventListener("keydown", (event) => readOn(event, x, y));
      return cell;
    }),
  );
  grid.replaceChildren(...rows);
}

/**
 * @param {KeyboardEvent} event
 * @param {number} x
 * @param {number} y
 */
function readOn(event, x, y) {
  if (event.key === "Escape") cells[y][x].blur();
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const next = cells[y + step[1]]?.[x + step[0]];
  if (!next) return;
  cells[y][x].tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
