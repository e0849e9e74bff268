import { expect, isWasm, keptOffline, Player, nextBuild, oldBuild, test } from "./fixtures.js";

const goOffline = (site) => (site.intercept = ({ response }) => response.destroy());
const buildInUse = (page) =>
  page.evaluate(() => JSON.parse(document.getElementById("build").textContent).folder);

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
  await expect.poll(() => keptOffline(page)).toContain(oldBuild());
  goOffline(site);
  await expectToPlay(player);
});

for (const file of ["icon-512.png", "coach.wasm", "service-worker.js"]) {
  test(`it opens offline although ${file} failed at first`, async ({ player, page, site }) => {
    let failures = 0;
    site.intercept = ({ name, response }) =>
      name.includes(file) && failures < 3 && ++failures && response.writeHead(503).end();
    await player.open();
    await expect.poll(() => keptOffline(page), { timeout: 60_000 }).toContain(oldBuild());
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
  await expect.poll(() => keptOffline(page)).toContain(oldBuild());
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
    expect(await buildInUse(page)).toBe(oldBuild());
  }

  site.intercept = () => false;
  await player.reload();
  await expect.poll(() => keptOffline(page)).toContain("build-next");
  goOffline(site);
  await player.reload();
  expect(await buildInUse(page)).toBe("build-next");
  expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("build-next")]);
});

test("across a release, an open tab's coach goes on and the tables are not fetched again", async ({
  player,
  page,
  context,
  site,
}, info) => {
  const tables = () => site.requests.filter((line) => /^GET .*3x4/.test(line));
  const expectChances = async (tab) => {
    await tab.page.bringToFront();
    await tab.paste("2 2 8 512/2 16 16 256/0 0 128 2");
    await tab.visit("Analyse");
    await expect(tab.page.locator("#items")).toContainText("Chance that a simulated club player");
  };
  await player.open();
  await expectChances(player);
  await expect.poll(() => keptOffline(page)).toContain(oldBuild());
  // The general network, the neural network and the club player's.
  expect(tables()).toHaveLength(3);

  site.folder = nextBuild(info);
  const other = new Player(await context.newPage(), site);
  await other.open();
  await expect.poll(() => keptOffline(other.page)).toContain("build-next");
  await expectChances(other);
  await other.page.close();
  // Leaving a solved board ends the coach's worker, as leaving a review does.
  await player.paste("2 0 0 0/0 0 0 2");
  await expect(page.getByRole("row")).toHaveCount(2);
  const worker = page.waitForEvent("worker");
  await expectChances(player);
  await worker;
  expect(tables()).toHaveLength(3);
});
