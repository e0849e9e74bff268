// The canvas: whether it can work, how large it is, and losing it.

import { element, word } from "./dom.js";
import { fail } from "./failure.js";

/** A second loss this soon after a recovery would go on for ever. */
const RECOVERY_GAP_MILLIS = 5000;

/**
 * Making a context is slow, so this makes the very one that wgpu will ask for, while the wasm compiles.
 * @returns {WebGL2RenderingContext | null}
 */
export function openGraphics() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  return canvas.getContext("webgl2", { antialias: false, depth: false, powerPreference: "low-power" });
}

/** @returns {boolean} */
export function isContextLost() {
  return openGraphics()?.isContextLost() ?? false;
}

/**
 * A canvas cannot be larger than the GPU's largest texture. In a window that is, the whole stage is
 * laid out smaller and then enlarged.
 * @param {WebGL2RenderingContext} graphics
 */
export function fitLargestTexture(graphics) {
  const largest = graphics.getParameter(graphics.MAX_TEXTURE_SIZE) - 1;
  const fit = () => {
    const zoom = Math.max(1, (Math.max(innerWidth, innerHeight) * devicePixelRatio) / largest);
    element("stage").style.setProperty("--zoom", String(zoom));
    // A move to a denser screen need not resize the window.
    density.onchange = null;
    density = Object.assign(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), { onchange: fit });
  };
  let density = matchMedia("all");
  addEventListener("resize", fit);
  fit();
}

/**
 * wgpu cannot make its resources again on a restored context, so the page starts anew.
 * @param {() => object} handOver What the next page needs to show the same game.
 */
export function recoverFromContextLoss(handOver) {
  const lastLoss = history.state?.lostAt ?? 0;
  const restart = () => {
    if (document.hidden) return;
    history.replaceState({ ...history.state, ...handOver(), lostAt: Date.now() }, "");
    if (Date.now() - lastLoss < RECOVERY_GAP_MILLIS) fail(word("graphics-lost"));
    else location.reload();
  };
  element("game").addEventListener("webglcontextlost", () => {
    document.addEventListener("visibilitychange", restart);
    restart();
  });
}

/**
 * winit sizes the canvas by `devicePixelContentBoxSize`. Where Chromium emulates a pixel ratio,
 * that is in CSS pixels, and the game would be drawn blurred and too small.
 */
export function mendDevicePixelSize() {
  const [prototype, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const reported = Object.getOwnPropertyDescriptor(prototype, name)?.get;
  if (!reported) return;
  Object.defineProperty(prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const sizes = reported.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 1 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}
