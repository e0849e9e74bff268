import fs from "node:fs";
import path from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { dist, expect, native, replay, test, TRAP } from "./fixtures.js";

test("the hint is the native coach's, also offline", async ({ player, page, site }) => {
  await player.open();
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  site.intercept = ({ response }) => response.destroy();
  await player.open(`?board=${TRAP}`);
  await player.button("Hint").click();
  await expect(page.getByRole("status")).toContainText(`Slide ${native("hint", TRAP).trim()}: it `);
});

test("autoplay plays the very game that the native coach plays", async ({ player, page }) => {
  const report = JSON.parse(native("selfplay", "--size", "3", "--seed", "4", "--json"));
  await player.open("?size=3&seed=4");
  await player.visit("Menu", "This game", "Watch the coach", "Speed: Brisk", "Speed: Fast");
  await expect(page.getByRole("heading", { name: "Game over" })).toBeAttached({ timeout: 90_000 });
  await expect(page.getByText(`SCORE: ${report.mean_score.toLocaleString("en")}`)).toBeAttached();
  expect(player.errors).toEqual([]);
});

test("the analysis gives the native reason and whose chances it shows, and Back returns from a tried move", async ({
  player,
  page,
}) => {
  await player.open(`?seed=1&board=${TRAP}`);
  await player.play("U");
  await player.expectBoard(replay("--seed", "1", "--board", TRAP, "--moves", "U").board);
  await player.visit("Show me");
  await expect(page.locator("#items")).toContainText("Up risked losing within 5 moves (100%");
  await player.expectBoard(TRAP);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await expect(page.locator("#items")).toContainText("Chance that a simulated expert makes 8192");
  await player.visit(/^Left: Best/);
  await expect(player.heading("Trying moves")).toBeAttached();
  await expect.poll(() => player.board()).not.toBe(TRAP);
  await page.goBack();
  await player.expectBoard(TRAP);
  await player.visit("Play on", "Hint");
  await expect(page.getByRole("status")).toContainText("Slide left");
  expect(player.errors).toEqual([]);
});

test("a board is typed and tapped in, and ranked as the native coach ranks it", async ({ player, page }) => {
  const board = "512 64 8 0/0 0 0 0/0 0 0 0/0 0 0 2";
  await player.open();
  await player.visit("Menu", "Practice", "Set up a board");
  await expect(page.getByText("Row 1, column 1: empty").first()).toBeAttached();
  await page.keyboard.type("512 64 8");
  const corner = await page.getByRole("gridcell").last().boundingBox();
  await page.mouse.click(corner.x + corner.width / 2, corner.y + corner.height / 2);
  await page.keyboard.type("2");
  await player.expectBoard(board);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.visit("Analyse");
  const { moves } = JSON.parse(native("analyse", "--json", board));
  await expect(page.getByRole("button", { name: /^(Left|Right|Up|Down): / })).toHaveText(
    moves.map(({ move, grade }) => new RegExp(`^${move}: ${grade}`, "i")),
  );
});

test("a puzzle that was solved stays solved after a reload", async ({ player, page }) => {
  await player.open();
  await player.visit("Menu", "Practice");
  await player.visit(/^Keep the corner: 0 of/);
  await expect(player.heading("Slide the best way")).toBeAttached();
  await player.play(native("hint", await player.board())[0].toUpperCase());
  await expect(page.getByRole("status")).toContainText("Correct: ");
  await player.reload();
  await player.visit("Menu", "Practice");
  await expect(player.button(/^Keep the corner: 1 of/)).toBeAttached();
});

test("a coach that cannot be downloaded says so, and play goes on", async ({ player, page, site }) => {
  site.intercept = ({ name, response }) => name.includes("coach.wasm") && response.writeHead(404).end();
  await player.open(`?board=${TRAP}`);
  await player.visit("Hint");
  await expect(page.locator("#notice")).toContainText("coach could not be started");
  await player.play("L");
  await expect.poll(() => player.board()).not.toBe(TRAP);
});

test("a coach that is slow to arrive says so, and has helped only once its hint shows", async ({
  player,
  page,
  site,
}) => {
  const held = [];
  site.intercept = ({ name, request, response, headers, body }) =>
    name.includes("coach.wasm") &&
    request.method === "GET" &&
    held.push(() => response.writeHead(200, headers).end(body));
  await player.open("?seed=1");
  await player.visit("Hint");
  await expect(page.locator("#items")).toContainText("The coach is thinking");
  await expect(page.getByText("BEST: 0")).toBeAttached();
  await expect.poll(() => held.length).toBe(1);
  held[0]();
  await expect(page.getByText("BEST*: 0")).toBeAttached();
});

test("the coach's files stay under 400 KB with Brotli", { tag: "@release" }, () => {
  const names = fs.readdirSync(dist, { recursive: true }).filter((name) => /coach.*\.br$/.test(name));
  expect(names).toHaveLength(1);
  expect(names.reduce((sum, name) => sum + fs.statSync(path.join(dist, name)).size, 0)).toBeLessThan(400_000);
});
