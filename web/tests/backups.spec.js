import fs from "node:fs";
import path from "node:path";

import { MOVES, after, expect, native, replay, root, seededMoves, startPlaying, test } from "./fixtures.js";

const fillStorage = () => {
  for (let size = 2 ** 22, count = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler${count++}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
};
const freeStorage = () =>
  Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key));

async function saveBackup(player) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.visit("Save a backup")]);
  return download.path();
}

async function restore(player, file) {
  await player.visit("Menu", "History", "Import and backup");
  // Sooner than this, the click of a second restore would be the second half of a double tap.
  await player.page.waitForTimeout(600);
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.button("Restore a backup").click(),
  ]);
  await chooser.setFiles(file);
}

test("History saves the list that the command line prints", async ({ player, page }, info) => {
  await startPlaying(player);
  await player.visit("Menu", "History", "Import and backup");
  native("restore", await saveBackup(player), "--data-dir", info.outputPath("data"));
  await player.visit("Back");
  const [list] = await Promise.all([page.waitForEvent("download"), player.visit("Save the list")]);
  expect(list.suggestedFilename()).toMatch(/\.csv$/);
  expect(fs.readFileSync(await list.path(), "utf8")).toBe(
    native("games", "--csv", "--data-dir", info.outputPath("data")),
  );
});

test("a backup passes from the desktop to the browser and back, and adds nothing twice", async ({
  player,
  page,
}, info) => {
  const [desktop, file] = [info.outputPath("data"), info.outputPath("backup.json")];
  fs.cpSync(path.join(root, "tests/fixtures/v1/data"), desktop, { recursive: true });
  fs.writeFileSync(file, native("backup", "--data-dir", desktop));
  await startPlaying(player);
  for (const news of ["The backup added 3 games.", "The backup added no games. 3 were here already."]) {
    await restore(player, file);
    await expect(page.locator("#notice")).toHaveText(news);
    await player.expectBoard(after(MOVES));
  }
  await player.visit("Menu", "History", "Import and backup");
  expect(native("restore", await saveBackup(player), "--data-dir", desktop)).toBe(
    "The backup added one game. 3 were here already.\n",
  );
  expect(player.errors).toEqual([]);
});

for (const fault of ["full", "blocked"]) {
  test(`with ${fault} storage, the game is shown as unsaved, leaving asks, and a backup has it`, async ({
    player,
    page,
  }, info) => {
    await (fault === "full" ? page.addInitScript(fillStorage) : player.blockStorage());
    await startPlaying(player);
    await expect(page.getByText("This game is not being saved")).toBeAttached();
    await player.button("New game").click();
    await expect(page.locator("#notice")).toContainText("could not be saved");
    await player.visit("Menu", "History");
    await expect(player.button(/points\. Unfinished\. Not saved/)).toBeAttached();

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();
    await player.visit(/^Not saved$/);
    const desktop = info.outputPath("data");
    native("restore", await saveBackup(player), "--data-dir", desktop);
    const read = (head) => fs.readFileSync(path.join(desktop, "games", head), "utf8");
    expect(fs.readdirSync(path.join(desktop, "games")).map(read).join()).toContain(after(MOVES));
    expect(player.errors).toEqual([]);
  });
}

test("saving is tried again by itself once there is room", async ({ player, page }) => {
  await player.open("?seed=7&size=5");
  await page.evaluate(fillStorage);
  await player.play(MOVES);
  await player.expectBoard(after(MOVES));
  await expect(player.button("Not saved")).toBeAttached();
  await page.evaluate(freeStorage);
  await expect(player.button("Not saved")).toHaveCount(0);
  await player.reload();
  await player.expectBoard(after(MOVES));
});

test("persistent storage is asked for, and Safari's players are offered a backup once", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => (window.wasAsked = true);
  });
  const moves = seededMoves(70, 3);
  await player.open("?seed=7&size=6");
  expect(await page.evaluate("window.wasAsked")).toBeUndefined();
  await player.play(moves);
  await player.expectBoard(replay("--seed", "7", "--size", "6", "--moves", moves).board);
  await expect(player.button("Back up")).toBeAttached();
  await expect(page.getByText("Safari erases")).toBeAttached();
  expect(await page.evaluate("window.wasAsked")).toBe(true);
  await player.reload();
  await expect(page.getByText("Slide with the arrow keys")).toBeAttached();
});

test("a home-screen app says that it starts empty, and other browsers say nothing", async ({
  player,
  page,
}) => {
  await player.open();
  await expect(page.getByText("Slide with the arrow keys")).toBeAttached();
  await page.addInitScript(() => (navigator.standalone = true));
  await player.reload();
  await expect(page.getByText("Games from Safari are not here")).toBeAttached();
});
