// Prints the page's figures for docs/performance.md: `node tests/measure.js URL [BACKUP...]`.

import { chromium } from "@playwright/test";

import config from "../playwright.config.js";

const [url, ...backups] = process.argv.slice(2);
const browser = await chromium.launch(config.use.launchOptions);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(0);

async function open(suffix) {
  const page = await browser.newPage({ viewport: config.use.viewport, reducedMotion: "reduce" });
  await page.goto(url + suffix);
  await page.locator("#loading").waitFor({ state: "hidden" });
  return page;
}

const press = (page, name) => page.getByRole("button", { name }).first().dispatchEvent("click");

const movesSaved = (page) =>
  page.evaluate(() => {
    const [, saved] = Object.entries(localStorage).find(([key]) => key.includes("games/")) ?? [];
    return saved ? JSON.parse(saved).data.summary.played : 0;
  });

/** Times a press within the page, up to the moment when the narration has the text. */
function timeUntil(page, name, text) {
  const watch = (button, pattern) =>
    new Promise((resolve) => {
      const [narration, start] = [document.getElementById("narration"), performance.now()];
      const check = () =>
        new RegExp(pattern).test(narration.textContent) && resolve(performance.now() - start);
      new MutationObserver(check).observe(narration, { subtree: true, childList: true });
      button.click();
    });
  return page.getByRole("button", { name }).first().evaluate(watch, text);
}

const page = await open("?seed=1");
await page.waitForTimeout(3000);
await press(page, "Menu");
await press(page, "This game");
await press(page, "Watch the coach");
await press(page, "Speed: Brisk");
const autoplay = await timeUntil(page, "Speed: Fast", "SCORE: (1[89]|[2-9]\\d),\\d\\d\\d");
await press(page, "Stop");
await press(page, "Menu");
await press(page, "This game");
await page.waitForTimeout(1000);
const review = await timeUntil(page, "Analyse", "No clear mistake|Good find");
const moves = await movesSaved(page);
console.log(
  `${moves} moves: autoplay ${((moves / autoplay) * 1000).toFixed(0)} a second, review ${review.toFixed(0)} ms`,
);

await press(page, "Back");
await page.waitForTimeout(500);
const hints = [];
for (let run = 0; run < 11; run++) {
  await page.keyboard.press("u");
  await page.waitForTimeout(700);
  hints.push(await timeUntil(page, "Hint", ": it "));
}
console.log(`hint: ${median(hints)} ms`);
await page.close();

// A crowded board, on which the neural network plays.
const late = await open("?seed=1&board=16384 8192 2048 2/1024 512 128 4/256 64 32 0/2 4 0 0");
await late.waitForTimeout(3000);
const lateHints = [];
for (let run = 0; run < 12; run++) {
  lateHints.push(await timeUntil(late, "Hint", ": it "));
  const [, way] = /Slide (\w+)/.exec(await late.locator("#narration").textContent());
  await late.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
  await late.waitForTimeout(700);
}
console.log(`late hint: ${lateHints.shift().toFixed(0)} ms at first, then ${median(lateHints)} ms`);
await late.close();

/** Plays keys in a cycle, and times them up to the frame that has played and saved them. */
async function timeKeys(count) {
  const start = performance.now();
  for (let left = count; left > 0; left--) {
    const key = `Arrow${["Left", "Up", "Right", "Down"][(window.keysSent = (window.keysSent ?? 0) + 1) % 4]}`;
    dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
  }
  await new Promise((resolve) =>
    new MutationObserver(resolve).observe(document.querySelector("[role=grid]"), {
      subtree: true,
      childList: true,
    }),
  );
  return performance.now() - start;
}

const long = await open("?seed=1&size=8");
for (const target of [100, 100_000]) {
  while ((await movesSaved(long)) < target) await long.evaluate(timeKeys, Math.min(target, 1000) + 1);
  const times = [];
  for (let run = 0; run < 21; run++) {
    await long.waitForTimeout(700);
    times.push(await long.evaluate(timeKeys, 1));
  }
  console.log(`a move and its save on 8×8, after ${await movesSaved(long)} moves: ${median(times)} ms`);
}
await long.close();

for (const backup of backups) {
  const page = await open("");
  for (const name of ["Menu", "History", "Import and backup"]) await press(page, name);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Restore a backup" }).click(),
  ]);
  const start = performance.now();
  await chooser.setFiles(backup);
  await page.locator("#notice", { hasText: "The backup added" }).waitFor({ state: "attached", timeout: 0 });
  const [restore, outcome] = [performance.now() - start, await page.locator("#notice").textContent()];
  await page.reload();
  await page.locator("#loading").waitFor({ state: "hidden" });
  await press(page, "Menu");
  const history = await timeUntil(page, "History", "Latest first");
  console.log(`${outcome} That took ${restore.toFixed(0)} ms, and History ${history.toFixed(0)} ms`);
  await page.close();
}
await browser.close();
