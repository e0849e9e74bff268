// The canvas: painting only what changed, losing its paint, and changing its size.

import { PNG } from "pngjs";

import { expect, PHONE, test, TRAP } from "./fixtures.js";

/** What a browser does after its GPU was reset. */
function wipe(canvas) {
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
}

async function pixels(page) {
  const address = await page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
}

/**
 * Counts the values on the canvas that a fresh painting has nowhere near. A pixel's neighbours count as near, since
 * a curve is smoothed a little otherwise where the edge of a repainted area cuts it.
 */
async function strayPaint(page) {
  const before = await pixels(page);
  await page.locator("canvas").evaluate(wipe);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { data: fresh, width } = await pixels(page);
  const steps = [-width, 0, width].flatMap((row) => [-1, 0, 1].map((column) => 4 * (row + column)));
  const isStray = (value, at) => {
    const near = steps.map((step) => fresh[at + step] ?? fresh[at]);
    return value < Math.min(...near) - 3 || value > Math.max(...near) + 3;
  };
  return before.data.filter((value, at) => value !== fresh[at] && isStray(value, at)).length;
}

for (const [name, device] of Object.entries({ desktop: {}, phone: { ...PHONE, deviceScaleFactor: 2.625 } })) {
  test.describe(name, () => {
    test.use(device);

    test("slides, glows, confetti and scrolling leave no paint behind", async ({ player, page }) => {
      const steps = [
        () => player.open("?board=1024 1024 0 0/0 4 0 0/0 0 8 0/2 0 0 2"),
        () => player.play("L"),
        () => player.visit("Keep going"),
        () => player.play("DRUL"),
        () => player.visit("Menu", "How to play"),
        () => page.keyboard.press("PageDown"),
        () => player.visit("Back", "Back"),
      ];
      for (const step of steps) {
        await step();
        // The confetti falls for the longest.
        await page.waitForTimeout(step === steps[1] ? 4000 : 1200);
        expect(await strayPaint(page), String(step)).toBe(0);
      }
      await expect.poll(async () => (await player.paintedBoard()) === (await player.board())).toBe(true);
    });
  });
}

test("the game needs no WebGL, and fills a window of any size", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "2d" ? get.call(this, kind, options) : null;
    };
  });
  await player.open(`?board=${TRAP}`);
  for (const size of [
    { width: 5000, height: 500 },
    { width: 333, height: 600 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.locator("canvas").boundingBox()).toEqual({ x: 0, y: 0, ...size });
    await expect.poll(() => player.paintedBoard()).toBe(TRAP);
  }
  await player.button("Menu").click();
  await expect(player.heading("Menu")).toBeAttached();
  expect(player.errors).toEqual([]);
});

test("an error in a frame gets a message", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => (window.twenty48Host.canvas = undefined));
  await player.play("L");
  await expect(page.getByText("ran into an error")).toBeVisible();
});
