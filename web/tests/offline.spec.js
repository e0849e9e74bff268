import fs from "node:fs";
import path from "node:path";

import { dist, expect, isWasm, keptOffline, test } from "./fixtures.js";

const oldBuild = fs.readdirSync(dist).find((name) => name.startsWith("build-"));
const goOffline = (site) => (site.intercept = ({ response }) => response.destroy());
const buildInUse = (page) =>
  page.evaluate(() => JSON.parse(document.getElementById("build").textContent).folder);

/** A copy of the site whose build has another name. */
function nextBuild(info) {
  const next = info.outputPath("next");
  fs.cpSync(dist, next, { recursive: true });
  fs.renameSync(path.join(next, oldBuild), path.join(next, "build-next"));
  for (const file of ["index.html", "manifest.webmanifest"].flatMap((name) => [name, `build-next/${name}`])) {
    fs.writeFileSync(
      path.join(next, file),
      fs.readFileSync(path.join(next, file), "utf8").replaceAll(oldBuild, "build-next"),
    );
  }
  return next;
}

async function expectToPlay(player) {
  await player.open("?board=2 2 0/0 0 0/0 0 0");
  await player.play("L");
  await expect.poll(() => player.board()).toMatch(/^4 /);
}

test("it is installable, and reloads offline after one visit", async ({ player, page, site }) => {
  await player.open();
  await expect.poll(() => keptOffline(page)).toContain("build-");
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  goOffline(site);
  await expectToPlay(player);
});

test("it opens offline from a host that sends Vary: Origin", async ({ player, page, site }) => {
  site.intercept = ({ headers }) => void (headers.vary = "Origin");
  await player.open();
  await expect.poll(() => keptOffline(page)).toContain(oldBuild);
  goOffline(site);
  await expectToPlay(player);
});

for (const file of ["icon-512.png", "coach.wasm", "service-worker.js"]) {
  test(`it opens offline although ${file} failed at first`, async ({ player, page, site }) => {
    let failures = 0;
    site.intercept = ({ name, response }) =>
      name.includes(file) && failures < 3 && ++failures && response.writeHead(503).end();
    await player.open();
    await expect.poll(() => keptOffline(page), { timeout: 60_000 }).toContain(oldBuild);
    expect(failures).toBe(3);
    goOffline(site);
    await expectToPlay(player);
  });
}

test("a new build replaces the kept one only once it is whole, and until then the old one plays", async ({
  player,
  page,
  site,
}, info) => {
  await player.open();
  await expect.poll(() => keptOffline(page)).toContain(oldBuild);
  site.folder = nextBuild(info);
  for (const fault of [
    (exchange) => isWasm(exchange) && exchange.response.destroy(),
    ({ name, response }) => name.endsWith("page.js") && response.destroy(),
    // These two never answer.
    ({ name }) => name.endsWith("page.js"),
    isWasm,
  ]) {
    site.intercept = fault;
    await expectToPlay(player);
    expect(await buildInUse(page)).toBe(oldBuild);
  }

  site.intercept = () => false;
  await player.reload();
  await expect.poll(() => keptOffline(page)).toContain("build-next");
  goOffline(site);
  await player.reload();
  expect(await buildInUse(page)).toBe("build-next");
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("build-next")]);
});
