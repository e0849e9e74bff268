// The board as an ARIA grid, which can be read cell by cell without moving a tile.

/** @import { Area } from "./dom.js" */
import { element, place, setText } from "./dom.js";

const [grid, help] = [element("grid"), element("grid-help")];
/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {HTMLElement[][]} */
let cells = [];

// The arrows stop sliding while the grid has the focus, so everyone is told, and a click leaves it.
grid.addEventListener("focusin", () => (help.hidden = false));
grid.addEventListener("focusout", () => (help.hidden = true));
element("stage").addEventListener("pointerdown", leaveGrid);

function leaveGrid() {
  if (document.activeElement instanceof HTMLElement && grid.contains(document.activeElement))
    document.activeElement.blur();
}

/**
 * @param {string[][]} rows
 * @param {Area} area
 */
export function showGrid(rows, area) {
  grid.hidden = rows.length === 0;
  if (grid.hidden) return;
  if (cells.length !== rows.length || cells[0].length !== rows[0].length) makeCells(rows);
  rows.forEach((row, y) => row.forEach((text, x) => setText(cells[y][x], text)));
  place(grid, area);
  // The help's lower edge is at the board's top, or in a wide window beside the board's foot.
  const isBeside = area.left > area.top;
  const width = isBeside ? Math.min(area.left - 16, 260) : area.width;
  const [left, top] = isBeside ? [area.left - width - 8, area.top + area.height] : [area.left, area.top - 4];
  Object.assign(help.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
}

/** @param {string[][]} texts */
function makeCells(texts) {
  const withRole = (/** @type {string} */ role) => {
    const node = document.createElement("div");
    node.setAttribute("role", role);
    return node;
  };
  const rows = texts.map(() => withRole("row"));
  cells = rows.map((row, y) =>
    texts[y].map((_, x) => {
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
  if (event.key === "Escape") {
    event.preventDefault();
    return leaveGrid();
  }
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const next = cells[y + step[1]]?.[x + step[0]];
  if (!next) return;
  cells[y][x].tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
