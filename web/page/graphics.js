// The canvas: whether it can work, how large it is, and losing it.

import { build, element } from "./dom.js";
import { fail } from "./failure.js";

/** A second loss this soon after a recovery would go on for ever. */
const RECOVERY_GAP_MILLIS = 5000;

/** @returns {boolean} */
export function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @returns {boolean} */
export function isContextLost() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  return canvas.getContext("webgl2")?.isContextLost() ?? false;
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
    if (Date.now() - lastLoss < RECOVERY_GAP_MILLIS) fail(build.words["graphics-lost"]);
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
