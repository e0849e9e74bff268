import { PHONE, expect, replay, test } from "./fixtures.js";

const after = (moves) => replay("--seed", "5", "--moves", moves).board;

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a double tap is one action", async ({ player, page }) => {
    const doubleTap = async (name) => {
      // A panel is still growing when its buttons first appear.
      await player.button(name).click({ trial: true });
      const at = await player.centreOf(name);
      await player.touch([[at], [], [at], []], 125);
    };
    const start = "1024 1024 0/0 0 0/0 0 0";
    await player.open(`?seed=1&board=${start}`);
    await player.play("L");
    await doubleTap("Keep going");
    await expect(player.button("Hint")).toBeAttached();
    await player.expectBoard(replay("--seed", "1", "--board", start, "--moves", "L").board);

    await page.keyboard.press("p");
    await doubleTap("Stop");
    await expect(player.button("Hint")).toBeAttached();
    expect(await player.board()).toContain("2048");

    await doubleTap("Menu");
    await expect(player.heading("Menu")).toBeAttached();
  });

  test("a flick across a button slides, a pinch does nothing, and two fingers swipe once", async ({
    player,
  }) => {
    await player.open("?seed=5");
    const together = (first, second) =>
      player.touch([
        ...[0, 0.2, 0.6, 1].map((share) => [
          [140 + first * share, 600],
          [250 + second * share, 610],
        ]),
        [],
      ]);
    await together(-70, 70);
    await together(40, -40);
    await together(-90, -90);
    await player.swipe(await player.centreOf("New game"), [24, 0]);
    await player.expectBoard(after("LR"));
  });
});

/** Plugs in a pad, and holds each of its controls in turn. */
function usePad(page, { mapping, axes, holds }) {
  return page.evaluate(
    async ({ mapping, axes, holds }) => {
      const pad = { index: 0, mapping, axes, buttons: Array.from({ length: 17 }, () => ({ value: 0 })) };
      navigator.getGamepads = () => [pad, null];
      dispatchEvent(new Event("gamepadconnected"));
      for (const { button, axis, value } of holds) {
        for (const now of [0, value, value, 0]) {
          if (axis === undefined) pad.buttons[button].value = now;
          else pad.axes[axis] = now;
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        }
      }
    },
    { mapping, axes, holds },
  );
}

const STANDARD = {
  mapping: "standard",
  axes: [0, 0, 0, 0],
  holds: [
    { button: 14, value: 1 },
    { axis: 1, value: 0.9 },
    { axis: 0, value: 0.9 },
  ],
};

test("a gamepad moves once for each push, and not while another window has the focus", async ({
  player,
  page,
}) => {
  await player.open("?seed=5");
  await usePad(page, STANDARD);
  await player.expectBoard(after("LDR"));
  await page.evaluate(() => (document.hasFocus = () => false));
  await usePad(page, STANDARD);
  await player.play("U");
  await player.expectBoard(after("LDRU"));
});

test("a pad with a layout of its own steers by its stick, and its resting triggers do nothing", async ({
  player,
  page,
}) => {
  await player.open("?seed=5");
  await usePad(page, {
    mapping: "",
    axes: [0, 0, -1, -1],
    holds: [
      { button: 14, value: 1 },
      { axis: 1, value: 0.9 },
    ],
  });
  await player.expectBoard(after("D"));
});
