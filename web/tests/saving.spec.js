import fs from "node:fs";
import path from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { MOVES, Player, after, expect, native, replay, root, startPlaying, test } from "./fixtures.js";

const FIXTURES = path.join(root, "tests/fixtures/v1");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a URL's options start a game once, and a reload continues it with undo", async ({ player, page }) => {
  await startPlaying(player);
  await player.reload();
  await player.expectBoard(after(MOVES));
  await player.button("Undo").click();
  await expect.poll(() => player.board()).not.toBe(after(MOVES));
  await page.keyboard.press("r");
  await player.play("LD");
  await player.expectBoard(after(`${MOVES}LD`));
  expect(player.errors).toEqual([]);
});

test("two tabs lose no move, and each reloads to its own game", async ({ player, context, site }) => {
  await startPlaying(player);
  const other = new Player(await context.newPage(), site);
  await other.open();
  await other.expectBoard(after(MOVES));
  for (const [tab, moves] of [
    [player, "LDRULDRULD"],
    [other, "U"],
  ]) {
    await tab.page.bringToFront();
    await tab.play(moves);
    await tab.expectBoard(after(MOVES + moves));
  }
  for (const [tab, moves] of [
    [player, "LDRULDRULD"],
    [other, "U"],
  ]) {
    await tab.page.bringToFront();
    await tab.reload();
    await tab.expectBoard(after(MOVES + moves));
  }
  await other.visit("Menu", "History");
  await expect(other.button(/points/)).toHaveCount(2);
  expect((await new AxeBuilder({ page: other.page }).analyze()).violations).toEqual([]);
});

test("a tab is told when another deletes its game, which then stays deleted", async ({
  player,
  page,
  context,
  site,
}) => {
  await startPlaying(player);
  const other = new Player(await context.newPage(), site);
  await other.open();
  await other.visit("Menu", "History", /points/, "Delete", "Delete for good");
  await expect(other.heading("History")).toBeAttached();
  await page.bringToFront();
  await expect(page.locator("#notice")).toContainText("deleted outside this window");
  await player.visit("New game", "Menu", "History");
  await expect(page.locator("#items")).toContainText("Every game that you play is kept here");
});

test("a code, a link and a file from the browser replay natively", async ({ player, page }) => {
  await startPlaying(player);
  await player.visit("Menu", "This game", "Share");
  for (const [name, start] of [
    ["Copy link", "http"],
    ["Copy code", "2048v1-"],
  ]) {
    await player.button(`The whole game: ${name}`).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(new RegExp(`^${start}`));
    expect(replay(await page.evaluate(() => navigator.clipboard.readText())).board).toBe(after(MOVES));
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.button("The whole game: Save file").click(),
  ]);
  expect(replay(await download.path()).board).toBe(after(MOVES));
});

test("a challenge goes to the share sheet where there is one, and is in the menu after a reload", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sharedUrl = url)));
  await player.open("?seed=1&size=3");
  await player.play("LDRULDRU");
  const { board, score } = replay("--seed", "1", "--size", "3", "--moves", "LDRULDRU");
  await player.expectBoard(board);
  await player.visit("Menu", "This game", "Share", "A challenge: Share");
  await page.waitForFunction(() => window.sharedUrl);
  await page.evaluate(() => (location.href = window.sharedUrl));
  await expect(page.getByText(`Score to beat: ${score}`)).toBeAttached();
  await player.reload();
  await player.visit("Menu", "History", "Import and backup", "Shared game", "Play them again");
  await expect(page.getByText(`TO BEAT: ${score}`)).toBeAttached();
});

test("a native game opens by link, paste and file, and never replaces one's own", async ({
  player,
  page,
  site,
}, info) => {
  const data = info.outputPath("data");
  fs.cpSync(path.join(FIXTURES, "data"), data, { recursive: true });
  const code = native("export", "--code", "--data-dir", data).trim();
  await startPlaying(player);

  await page.goto("about:blank");
  await player.open(`#${code.slice(0, 20)} ${code.slice(20)}`);
  await player.visit("Watch and analyse");
  await page.getByRole("slider").press("End");
  await player.expectBoard(replay(code).board);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(page.url()).toBe(site.url);
  await player.reload();
  await player.expectBoard(after(MOVES));

  await page.evaluate((text) => navigator.clipboard.writeText(text), code.slice(0, -3));
  await player.visit("Menu", "History", "Import and backup", "Paste");
  await expect(page.locator("#notice")).toContainText("cut off");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.button("Choose a file").click(),
  ]);
  await chooser.setFiles(path.join(FIXTURES, "record.json"));
  await player.visit("Keep it and play on");
  await player.expectBoard(replay(path.join(FIXTURES, "record.json")).board);
  expect(player.errors).toEqual([]);
});

for (const [text, message, keptUnder] of [
  ['{"version":1,"da', "A damaged save was set aside", "damaged/"],
  ['{"version":9}', "newer version", "games/"],
]) {
  test(`a save that reads ${text} is kept, with a message`, async ({ player, page }) => {
    await startPlaying(player);
    // Not before the game has closed, or it would mend the save from memory.
    await page.addInitScript(
      (text) => (localStorage[Object.keys(localStorage).find((key) => key.includes("games/"))] = text),
      text,
    );
    await player.reload();
    await expect(page.locator("#notice")).toContainText(message);
    const kept = await page.evaluate(
      (text) => Object.keys(localStorage).filter((key) => localStorage[key] === text),
      text,
    );
    expect(kept).toEqual([expect.stringContaining(keptUnder)]);
  });
}

test("options that replace a game say where it went", async ({ player, page, site }) => {
  await startPlaying(player);
  await page.goto(`${site.url}?size=4`);
  await expect(page.locator("#notice")).toContainText("Your last game is kept");
});

test("a game that another tab went back in is kept both ways", async ({ player, page, context, site }) => {
  await startPlaying(player);
  const other = new Player(await context.newPage(), site);
  await other.open();
  for (let undone = 0; undone < 15; undone++) await other.page.keyboard.press("u");
  await other.play("UULLDR");
  // The last 16 keys made 15 moves.
  await other.expectBoard(after(`${MOVES.slice(0, -16)}UULLDR`));
  await page.bringToFront();
  await player.visit("New game");
  await expect(page.locator("#notice")).toContainText("Your last game is kept");
  await player.reload();
  await player.visit("Menu", "History");
  await expect(player.button(/points/)).toHaveCount(2);
  await player.visit(/^(?!.*Help).*points/, "Resume");
  await player.expectBoard(after(MOVES));
});

test("keys that were bound in two tabs are both kept", async ({ player, page, context, site }) => {
  const other = new Player(await context.newPage(), site);
  for (const tab of [player, other]) await tab.open();
  for (const [tab, key] of [
    [player, "x"],
    [other, "q"],
  ]) {
    await tab.page.bringToFront();
    await tab.visit("Menu", "Settings", "Keys", "Undo", "Add a key");
    await tab.page.keyboard.press(key);
    await expect(tab.button(`Remove ${key}`)).toBeAttached();
  }
  await page.bringToFront();
  await player.reload();
  await player.visit("Menu", "How to play");
  await expect(page.getByText("Undo: U, Z, Backspace, X, Q")).toBeAttached();
});

test("the daily game's first result stands when a stale tab moves", async ({
  player,
  page,
  context,
  site,
}) => {
  await page.clock.setFixedTime("2027-03-09T12:00");
  await player.open();
  await player.visit("Menu", "Daily game", "Play today");
  await player.play("LDRU");
  await player.expectBoard(replay("--seed", "20270309", "--moves", "LDRU").board);
  const stale = new Player(await context.newPage(), site);
  await stale.open();
  await page.bringToFront();
  const moves = "LDRU".repeat(150);
  const end = replay("--seed", "20270309", "--moves", `LDRU${moves}`);
  await player.play(moves);
  await expect(player.heading("Game over")).toBeAttached();
  await stale.page.bringToFront();
  await stale.play("DDR");
  await stale.visit("Menu", "Daily game", "Share result");
  await expect
    .poll(() => stale.page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`${end.score.toLocaleString("en")} points`);
});
