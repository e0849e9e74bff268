import AxeBuilder from "@axe-core/playwright";

import { PHONE, expect, replay, seededMoves, test } from "./fixtures.js";

const LAST_MOVE = "2 2 8 16/8 16 32 64/16 32 64 128/32 64 128 256";

test("300 keys without a click or a pause end on the native board", async ({ player, page, site }) => {
  const elsewhere = [];
  // A blob is in the page's own memory.
  const isOwn = (address) => address.startsWith(site.url) || address.startsWith("blob:");
  page.on("request", (request) => isOwn(request.url()) || elsewhere.push(request.url()));
  const moves = seededMoves(300, 7);
  const end = replay("--seed", "7", "--size", "6", "--moves", moves);
  expect(end.status).toBe("playing");
  await player.open("?seed=7&size=6");
  await player.play(moves);
  await player.expectBoard(end.board);
  await expect.poll(() => player.paintedBoard()).toBe(end.board);
  expect(player.errors).toEqual([]);
  expect(elsewhere).toEqual([]);
});

test("keys, buttons and swipes within one frame keep their order", async ({ player }) => {
  await player.open("?seed=7");
  await player.play("DL");
  await player.expectBoard(replay("--seed", "7", "--moves", "DL").board);
  await player.button("Undo").evaluate((undo) => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
    const point = (type, clientX) =>
      undo.dispatchEvent(new PointerEvent(type, { clientX, clientY: 300, bubbles: true }));
    press("ArrowUp");
    undo.click();
    press("ArrowRight");
    press("ArrowUp");
    point("pointerdown", 300);
    point("pointerup", 100);
    press("ArrowDown");
  });
  await player.expectBoard(replay("--seed", "7", "--moves", "DLRULD").board);
});

test("game over is announced, and a click starts a new game", async ({ player, page }) => {
  await player.open(`?seed=3&board=${LAST_MOVE}`);
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("status")).toHaveText(
    /Merged into 4\. New \d in row 1, column 4\. Score 4\. Game over/,
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.button("New game").click();
  await expect.poll(async () => (await player.board()).match(/[1-9]\d*/g).length).toBe(1);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(player.errors).toEqual([]);
});

test("Tab reaches the buttons and the grid, whose cells are read without moving", async ({
  player,
  page,
}) => {
  const board = "2 4 0/0 8 0/0 0 16";
  await player.open(`?board=${board}`);
  await page.keyboard.press("Tab");
  await expect(player.button("New game")).toBeFocused();
  for (let left = await page.getByRole("button").count(); left > 0; left--) await page.keyboard.press("Tab");
  for (const [key, text] of [
    ["ArrowRight", "4"],
    ["ArrowDown", "8"],
    ["ArrowLeft", "empty"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("[role=gridcell]:focus")).toHaveText(text);
  }
  expect(await player.board()).toBe(board);
  await page.keyboard.press("a");
  await expect.poll(() => player.board()).not.toBe(board);
});

test("the board says that arrows read it, and Esc or a click brings the sliding back", async ({
  player,
  page,
}) => {
  await player.open("?seed=7");
  let moves = "";
  for (const [leave, move] of [
    [() => page.keyboard.press("Escape"), "D"],
    [() => page.mouse.click(240, 500), "L"],
  ]) {
    await page.getByRole("gridcell").first().focus();
    await expect(page.getByText("Arrow keys now read the cells")).toBeInViewport({ ratio: 1 });
    await leave();
    await expect(page.getByText("Arrow keys now read the cells")).toBeHidden();
    await player.play(move);
    await player.expectBoard(replay("--seed", "7", "--moves", (moves += move)).board);
  }
});

test("the browser keeps its shortcuts, and arrows do not scroll", async ({ player, page }) => {
  await player.open("?seed=1");
  const isTaken = (init) =>
    !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }));
  for (const init of [
    { key: "F5" },
    { key: "Tab" },
    { key: "r", ctrlKey: true },
    { key: "+", metaKey: true },
    { key: "ArrowLeft", altKey: true },
  ]) {
    expect(await page.evaluate(isTaken, init)).toBe(false);
  }
  expect(await page.evaluate(isTaken, { key: "ArrowDown", code: "ArrowDown" })).toBe(true);
});

test("a bad option gets a message that stays text, and a normal game", async ({ player, page }) => {
  await player.open(`?seed=${encodeURIComponent("<img src=x>")}&size=5`);
  await expect(page.locator("#notice")).toContainText("seed: “<img src=x>” is not a whole number");
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("an idle page draws no frames on any screen, and a running clock only a few", async ({
  player,
  page,
}) => {
  await player.open("?seed=1");
  await page.evaluate(() => {
    const { canvas } = window.twenty48Host;
    const prepare = canvas.prepare;
    window.draws = 0;
    canvas.prepare = (...size) => (window.draws++, prepare(...size));
  });
  await player.play("UR");
  const drawsInTwoSeconds = async () => {
    const before = await page.evaluate("draws");
    await page.waitForTimeout(2000);
    return (await page.evaluate("draws")) - before;
  };
  await expect.poll(drawsInTwoSeconds).toBe(0);
  expect(await page.evaluate("draws")).toBeGreaterThan(0);

  await player.visit("Menu");
  const routes = [
    ["Daily game"],
    ["Size and rules"],
    ["Practice", "Set up a board"],
    ["History", "Import and backup"],
    ["Progress"],
    ["How to play"],
    ["Settings"],
    ["This game", "Share"],
  ];
  const expectRest = async (screen) => {
    await player.visit(screen);
    await expect.poll(drawsInTwoSeconds, { message: screen }).toBe(0);
  };
  for (const route of routes) {
    for (const screen of route) await expectRest(screen);
    await player.visit(...route.map(() => "Back"));
  }
  await player.visit("This game");
  await expectRest("Analyse");
  await player.visit("Back");
  await player.visit("Menu", "Settings", "Show", "Back", "Back");
  await player.play("LD");
  await expect(page.locator("#items")).toContainText(/0:\d\d/);
  const framesInTwoSeconds = () =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let frames = 0;
      window.requestAnimationFrame = (callback) => (frames++, request(callback));
      await new Promise((resolve) => setTimeout(resolve, 2000));
      window.requestAnimationFrame = request;
      return frames;
    });
  await expect.poll(framesInTwoSeconds).toBeLessThan(16);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("swipes move from anywhere, and the game follows rotation", async ({ player, page }) => {
    await player.open("?seed=5");
    await player.swipe([300, 820], [-150, 10]);
    await player.swipe([200, 30], [5, 200]);
    await player.swipe([100, 500], [120, -20]);
    await player.swipe([200, 600], [0, -90]);
    const { board } = replay("--seed", "5", "--moves", "LDRU");
    await player.expectBoard(board);
    expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(() => page.locator("canvas").evaluate((c) => [c.width, c.height])).toEqual([1688, 780]);
    await expect.poll(() => player.paintedBoard()).toBe(board);
    expect(player.errors).toEqual([]);
  });
});

test.describe("at a pixel ratio of 4", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 4 });

  test("the canvas has every pixel of the screen", async ({ player, page }) => {
    await player.open("?seed=5");
    expect(await page.locator("canvas").evaluate((c) => [c.width, c.height])).toEqual([1280, 2272]);
    await expect.poll(() => player.paintedBoard()).toBe(replay("--seed", "5", "--moves", "").board);
  });
});

test("a player who can only click turns the arrows on, and finds the board in its place after a reload", async ({
  player,
  page,
}) => {
  await player.open("?seed=7&size=5");
  await player.visit("Menu", "How to play", "Arrows on the screen: Show", "Back", "Back");
  for (const name of ["Slide left", "Slide down"]) await page.mouse.click(...(await player.centreOf(name)));
  await player.expectBoard(replay("--seed", "7", "--size", "5", "--moves", "LD").board);
  await player.reload();
  const drawn = await page.locator("#grid").boundingBox();
  const expected = await page.locator("#loading-board").evaluate(({ style }) => parseFloat(style.top));
  expect(Math.abs(drawn.y - expected)).toBeLessThanOrEqual(1);
});
