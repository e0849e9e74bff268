// Times the start of some sites side by side, for docs/performance.md: `node tests/startup.js URL...`.

import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { chromium } from "@playwright/test";

import config from "../playwright.config.js";

const [FIRST_VISITS, RETURN_VISITS] = [3, 11];
const NINE_MEGABITS = { offline: false, latency: 40, downloadThroughput: 9e6 / 8, uploadThroughput: 1e6 / 8 };
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1]?.toFixed(0) ?? "none";
const profiles = fs.mkdtempSync(path.join(os.tmpdir(), "twenty48-"));

/** The frame that the game calls ready is on the screen once the browser begins the next. */
function markWhenShown() {
  const check = (marks) =>
    marks.getEntriesByName("game-ready").length &&
    requestAnimationFrame(() => performance.mark("game-shown"));
  new PerformanceObserver(check).observe({ type: "mark" });
}

/** Each visit has a browser of its own, so that only what is on the disk helps the next. */
async function visit(url, profile, network) {
  const options = { ...config.use.launchOptions, viewport: config.use.viewport };
  const browser = await chromium.launchPersistentContext(path.join(profiles, profile), options);
  const [page] = browser.pages();
  // The browser's own start is no part of the visit.
  await page.waitForTimeout(1500);
  if (network) await (await browser.newCDPSession(page)).send("Network.emulateNetworkConditions", network);
  await page.addInitScript(markWhenShown);
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByName("game-shown").length, null, { polling: 500 });
  const timeOf = (name) => page.evaluate((mark) => performance.getEntriesByName(mark)[0]?.startTime, name);
  const times = { ready: await timeOf("game-shown"), tiles: await timeOf("tiles-shown") };
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForTimeout(2000);
  await browser.close();
  return times;
}

const sites = process.argv.slice(2).map((url) => ({ url, first: [], again: [] }));
for (let run = 0; run < FIRST_VISITS; run++) {
  for (const [index, site] of sites.entries())
    site.first.push(await visit(site.url, `${index}-${run}`, NINE_MEGABITS));
}
for (let run = 0; run < RETURN_VISITS; run++) {
  for (const [index, site] of sites.entries()) site.again.push(await visit(site.url, `${index}-0`));
}
for (const { url, first, again } of sites) {
  const of = (visits, mark) => median(visits.flatMap((times) => times[mark] ?? []));
  console.log(
    `${url}: first visit ${of(first, "ready")} ms, return ${of(again, "ready")}, tiles ${of(again, "tiles")}`,
  );
  console.log(`  each return: ${again.map(({ ready }) => ready.toFixed(0)).join(" ")}`);
}
fs.rmSync(profiles, { recursive: true });
