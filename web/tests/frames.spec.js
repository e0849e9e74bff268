// The page in another site's frame, as on a portal of games.

import { expect, test } from "./fixtures.js";

test("it plays in the sandbox that the manual gives, and leaves the site's history alone", async ({
  portal,
  page,
}) => {
  const player = await portal(
    'sandbox="allow-scripts allow-same-origin allow-downloads allow-popups allow-modals"',
  );
  await player.ready();
  const entries = await page.evaluate(() => history.length);
  await player.visit("Menu", "Settings");
  await expect(player.heading("Settings")).toBeAttached();
  await page.evaluate(() => history.pushState({}, "", "/comments"));
  await player.visit("Back");
  await expect(player.heading("Menu")).toBeAttached();
  await player.visit("Back", "Hint");
  await expect(player.page.getByRole("status")).toContainText("Slide ");
  expect(await page.evaluate(() => [history.length, location.pathname])).toEqual([entries + 1, "/comments"]);
});

test("a sandbox with no origin is named as the cause, with the game's address", async ({ portal, site }) => {
  const { page: frame } = await portal('sandbox="allow-scripts"');
  await expect(frame.locator("#failure")).toContainText("frame does not allow the game to run");
  await expect(frame.locator("#failure-detail")).toHaveText(site.url);
});

test("Safari's player is told at each visit that quitting erases the games, and can open a tab", async ({
  portal,
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  // Chromium's private windows give a frame storage only within its own site.
  await (await portal("", "127.0.0.1")).ready();
  const player = await portal("", "127.0.0.1");
  await expect(player.page.locator("#items")).toContainText("Safari erases your games when it quits");
  const tab = page.waitForEvent("popup");
  await player.button("Open in a new tab").click();
  expect((await tab).url()).toBe(site.url);
});

test("links lead to the published site", async ({ portal, page, site }) => {
  site.intercept = ({ name, response, headers, body }) => {
    const withSite = () => String(body).replace('"oldestBrowsers"', '"site":"https://example.org/",$&');
    return (
      name === "" && response.writeHead(200, { "content-type": headers["content-type"] }).end(withSite())
    );
  };
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  const player = await portal();
  await player.visit("Menu", "This game", "Share", "Copy link");
  await expect(player.page.getByRole("textbox")).toHaveValue(/^https:\/\/example.org\/#2048v/);
});
