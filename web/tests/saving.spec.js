import fs from "node:fs";
import path from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { Player, expect, native, replay, root, seededMoves, test } from "./fixtures.js";

const FIXTURES = path.join(root, "tests/fixtures/v1");
const after = (moves) => replay("--seed", "7", "--size", "5", "--moves", moves).board;
const MOVES = seededMoves(40, 3);

async function startPlaying(player) {
  await player.open("?seed=7&size=5");
  await player.play(MOVES);
  await player.expectBoard(after(MOVES));
}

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

test("a code, a link and a file from the browser replay natively", async ({ player, page }) => {
  await startPlaying(player);
  await player.visit("Menu", "Share");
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
  const [download] = await Promise.all([page.waitForEvent("download"), player.button("Save file").click()]);
  expect(replay(await download.path()).board).toBe(after(MOVES));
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
  await player.visit("Watch");
  await page.getByRole("slider").press("End");
  await player.expectBoard(replay(code).board);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(page.url()).toBe(site.url);
  await player.reload();
  await player.expectBoard(after(MOVES));

  await page.evaluate((text) => navigator.clipboard.writeText(text), code.slice(0, -3));
  await player.visit("Menu", "Import", "Paste");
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

const fillStorage = () => {
  for (let size = 2 ** 22, count = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler${count++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
};

for (const fault of ["full", "blocked"]) {
  test(`with ${fault} storage, play goes on and says that it is not saved`, async ({ player, page }) => {
    await (fault === "full" ? page.addInitScript(fillStorage) : player.blockStorage());
    await startPlaying(player);
    await expect(page.getByText("This game is not being saved")).toBeAttached();
    expect(player.errors).toEqual([]);
  });
}

for (const [text, message, keptUnder] of [
  ['{"version":1,"da', "A damaged save was set aside", "damaged/"],
  ['{"version":9}', "newer version", "games/"],
]) {
  test(`a save that reads ${text} is kept, with a message`, async ({ player, page }) => {
    await startPlaying(player);
    await page.evaluate(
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
