import config from "../playwright.config.js";
import { expect, keptOffline, test } from "./fixtures.js";

const { launchOptions } = config.use;
// The host's certificate is our own.
test.use({
  isHttp2: true,
  launchOptions: { ...launchOptions, args: ["--ignore-certificate-errors"] },
});

test("files that a host sends one after another do not stall while they wait", async ({
  player,
  page,
  site,
}) => {
  await player.open();
  // With a kept build, a download stalls after 10 s.
  await expect.poll(() => keptOffline(page)).not.toBe("");
  await player.reload();
  let [queue, parts] = [Promise.resolve(), 13];
  const sendSlowly = async ({ response, headers, body }) => {
    const length = Math.ceil(body.length / parts);
    parts = 1;
    response.writeHead(200, headers);
    for (let start = 0; start < body.length; start += length) {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      response.write(body.subarray(start, start + length));
    }
    response.end();
  };
  site.intercept = (asked) => {
    expect(asked.request.httpVersion).toBe("2.0");
    return (
      asked.name.startsWith("data/") &&
      asked.request.method === "GET" &&
      (queue = queue.then(() => sendSlowly(asked)))
    );
  };
  await player.paste("2 2 8 512/2 16 16 256/0 0 128 2");
  await player.visit("Analyse");
  await expect(page.locator("#items")).toContainText("Chance that a simulated club player");
});
