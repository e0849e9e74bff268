import { expect, keptOffline, test } from "./fixtures.js";

const packsFetched = (site) =>
  site.requests.flatMap((line) => /^GET .*\/\w+-([\w-]+)\.pack/.exec(line)?.[1] ?? []);
const language = (page) => page.locator("html").getAttribute("lang");

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja-JP" });

  test("only Japanese is fetched, and it works offline", async ({ player, page, site }) => {
    await player.open();
    await expect(page.getByText(/^スコア/)).toBeAttached();
    await expect(page.getByRole("grid")).not.toHaveAccessibleName("Board");
    await expect.poll(() => keptOffline(page)).toContain("build-");
    expect([await language(page), packsFetched(site)]).toEqual(["ja", ["ja"]]);
    site.intercept = ({ response }) => response.destroy();
    await player.reload();
    await expect(page.getByText(/^スコア/)).toBeAttached();
  });

  test("a failure is told in Japanese, though no script arrived", async ({ page, site }) => {
    site.intercept = ({ name, response }) => name.endsWith(".js") && response.destroy();
    await page.goto(site.url);
    await expect(page.locator("#failure-message")).toContainText("ダウンロード");
    await expect(page.locator("#retry")).toBeVisible();
  });

  test("without its pack the game plays in English, and says why", async ({ player, page, site }) => {
    site.intercept = ({ name, response }) => name.includes(".pack") && response.destroy();
    await player.open();
    await expect(page.locator("#notice")).toContainText("Japanese could not be downloaded");
    expect(await language(page)).toBe("en");
  });
});

test("the address chooses a language until Settings does, and that choice lasts", async ({
  player,
  page,
  site,
}) => {
  await player.open("?lang=de");
  await player.reload();
  await player.visit("Menü", "Optionen", "Sprache", "한국어");
  await expect.poll(() => language(page)).toBe("ko");
  expect(page.url()).toBe(site.url);
  await player.reload();
  await expect(player.button("메뉴")).toBeAttached();
  expect(packsFetched(site).sort()).toEqual(["de", "ko", "names"]);
  expect(player.errors).toEqual([]);
});

test("an unknown language in the address is named, and a failed choice can be made again", async ({
  player,
  page,
  site,
}) => {
  await player.open("?lang=xx");
  await expect(page.locator("#notice")).toContainText("“xx” is not one of en, de");
  site.intercept = ({ name, response }) => name.includes("fr.pack") && response.destroy();
  await player.visit("Menu", "Settings", "Language", "Français");
  await expect(page.locator("#notice")).toContainText("French could not be downloaded");
  await expect(player.button("Auto")).toHaveAttribute("aria-pressed", "true");
  site.intercept = () => false;
  await player.visit("Français");
  await expect(player.heading("Langue")).toBeAttached();
});
