import fs from "node:fs";
import path from "node:path";

import { MOVES, after, expect, root, startPlaying, test } from "./fixtures.js";

const entryDepth = (page) => page.evaluate(() => history.state?.depth ?? 0);

test("Back closes one screen at a time, and then leaves", async ({ player, page }) => {
  await player.open();
  await player.visit("Menu", "Settings");
  await expect(player.heading("Settings")).toBeAttached();
  await page.goBack();
  await expect(player.heading("Menu")).toBeAttached();
  await page.goBack();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("screens that the game closes, or a reload does, leave no entries to go back through", async ({
  player,
  page,
}) => {
  await player.open();
  for (const close of [() => player.visit("Start"), () => player.reload()]) {
    await player.visit("Menu", "Size and rules");
    await expect.poll(() => entryDepth(page)).toBe(2);
    await close();
    await expect.poll(() => entryDepth(page)).toBe(0);
  }
  await page.goForward();
  await expect.poll(() => entryDepth(page)).toBe(0);
  await expect(page.getByRole("grid")).toBeVisible();
});

test("Back closes a game that a link opened within the page", async ({ player, page, site }) => {
  await startPlaying(player);
  const code = fs.readFileSync(path.join(root, "tests/fixtures/v1/code.txt"), "utf8").trim();
  await page.goto(`${site.url}#${code}`);
  await expect(player.heading("Shared game")).toBeAttached();
  await expect.poll(() => entryDepth(page)).toBe(1);
  await page.goBack();
  await player.expectBoard(after(MOVES));
});

test("Back from a game and its replay returns to the same place in History", async ({ player, page }) => {
  await player.open();
  for (let game = 0; game < 10; game++) {
    await player.play("LDRU");
    await page.keyboard.press("n");
  }
  await player.visit("Menu", "History");
  const last = player.button(/point/).nth(9);
  await expect(last).toBeAttached();
  await page.keyboard.press("End");
  await expect(last).toBeInViewport({ ratio: 1 });
  const place = await last.boundingBox();
  await last.dispatchEvent("click");
  await player.visit("Analyse");
  await expect(page.getByRole("slider")).toBeAttached();
  await page.goBack();
  await expect(player.heading("Saved game")).toBeAttached();
  await page.goBack();
  await expect.poll(() => last.boundingBox()).toEqual(place);
});
