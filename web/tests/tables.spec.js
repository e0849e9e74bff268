// The engine's large files, which are fetched when first needed.

import fs from "node:fs";
import path from "node:path";

import { dist, expect, keptOffline, native, test } from "./fixtures.js";

/** Its large tiles can never merge, so a game from it is short. */
const LATE = "16384 4096 16384 4096/2048 8192 2048 8192/1024 4 0 0/0 2 0 0";
const isTableFile = (name) => /\.(book|neural|weights|club|expert|quick)\b/.test(name);
const fetched = (site) => site.requests.filter((line) => line.startsWith("GET") && isTableFile(line));

async function watchToTheEnd(player, page) {
  await player.visit("Menu", "This game", "Watch the coach", "Speed: Brisk", "Speed: Fast");
  await expect(page.getByRole("heading", { name: "Game over" })).toBeAttached({ timeout: 90_000 });
}

async function expectTheNativeGame(player, page, seed) {
  const report = JSON.parse(native("selfplay", "--board", LATE, "--seed", seed, "--json"));
  await player.open(`?seed=${seed}&board=${LATE}`);
  await watchToTheEnd(player, page);
  await expect(page.getByText(`SCORE: ${report.mean_score.toLocaleString("en")}`)).toBeAttached();
}

test("an ordinary game fetches none of them", async ({ player, page, site }) => {
  await player.open("?board=2048 64 8 0/2 0 0 0/0 0 0 0/0 0 0 2");
  await player.visit("Hint");
  await expect(page.getByRole("status")).toContainText("Slide ");
  await expect.poll(() => keptOffline(page)).not.toBe("");
  expect(fetched(site)).toEqual([]);
});

test("a late game is the native coach's, and offline too once they are kept", async ({
  player,
  page,
  site,
}) => {
  await expectTheNativeGame(player, page, "1");
  expect(fetched(site)).toHaveLength(1);
  await expect.poll(() => keptOffline(page)).not.toBe("");
  site.intercept = ({ response }) => response.destroy();
  await player.page.evaluate(() => localStorage.clear());
  await expectTheNativeGame(player, page, "2");
  expect(fetched(site)).toHaveLength(1);
});

test("a rectangle fetches only its own, and is played as the native coach plays it", async ({
  player,
  page,
  site,
}) => {
  const report = JSON.parse(native("selfplay", "--size", "4x2", "--seed", "4", "--json"));
  await player.open("?size=4x2&seed=4");
  await expect(page.getByRole("row")).toHaveCount(4);
  await expect.poll(async () => (await player.paintedBoard()) === (await player.board())).toBe(true);
  await watchToTheEnd(player, page);
  await expect(page.getByText(`SCORE: ${report.mean_score.toLocaleString("en")}`)).toBeAttached();
  expect(fetched(site)).toEqual([expect.stringContaining("2x4"), expect.stringContaining("2x4")]);
});

test("a hint waits for them, so that it is the one that a review expects", async ({ player, page, site }) => {
  const held = [];
  site.intercept = ({ name, request, response, headers, body }) =>
    isTableFile(name) &&
    request.method === "GET" &&
    held.push(() => response.writeHead(200, headers).end(body));
  await player.open(`?seed=1&board=${LATE}`);
  await player.visit("Hint");
  await expect.poll(() => held.length).toBe(2);
  await page.waitForTimeout(1000);
  await expect(page.locator("#items")).toContainText("The coach is thinking");
  held.forEach((send) => send());
  await expect(page.getByRole("status")).toContainText(`Slide ${native("hint", LATE).trim()}`);
});

test("a late board's chances are the native coach's", async ({ player, page }) => {
  const board = "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2";
  const { move, chance } = JSON.parse(native("analyse", board, "--json")).moves[0];
  await player.open("");
  await player.paste(board);
  await player.visit("Analyse");
  await expect(page.locator("#items")).toContainText(`${move}: Best · ${Math.round(chance * 100)}%`, {
    ignoreCase: true,
  });
});

for (const [trouble, answer] of Object.entries({
  "are missing": ({ response }) => response.writeHead(404).end(),
  "are cut off": ({ response }) => response.destroy(),
})) {
  test(`the coach says so, and still hints and plays, when they ${trouble}`, async ({
    player,
    page,
    site,
  }) => {
    site.intercept = (asked) => isTableFile(asked.name) && answer(asked);
    await player.open(`?seed=1&board=${LATE}`);
    await player.visit("Hint");
    await expect(page.getByRole("status")).toContainText("Slide ");
    await expect(page.locator("#notice")).toContainText("files for this board could not be downloaded");
    await watchToTheEnd(player, page);
    await expect(page.locator("#items")).toContainText("The coach could not download its files");
    // Not once for each move.
    expect(site.requests.filter(isTableFile).length).toBeLessThan(60);
  });
}

test("they stay under 8 MB with Brotli", { tag: "@release" }, () => {
  const names = fs
    .readdirSync(dist, { recursive: true })
    .filter((name) => /\.(book|neural|weights|club|expert|quick)\.br$/.test(name));
  expect(names).toHaveLength(12);
  expect(names.reduce((sum, name) => sum + fs.statSync(path.join(dist, name)).size, 0)).toBeLessThan(8e6);
});
