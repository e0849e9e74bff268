// What Safari, iPhones, old browsers and small GPUs need, each brought about in Chromium.

import { expect, test } from "./fixtures.js";

test("an old browser is told so, and fetches no script", async ({ page, site }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(site.url, { waitUntil: "networkidle" });
  await expect(page.getByText("too old")).toBeVisible();
  await expect(page.locator("#failure-detail")).toContainText("Safari 16.4");
  expect(site.requests.filter((line) => /\.(js|wasm)/.test(line))).toEqual([]);
});

test("the clipboard is used within the gesture, even while a frame is due", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.gestures = [];
    for (const name of ["writeText", "readText"])
      navigator.clipboard[name] = async () => (window.gestures.push(window.event?.type), "");
  });
  await player.open();
  await player.visit("Menu", "This game", "Share");
  await expect(player.button("Copy code").first()).toHaveAttribute("tabindex", "0");
  const [x, y] = await player.centreOf("The whole game: Copy code");
  // In one task, so that the frame which the press asks for is still to come at the release.
  await page.locator("#stage").evaluate(
    async (stage, at) => {
      for (const type of ["pointerdown", "pointerup"]) {
        stage.dispatchEvent(new PointerEvent(type, { ...at, pointerType: "mouse" }));
        await Promise.resolve();
      }
    },
    { clientX: x, clientY: y },
  );
  await player.visit("Back", "Back", "History", "Import and backup");
  await player.button("Paste").press("Enter");
  await expect.poll(() => page.evaluate("gestures")).toEqual(["pointerup", "click"]);
});

test("the file input is in the document until it has answered", async ({ player, page }) => {
  await player.open();
  await player.visit("Menu", "History", "Import and backup");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.button("Choose a file").click(),
  ]);
  await expect(page.locator("input[type=file]")).toHaveCount(1);
  await chooser.setFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("nothing") });
  await expect(page.locator("#notice")).toContainText("not a twenty48 record");
  await expect(page.locator("input[type=file]")).toHaveCount(0);
});

test("Full screen is not offered where there is none, and About leads to the notices", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => delete Document.prototype.fullscreenEnabled);
  await player.open();
  await player.visit("Menu", "Settings");
  await expect(player.button("Keys")).toBeAttached();
  await expect(player.button("Full screen")).toHaveCount(0);
  await player.visit("About");
  const [notices] = await Promise.all([page.waitForEvent("popup"), player.button("Licence notices").click()]);
  for (const part of ["Noto Sans JP", "SIL OPEN FONT LICENSE"])
    await expect(notices.locator("main")).toContainText(part);
});

test("the licence notices list the crates", { tag: "@release" }, async ({ page, site }) => {
  await page.goto(`${site.url}licences.html`);
  await expect(page.locator("main")).toContainText("bevy_ecs 0.19");
});
