import { after, expect, isWasm, keptOffline, MOVES, startPlaying, test } from "./fixtures.js";

const wasmDownloads = (site) => site.requests.filter((line) => /^GET .*game\.wasm/.test(line));

for (const [width, height, rows, columns] of [
  [320, 480, 5, 5],
  [390, 844, 2, 4],
  [844, 390, 4, 3],
  [1280, 720, 3, 4],
]) {
  test(`true progress and an empty board, then no jump, at ${width}×${height}`, async ({
    player,
    page,
    site,
  }) => {
    let finish;
    site.intercept = (exchange) => {
      if (!isWasm(exchange)) return false;
      const { response, headers, body } = exchange;
      const half = Math.ceil(body.length / 2);
      response.writeHead(200, headers).write(body.subarray(0, half));
      return (finish = () => response.end(body.subarray(half)));
    };
    await page.setViewportSize({ width, height });
    await page.goto(`${site.url}?size=${rows}x${columns}`);
    await expect(page.locator("#loading")).toContainText("50%");
    await expect(page.locator("#loading-board div")).toHaveCount(rows * columns);
    const before = await page.locator("#loading-board").boundingBox();
    finish();
    await player.ready();
    const drawn = await page.getByRole("grid").boundingBox();
    for (const side in before) expect(Math.abs(before[side] - drawn[side])).toBeLessThan(2);
  });
}

test("a returning player sees their tiles before the game runs, and their keys are kept", async ({
  player,
  page,
  site,
}) => {
  await startPlaying(player);
  await expect.poll(() => keptOffline(page)).toContain("build-");
  await page.addInitScript(() => {
    const compile = WebAssembly.compileStreaming;
    const released = new Promise((resolve) => (window.release = resolve));
    WebAssembly.compileStreaming = (response) => released.then(() => compile(response));
  });
  await page.reload();
  const tiles = after(MOVES).split(/[ /]/);
  await expect(page.locator("#loading-board div")).toHaveText(
    tiles.map((tile) => (tile === "0" ? "" : tile)),
  );
  await player.play("LDRU");
  await page.evaluate("release()");
  await player.expectBoard(after(`${MOVES}LDRU`));
  expect(wasmDownloads(site)).toHaveLength(1);
});

test("a host that compresses nothing never sends the raw wasm", async ({ player, site }) => {
  await player.open();
  expect(wasmDownloads(site)).toEqual([expect.stringMatching(/\.wasm\.(gz|br)$/)]);
});

test("a host with Brotli sends under 3.0 MB in all", { tag: "@release" }, async ({ player, page, site }) => {
  let bytes = 0;
  site.brotli = true;
  site.intercept = ({ request, body }) => void (bytes += request.method === "GET" ? body.length : 0);
  await player.open();
  await expect.poll(() => keptOffline(page)).toContain("build-");
  expect(bytes).toBeLessThan(3e6);
});

const BAD_DOWNLOADS = {
  "a missing wasm": (exchange) => isWasm(exchange) && exchange.response.writeHead(404).end(),
  "a missing script": ({ name, response }) => name.endsWith("page.js") && response.writeHead(503).end(),
  "a short file": (exchange) => isWasm(exchange) && exchange.response.end(exchange.body.subarray(0, 99_999)),
  "a broken connection": ({ response, headers, body, ...exchange }) =>
    isWasm(exchange) &&
    (response.writeHead(200, headers).write(body.subarray(0, 99_999), () => response.destroy()), true),
};
for (const [name, intercept] of Object.entries(BAD_DOWNLOADS)) {
  test(`${name} gets a message, and a retry works`, async ({ player, page, site }) => {
    site.intercept = intercept;
    await page.goto(site.url);
    await expect(page.getByText("could not be downloaded")).toBeVisible();
    site.intercept = () => false;
    await Promise.all([page.waitForEvent("load"), player.button("Try again").click()]);
    await player.ready();
    await expect(page.getByRole("gridcell")).toHaveCount(16);
  });
}

test("a panic gets a message", async ({ player, page, site }) => {
  // Bevy's clock panics when it does not find the browser's.
  await page.addInitScript(() => (window.performance = undefined));
  await page.goto(site.url);
  await expect(page.getByText("ran into an error")).toBeVisible();
  await expect(page.locator("#failure-detail")).toContainText("panicked");
  await expect(player.button("Try again")).toBeVisible();
});

test("a download that stands still gets plain words", async ({ page, site }) => {
  await page.clock.install();
  site.intercept = ({ response, headers, body, ...exchange }) =>
    isWasm(exchange) && (response.writeHead(200, headers).write(body.subarray(0, body.length / 2)), true);
  await page.goto(site.url);
  await expect(page.locator("#loading")).toContainText(/(49|50)%/);
  await page.clock.fastForward(31_000);
  await expect(page.locator("#failure-detail")).toHaveText("The download stood still for too long.");
});

for (const [answer, refuse] of Object.entries({
  "an error": (response) => response.writeHead(403).end(),
  "a page of its own": (response) => response.writeHead(200).end("<!doctype html>Not here"),
})) {
  test(`a host that answers for .br files with ${answer} is asked for .gz`, async ({
    player,
    page,
    site,
  }) => {
    // Whether or not this browser can unpack Brotli, the page is to think so.
    await page.addInitScript(() => {
      window.DecompressionStream = class extends DecompressionStream {
        constructor(format) {
          super(format === "brotli" ? "deflate" : format);
        }
      };
    });
    site.intercept = ({ name, response }) => name.endsWith(".br") && refuse(response);
    await player.open();
    expect(wasmDownloads(site).map((line) => line.split(".").pop())).toEqual(["br", "gz"]);
  });
}
