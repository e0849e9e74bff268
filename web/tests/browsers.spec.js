// Firefox and WebKit, through WebDriver. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import net from "node:net";

import { after, expect, MOVES, test as base } from "./fixtures.js";

const KEYS = { L: "\uE012", U: "\uE013", R: "\uE014", D: "\uE015", Escape: "\uE00C" };
const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
        prefs: { "intl.accept_languages": "en" },
      },
    },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = net.createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

class Session {
  constructor(port) {
    this.address = `http://127.0.0.1:${port}`;
  }

  async call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (
      await fetch(this.address + path, {
        method,
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  run(script, ...args) {
    return this.call("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async open(url) {
    await this.call("/url", { url });
    await this.ready();
  }

  async ready() {
    const state = () => document.querySelector("#loading[hidden], #failure:not([hidden])")?.id;
    await expect.poll(() => this.run(state), { timeout: 60_000 }).toBe("loading");
  }

  press(keys) {
    const actions = keys.flatMap((key) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
    );
    return this.call("/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  async click(label) {
    const find = (name) => {
      const button = [...document.querySelectorAll("#items button")].find((it) =>
        it.textContent.includes(name),
      );
      const box = button?.getBoundingClientRect();
      return box?.width
        ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
        : null;
    };
    await expect.poll(() => this.run(find, label)).not.toBeNull();
    // A press this soon after a screen opened would count as the second of a double click.
    const actions = [
      { type: "pause", duration: 600 },
      { type: "pointerMove", ...(await this.run(find, label)) },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    await this.call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  expectBoard(board) {
    const read = () =>
      [...document.querySelectorAll("[role=row]")]
        .map((row) => [...row.children].map((cell) => parseInt(cell.textContent) || 0).join(" "))
        .join("/");
    return expect.poll(() => this.run(read)).toBe(board);
  }

  expectText(text) {
    return expect.poll(() => this.run(() => document.getElementById("narration").textContent)).toMatch(text);
  }
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern
    session: async ({}, use) => {
      const port = await freePort();
      const command = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", driver, `--port=${port}`];
      const env = { ...process.env, LANGUAGE: "en" };
      const group = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env });
      const session = new Session(port);
      try {
        await expect.poll(() => session.call("/status").then(Boolean, () => false)).toBe(true);
        const { sessionId } = await session.call("/session", { capabilities: { alwaysMatch: capabilities } });
        session.address += `/session/${sessionId}`;
        await use(session);
        await session.call("", undefined, "DELETE");
      } finally {
        if (group.exitCode === null) process.kill(-group.pid);
      }
    },
  });

  test(`${name} plays, takes a hint, copies a link and reloads`, async ({ session, site }, info) => {
    await session.open(`${site.url}?seed=7&size=5`);
    await session.press([...MOVES]);
    await session.expectBoard(after(MOVES));
    await session.press(["c"]);
    await session.expectText(/Slide \w+: it /);
    await session.press(["Escape"]);
    await session.click("This game");
    await session.click("Share");
    await session.click("Copy code");
    await session.expectText(/Copied/);

    await session.call("/refresh", {});
    await session.ready();
    await session.expectBoard(after(MOVES));
    await session.open(`${site.url}?lang=ja`);
    await session.expectText(/スコア/);
    const picture = Buffer.from(await session.call("/screenshot"), "base64");
    await info.attach("screen", { body: picture, contentType: "image/png" });

    const unpacksBrotli = await session.run(() => {
      try {
        return Boolean(new DecompressionStream("brotli"));
      } catch {
        return false;
      }
    });
    // CI has to run the Brotli branch somewhere.
    if (name === "Firefox") expect(unpacksBrotli).toBe(true);
    const packed = site.requests.filter((line) => /^GET .*game\.wasm/.test(line));
    expect(packed[0]).toMatch(unpacksBrotli ? /\.br$/ : /\.gz$/);
    expect(packed.filter((line) => !line.endsWith(unpacksBrotli ? ".br" : ".gz"))).toEqual([]);
  });
}
