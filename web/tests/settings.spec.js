import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./fixtures.js";

const BOARD = "2 2 0/0 8 0/0 0 16";
const pageColour = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

test("the theme follows the system, and a chosen one outlasts a reload", async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open(`?board=${BOARD}`);
  await expect.poll(() => player.paintedBoard("dark")).toBe(BOARD);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(() => player.paintedBoard("light")).toBe(BOARD);
  await player.visit("Menu", "Settings", "Theme: Contrast");
  await expect(player.button("Theme: Contrast")).toHaveAttribute("aria-pressed", "true");
  await player.reload();
  expect(await pageColour(page)).toBe("rgb(0, 0, 0)");
  await expect.poll(() => player.paintedBoard("high-contrast")).toBe(BOARD);
});

test("the keyboard opens and leaves each screen of the menu, which axe finds no fault in", async ({
  player,
  page,
}) => {
  await player.open(`?board=${BOARD}`);
  await page.keyboard.press("Escape");
  for (const name of [
    "How to play",
    "Settings",
    "Size and rules",
    "Daily game",
    "This game",
    "Practice",
    "History",
    "Progress",
  ]) {
    await player.button(name).press("Enter");
    await expect(page.getByRole("heading", { name, exact: true })).toBeAttached();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(player.heading("Menu")).toBeAttached();
    await expect(player.button(name)).toBeFocused();
  }
  expect(player.errors).toEqual([]);
});

test("the first move sounds, and so does one after a pause, and mute stops it", async ({ player, page }) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds++;
      window.audio = this.context;
      start.call(this);
    };
  });
  await player.open("?seed=1&size=8");
  expect(await page.evaluate("sounds")).toBe(0);
  // The second move comes after the audio context has gone to rest.
  for (const [move, sounds] of [
    ["D", 1],
    ["U", 2],
  ]) {
    await player.play(move);
    await expect.poll(() => page.evaluate("sounds")).toBe(sounds);
    await expect.poll(() => page.evaluate("audio.state")).toBe("suspended");
  }
  await page.keyboard.press("m");
  await expect(page.locator("#notice")).toHaveText("Sound is off.");
  const [heard, board] = [await page.evaluate("sounds"), await player.board()];
  await player.play("D");
  await expect.poll(() => player.board()).not.toBe(board);
  expect(await page.evaluate("sounds")).toBe(heard);
});

test("the full screen button works, and follows the browser's own way out", async ({ player, page }) => {
  await player.open();
  await player.visit("Menu", "Settings");
  await player.button("Full screen").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await expect(player.button("Full screen")).toHaveAttribute("aria-pressed", "false");
});
