// Times some sites side by side, for docs/performance.md: `node tests/compare.js URL...`.
// A site is a build of this game, or gabrielecirulli/2048.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { chromium } from "@playwright/test";

import config from "../playwright.config.js";

const [FIRST_VISITS, RETURN_VISITS, PLAYS] = [3, 11, 5];
const NINE_MEGABITS = { offline: false, latency: 40, downloadThroughput: 9e6 / 8, uploadThroughput: 1e6 / 8 };
/** Each key comes before the tiles of the last have come to rest. */
const [KEYS, MILLIS_A_KEY] = [40, 150];
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const profiles = fs.mkdtempSync(path.join(os.tmpdir(), "twenty48-"));

/** A game's first frame is on the screen once the browser begins the next. */
function markWhenShown() {
  const mark = () => requestAnimationFrame(() => performance.mark("game-shown"));
  const ours = new PerformanceObserver((marks) => marks.getEntriesByName("game-ready").length && mark());
  ours.observe({ type: "mark" });
  const original = new MutationObserver(
    () => document.querySelector(".tile-inner") && (original.disconnect(), mark()),
  );
  original.observe(document, { childList: true, subtree: true });
}

/** Counts the frames that a page's own script takes part in. */
function countFrames() {
  const request = requestAnimationFrame;
  window.frameTimes = new Set();
  window.requestAnimationFrame = (callback) =>
    request((time) => (window.frameTimes.add(time), callback(time)));
}

/** The main thread's CPU time while the tiles slide without a pause, for each key and for each frame. */
async function play(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const cpuMillis = async () =>
    1000 *
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  await page.evaluate("frameTimes.clear()");
  const before = await cpuMillis();
  for (let key = 0; key < KEYS; key++) {
    const pause = new Promise((resolve) => setTimeout(resolve, MILLIS_A_KEY));
    await page.keyboard.press(`Arrow${["Left", "Down", "Right", "Up"][key % 4]}`);
    await pause;
  }
  const spent = (await cpuMillis()) - before;
  return { key: spent / KEYS, frame: spent / (await page.evaluate("frameTimes.size")) };
}

/** Each visit has a browser of its own, so that only what is on the disk helps the next. */
async function visit(url, profile, { network, plays } = {}) {
  // The flags let a site that needs WebGL run with no GPU.
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const options = { ...config.use.launchOptions, args, viewport: config.use.viewport };
  const browser = await chromium.launchPersistentContext(path.join(profiles, profile), options);
  const [page] = browser.pages();
  // The browser's own start is no part of the visit.
  await page.waitForTimeout(1500);
  if (network) await (await browser.newCDPSession(page)).send("Network.emulateNetworkConditions", network);
  await page.addInitScript(markWhenShown);
  if (plays) await page.addInitScript(countFrames);
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByName("game-shown").length, null, { polling: 500 });
  const shown = await page.evaluate(() => performance.getEntriesByName("game-shown")[0].startTime);
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await page.waitForFunction(
    () => navigator.serviceWorker.controller || document.querySelector(".tile-inner"),
  );
  await page.waitForTimeout(2000);
  const costs = plays && (await play(page));
  await browser.close();
  return { shown, ...costs };
}

const urls = process.argv.slice(2);
const rows = [
  [
    "First visit at 9 Mbit/s, ms",
    FIRST_VISITS,
    (url, site, run) => visit(url, `${site}-${run}`, { network: NINE_MEGABITS }),
  ],
  ["Return visit, ms", RETURN_VISITS, (url, site) => visit(url, `${site}-0`)],
  [
    "CPU ms for a key, and for a frame",
    PLAYS,
    (url, site, run) => visit(url, `${site}-play-${run}`, { plays: true }),
  ],
];
for (const [title, runs, measure] of rows) {
  const results = urls.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [site, url] of urls.entries()) results[site].push(await measure(url, site, run));
  }
  console.log(title);
  for (const [site, url] of urls.entries()) {
    const figures = "key" in results[site][0] ? ["key", "frame"] : ["shown"];
    console.log(
      `  ${url}`,
      ...figures.map((name) => median(results[site].map((run) => run[name])).toFixed(2)),
    );
  }
}
fs.rmSync(profiles, { recursive: true });
