// What browsers and their pages may lack, refuse or keep for themselves.

import { after, expect, MOVES, native, replay, startPlaying, test } from "./fixtures.js";

test("Ctrl+Z and Cmd+Z undo, and redo with Shift", async ({ player, page }) => {
  await startPlaying(player);
  for (const modifier of ["Control", "Meta"]) {
    await page.keyboard.press(`${modifier}+z`);
    await expect.poll(() => player.board()).not.toBe(after(MOVES));
    await page.keyboard.press(`${modifier}+Shift+Z`);
    await player.expectBoard(after(MOVES));
  }
});

test("with no clipboard, a long code is copied and pasted whole by hand", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: {} }));
  const game = { format: "twenty48", version: 1, setup: { size: 8, opening_tiles: 1, fours: 10, seed: "1" } };
  const moves = `D${"LURD".repeat(2000)}`;
  await player.open();
  await player.visit("Menu", "History", "Import and backup", "Paste");
  await page.getByLabel("Paste a code").last().pressSequentially("nu");
  await page.getByRole("textbox").fill(JSON.stringify({ ...game, moves }));
  await player.button("Done").click();
  await player.visit("Keep it and play on", "Menu", "This game", "Share");
  await player.button("Copy code").last().dispatchEvent("click");
  const selected = await page
    .getByRole("textbox")
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  expect(selected.length).toBeGreaterThan(2000);
  expect(replay(selected).moves).toBe(moves.length);
  await page.keyboard.press("Escape");
  await expect(player.heading("Share")).toBeAttached();
});

test("sound comes from a new context after another app has been in front", async ({ player, page }) => {
  await page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.heard = new Set();
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.add(this.context);
      start.call(this);
    };
  });
  await player.open("?board=2 0 0/0 0 0/0 0 0");
  for (const [key, states] of [
    ["ArrowRight", /^\w+$/],
    ["ArrowDown", /^closed,(running|suspended)$/],
  ]) {
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    // In fast play, slides are silent.
    await page.waitForTimeout(500);
    await page.keyboard.press(key);
    await expect
      .poll(() => page.evaluate(() => [...window.heard].map(({ state }) => state).join()))
      .toMatch(states);
  }
});

test("leaving with an unsaved game asks, also in the way that older browsers need", async ({
  player,
  page,
}) => {
  await player.blockStorage();
  await startPlaying(player);
  const answer = () => {
    const event = Object.defineProperty(new Event("beforeunload", { cancelable: true }), "returnValue", {
      writable: true,
    });
    dispatchEvent(event);
    return [event.defaultPrevented, event.returnValue];
  };
  await expect.poll(() => page.evaluate(answer)).toEqual([true, true]);
});

test("the screen stays on while the coach or a replay plays", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await startPlaying(player);
  for (const [buttons, locks] of [
    [["Menu", "This game", "Watch the coach"], 1],
    [["Stop"], 0],
    [["Menu", "This game", "Analyse", /^Play$/], 1],
    [["Back"], 0],
  ]) {
    await player.visit(...buttons);
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(locks);
  }
});

test("the letters of the languages' names are asked for again after a failure", async ({ player, site }) => {
  const asked = () =>
    site.requests.filter((line) => line.startsWith("GET") && line.includes("names.pack")).length;
  site.intercept = ({ name, response }) => name.includes("names.pack") && response.writeHead(404).end();
  await player.open();
  await player.visit("Menu", "Settings", "Language");
  await expect.poll(asked).toBeGreaterThan(1);
  await player.page.waitForTimeout(500);
  expect(asked()).toBeLessThan(4);
  site.intercept = () => false;
  await player.visit("Back", "Language");
  await expect(player.button("日本語")).toBeAttached();
});

test("a record in UTF-16 opens", async ({ player, page }, info) => {
  const folder = info.outputPath("data");
  native("restore", "../tests/fixtures/backup-v1/backup.json", "--data-dir", folder);
  const record = native("export", "--data-dir", folder);
  await player.open();
  const chooser = page.waitForEvent("filechooser");
  await player.visit("Menu", "History", "Import and backup");
  await player.button("Choose a file").click();
  const buffer = Buffer.from(`\ufeff${record}`, "utf16le");
  await (await chooser).setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await expect(player.heading("Shared game")).toBeAttached();
});
