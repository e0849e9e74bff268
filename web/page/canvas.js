// The canvas that the game paints on. `src/platform/web/canvas.rs` is the other side, and says what each call does.

import { element, place } from "./dom.js";

const surface = /** @type {HTMLCanvasElement} */ (element("game"));
const context = /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d", { alpha: false }));
/** Where bitmaps are made. It is kept off the GPU, since nothing is drawn on it. */
const bench = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })
);
/** @type {number[]} The size that was last painted, or nothing while the canvas needs all its paint. */
let size = [];

/** @returns {{pixels: number[], density: number}} The size that fills the screen. */
export function canvasSize() {
  const { width, height } = element("screen").getBoundingClientRect();
  const density = devicePixelRatio;
  return { pixels: [width, height].map((side) => Math.max(1, Math.round(side * density))), density };
}

/** @param {() => void} listener Called when the canvas needs another size, or all its paint again. */
export function onCanvasChange(listener) {
  new ResizeObserver(listener).observe(element("screen"));
  const repaint = () => {
    size = [];
    listener();
  };
  // A move to a denser screen need not resize the window.
  const followDensity = () => {
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener("change", followDensity, { once: true });
    present.addEventListener("change", repaint, { once: true });
  };
  followDensity();
  surface.addEventListener("contextrestored", repaint);
  // Safari can wipe the canvas of a hidden tab, and has no event for it.
  document.addEventListener("visibilitychange", () => document.hidden || repaint());
}

/** The colour that the context fills with, and how many boxes have been traced for the next fill. */
let [fillColour, boxCount] = [-1, 0];

/** @type {(colour: number) => string} */
const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

export const canvas = {
  /** @type {(width: number, height: number) => boolean} */
  prepare(width, height) {
    if (width === size[0] && height === size[1]) return false;
    size = [width, height];
    Object.assign(surface, { width, height });
    place(surface, { left: 0, top: 0, width: width / devicePixelRatio, height: height / devicePixelRatio });
    return true;
  },

  /** @type {(...area: number[]) => void} */
  clip(left, top, width, height) {
    context.restore();
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    fillColour = -1;
  },

  /** @type {(...numbers: number[]) => void} */
  place(a, b, c, d, x, y, alpha) {
    context.setTransform(a, b, c, d, x, y);
    context.globalAlpha = alpha;
  },

  /** @type {(...box: number[]) => void} */
  trace(left, top, width, height, a, b, c, d) {
    if (boxCount++ === 0) context.beginPath();
    // One radius is quicker to pass than a list.
    context.roundRect(left, top, width, height, a === b && b === c && c === d ? a : [a, b, c, d]);
  },

  /** @type {(colour: number, blur: number) => void} */
  fill(colour, blur) {
    if (colour !== fillColour) context.fillStyle = css((fillColour = colour));
    if (blur > 0) Object.assign(context, { shadowColor: css(colour), shadowBlur: 2 * blur });
    if (boxCount > 1) context.fill("evenodd");
    else context.fill();
    if (blur > 0) context.shadowColor = "transparent";
    boxCount = 0;
  },

  /** @type {(rgba: Uint8Array, width: number) => ImageBitmap} */
  makeBitmap(rgba, width) {
    const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
    Object.assign(bench.canvas, { width, height: pixels.height });
    bench.putImageData(pixels, 0, 0);
    return bench.canvas.transferToImageBitmap();
  },

  /** @type {(bitmap: ImageBitmap, left: number, top: number) => void} */
  drawBitmap: (bitmap, left, top) => context.drawImage(bitmap, left, top),
};
