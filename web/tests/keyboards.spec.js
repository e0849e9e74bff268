import { expect, replay, test, TRAP } from "./fixtures.js";

test("a Russian layout works by position", async ({ player, page }) => {
  await player.open("?seed=7");
  for (const [code, key] of [
    ["KeyJ", "о"],
    ["KeyH", "р"],
    ["KeyK", "л"],
    ["KeyU", "г"],
    ["KeyM", "ь"],
  ])
    await player.type(code, key);
  await expect(page.locator("#notice")).toHaveText("Sound is off.");
  await player.expectBoard(replay("--seed", "7", "--moves", "DL").board);
});

test("Help names the keys of a French layout", async ({ player, page }) => {
  await page.addInitScript(() => {
    const french = { KeyW: "z", KeyA: "q", KeyS: "s", KeyD: "d", KeyZ: "w", KeyQ: "a" };
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(french));
  });
  await player.open();
  await expect(page.getByText("the arrow keys or ZQSD")).toBeAttached();
  await player.visit("Menu", "How to play");
  await expect(page.getByText("Slide up: up arrow, Z, K")).toBeAttached();
  await expect(page.getByText("Undo: U, Backspace")).toBeAttached();
});

test("a new key gets a true name, or a reason", async ({ player, page }) => {
  await player.open();
  await player.visit("Menu", "Settings", "Keys", "Undo");
  for (const [code, key, name] of [
    ["KeyX", "ч", "X"],
    ["Minus", "ß", "ß"],
    ["F2", "F2", "F2"],
  ]) {
    await player.visit("Add a key");
    await player.type(code, key);
    await expect(page.getByRole("button", { name: `Remove ${name}`, exact: true })).toBeAttached();
  }
  await player.visit("Add a key");
  for (const [code, key, reason] of [
    ["BracketLeft", "Dead", "only adds an accent"],
    ["F6", "F6", "browser keeps that key"],
  ]) {
    await player.type(code, key);
    await expect(page.locator("#notice")).toContainText(reason);
  }
});

test("the focus stays through a review, a replay's slider and the removal of a last key", async ({
  player,
  page,
}) => {
  await player.open(`?seed=1&board=${TRAP}`);
  await player.play("U");
  await player.button("Show me").press("Enter");
  await expect(page.getByRole("status")).toContainText("Turning point");
  await expect(player.heading("Move 1 of 1")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.button("Show me")).toBeFocused();

  await page.keyboard.press("Enter");
  await expect(page.getByRole("slider")).toHaveValue("0");
  await page.getByRole("slider").press("ArrowRight");
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expect(page.getByRole("slider")).toBeFocused();
  await page.keyboard.press("Escape");

  for (const name of ["Menu", "Settings", "Keys", "Mute: M", "Remove M"])
    await player.button(name).press("Enter");
  await expect(player.button("Add a key")).toBeFocused();
});

test("How to play takes the focus and scrolls, and autoplay is announced", async ({ player, page }) => {
  await player.open();
  for (const said of ["The coach plays.", "The coach has stopped."]) {
    await page.keyboard.press("p");
    await expect(page.getByRole("status")).toContainText(said);
  }
  for (const name of ["Menu", "How to play"]) await player.button(name).press("Enter");
  await expect(player.heading("How to play")).toBeAttached();
  await expect(player.button("Hide")).toBeFocused();
  const body = () => page.screenshot({ clip: { x: 0, y: 100, width: 440, height: 300 } });
  const top = await body();
  await page.keyboard.press("PageDown");
  await expect.poll(async () => top.equals(await body())).toBe(false);
});
