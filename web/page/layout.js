// The formulas of `src/game/core/style/layout.rs`, for the time before that code has arrived.

/** @import { Area } from "./dom.js" */
import { build } from "./dom.js";

const numbers = build.layout;

/** @type {(left: number, top: number, width: number, height: number) => Area} */
const area = (left, top, width, height) => ({ left, top, width, height });

/**
 * Areas are in units, and `scale` turns those into CSS pixels. The title and the score boxes are
 * placed within the header.
 * @param {number} pixelWidth
 * @param {number} pixelHeight
 * @param {number[]} counts The columns, and the rows.
 * @param {boolean} hasFoot Whether room is kept for the arrows under the board.
 * @returns {{scale: number, header: Area, dock: Area, board: Area, title: Area, scoreBoxes: Area[]}}
 */
export function layOut(pixelWidth, pixelHeight, counts, hasFoot) {
  const isWide = pixelWidth >= pixelHeight * numbers.wide_ratio;
  const { smallest_long_side: long, smallest_short_side: short } = numbers;
  const smallest = isWide ? [long, short] : [short, long];
  const roomy = isWide
    ? [numbers.roomy_wide_width, numbers.roomy_wide_height]
    : [numbers.roomy_tall_width, numbers.roomy_tall_height];
  const fit = (/** @type {number[]} */ [x, y]) => Math.min(pixelWidth / x, pixelHeight / y);
  const stepped = Math.floor(fit(roomy) * numbers.scale_steps) / numbers.scale_steps;
  const scale = Math.max(stepped, Math.min(fit(smallest), 1));
  const [width, height] = [pixelWidth / scale, pixelHeight / scale];
  const spare = Math.min(width - smallest[0], height - smallest[1]);
  const margin = Math.min(numbers.least_margin + spare * numbers.margin_growth, numbers.most_margin);
  const aboveFoot = height - (hasFoot ? numbers.foot_height : 0);
  return { scale, ...(isWide ? layOutWide : layOutTall)(width, aboveFoot, margin, shapeOf(counts)) };
}

/** @type {(counts: number[]) => number[]} The width and height of a board whose longer side is 1. */
function shapeOf(counts) {
  const most = Math.max(...counts);
  const rim = ((1 + numbers.extra_rim_gaps) * numbers.gaps_share) / (most + numbers.extra_rim_gaps);
  return counts.map((count) => 1 - ((most - count) * (1 - rim)) / most);
}

/** @type {(shape: number[], roomX: number, roomY: number) => {sides: number[], around: number[]}} */
function fitted([x, y], roomX, roomY) {
  const longer = Math.min(roomX / x, roomY / y, numbers.largest_board / Math.sqrt(x * y));
  const sides = [x * longer, y * longer];
  return { sides, around: sides.map((side) => Math.max(side, Math.min(roomX, roomY, numbers.least_stage))) };
}

/** @typedef {(width: number, height: number, margin: number, shape: number[]) => Omit<ReturnType<layOut>, "scale">} Arrangement */

/** @type {Arrangement} */
const layOutWide = (width, height, margin, shape) => {
  const [roomX, roomY, gap] = [width - 2 * margin, height - 2 * margin, margin * numbers.column_gap_share];
  const wanted = roomX - (roomY * shape[0]) / shape[1] - numbers.wide_column_slack;
  const column = Math.min(Math.max(wanted, numbers.least_wide_column), numbers.most_wide_column);
  const { sides, around } = fitted(shape, roomX - column - gap, roomY);
  const [x, y] = [(width - column - gap - around[0]) / 2, (height - around[1]) / 2];
  const titleHeight = numbers.wide_title_height + margin * 2;
  const header = area(x, y, column, numbers.header_height + titleHeight);
  return {
    header,
    dock: area(x, y + header.height + margin * numbers.row_gap_share, column, numbers.dock_height),
    board: area(x + column + gap + (around[0] - sides[0]) / 2, (height - sides[1]) / 2, sides[0], sides[1]),
    title: area(0, -8, column, titleHeight * numbers.wide_title_share),
    scoreBoxes: scoreBoxes(header, (column - numbers.score_box_gap) / 2),
  };
};

/** @type {Arrangement} */
const layOutTall = (width, height, margin, shape) => {
  const gap = margin * numbers.row_gap_share;
  const above = numbers.header_height + numbers.dock_height + 2 * gap;
  const { sides, around } = fitted(shape, width - 2 * margin, height - 2 * margin - above);
  const column = Math.max(around[0], numbers.least_tall_column);
  const [x, y] = [(width - column) / 2, (height - above - around[1]) / 2];
  const header = area(x, y, column, numbers.header_height);
  const titleSize = Math.min(column * numbers.tall_title_share, header.height);
  return {
    header,
    dock: area(x, y + header.height + gap, column, numbers.dock_height),
    board: area((width - sides[0]) / 2, y + above, sides[0], sides[1]),
    title: area(0, (header.height - titleSize * 1.2) / 2 - 1, column, titleSize),
    scoreBoxes: scoreBoxes(header, Math.min(column * numbers.score_box_share, numbers.widest_score_box)),
  };
};

/** @type {(header: Area, width: number) => Area[]} */
const scoreBoxes = (header, width) =>
  [0, 1].map((fromRight) => {
    const left = header.width - width - fromRight * (width + numbers.score_box_gap);
    return area(left, header.height - numbers.header_height, width, numbers.header_height);
  });

/**
 * The measures of a board's cells in CSS pixels. Each is a whole number of the screen's own pixels.
 * @param {number[]} boardSides
 * @param {number[]} counts
 * @returns {{tile: number, pitch: number, inset: number[], radius: number, boardRadius: number}}
 */
export function grid(boardSides, counts) {
  const ratio = devicePixelRatio;
  const sides = boardSides.map((side) => Math.round(side * ratio));
  const [side, size] = [Math.max(...sides), Math.max(...counts)];
  const gap = Math.round((side * numbers.gaps_share) / (size + numbers.extra_rim_gaps));
  const tile = Math.floor((side - gap * (size + 1 + numbers.extra_rim_gaps)) / size);
  const inset = sides.map((side, axis) => Math.floor((side - (tile + gap) * counts[axis] + gap) / 2) / ratio);
  const radius = (tile / ratio) * numbers.tile_radius_share;
  return {
    tile: tile / ratio,
    pitch: (tile + gap) / ratio,
    inset,
    radius,
    boardRadius: radius + inset[0] * numbers.rim_radius_share,
  };
}
