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
  await expect(page.getByRole("status")).toHaveText(`The coach would slide ${native("hint", TRAP).trim()}.`);
});

test("autoplay plays the very game that the native coach plays", async ({ player, page }) => {
  const report = JSON.parse(native("selfplay", "--size", "3", "--seed", "4", "--json"));
  await player.open("?size=3&seed=4");
  await player.visit("Menu", "Fastest");
  await expect(page.getByRole("heading", { name: "Game over" })).toBeAttached({ timeout: 90_000 });
  await expect(page.getByText(`SCORE: ${report.mean_score.toLocaleString("en")}`)).toBeAttached();
  expect(player.errors).toEqual([]);
});

test("a review gives the native reason, and a way to try again", async ({ player, page }) => {
  await player.open(`?seed=1&board=${TRAP}`);
  await player.play("U");
  await player.expectBoard(replay("--seed", "1", "--board", TRAP, "--moves", "U").board);
  await player.visit("Review");
  await expect(page.getByText("Chance of losing within 5 moves: 100%")).toBeAttached();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.visit("Try again from move 1");
  await player.expectBoard(TRAP);
  expect(player.errors).toEqual([]);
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

test("the coach's files stay under 300 KB with Brotli", () => {
  const names = fs.readdirSync(dist, { recursive: true }).filter((name) => /coach.*\.br$/.test(name));
  expect(names).toHaveLength(4);
  expect(names.reduce((sum, name) => sum + fs.statSync(path.join(dist, name)).size, 0)).toBeLessThan(300_000);
});
