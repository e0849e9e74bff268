// A host that serves the real build from a sub-folder, and a player at the page.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import http2 from "node:http2";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";

import { answer } from "../tools/static-files.js";

export { expect };
export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = path.join(root, "web/dist");
export const ARROWS = { L: "ArrowLeft", R: "ArrowRight", U: "ArrowUp", D: "ArrowDown" };
export const TRAP = "0 512 256 1024/2048 4 2 4/32 32 64 128/4096 8 16 8";
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const SUB_FOLDER = "/games/2048/";

/** Runs the native binary that `cargo build` or `cargo test` left. */
export function native(...args) {
  const binary = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/twenty48");
  return execFileSync(binary, args).toString();
}

export const replay = (...args) => JSON.parse(native("replay", "--json", ...args));

export const isWasm = ({ name, request }) => name.includes("game.wasm") && request.method === "GET";
export const keptOffline = (page) => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL ?? "");

export function seededMoves(count, seed) {
  return Array.from({ length: count }, () => "LRUD"[(seed = (seed * 48271) % 2147483647) % 4]).join("");
}

export const after = (moves) => replay("--seed", "7", "--size", "5", "--moves", moves).board;
export const MOVES = seededMoves(40, 3);

export async function startPlaying(player) {
  await player.open("?seed=7&size=5");
  await player.play(MOVES);
  await player.expectBoard(after(MOVES));
}

export const oldBuild = () => fs.readdirSync(dist).find((name) => name.startsWith("build-"));

/** A copy of the site whose build has another name, as after a release. */
export function nextBuild(info) {
  const [next, old] = [info.outputPath("next"), oldBuild()];
  fs.cpSync(dist, next, { recursive: true });
  fs.renameSync(path.join(next, old), path.join(next, "build-next"));
  for (const file of ["index.html", "manifest.webmanifest"].flatMap((name) => [name, `build-next/${name}`])) {
    fs.writeFileSync(
      path.join(next, file),
      fs.readFileSync(path.join(next, file), "utf8").replaceAll(old, "build-next"),
    );
  }
  return next;
}

/** Serves on loopback until `use` is done with the server's port. Browsers speak HTTP/2 only over TLS. */
async function serve(isHttp2, listener, use) {
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=127.0.0.1".split(" ");
  const pem = isHttp2 && execFileSync("openssl", request, { stdio: "pipe" });
  const server = pem
    ? http2.createSecureServer({ key: pem, cert: pem }, listener)
    : http.createServer(listener);
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  await use(server.address().port);
  sockets.forEach((socket) => socket.destroy());
  server.close();
}

export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async open(suffix = "") {
    await this.page.goto(this.site.url + suffix);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator("#loading")).toBeHidden();
    await expect(this.page.locator("#failure")).toBeHidden();
  }

  /** In the command line's notation. */
  board() {
    const read = (rows) =>
      rows.map((row) => [...row.children].map((cell) => parseInt(cell.textContent) || 0).join(" "));
    return this.page
      .locator("[role=grid] [role=row]")
      .evaluateAll(read)
      .then((rows) => rows.join("/"));
  }

  expectBoard(board) {
    return expect.poll(() => this.board()).toBe(board);
  }

  /** Sends every key without waiting for the page to take the one before. */
  async play(moves) {
    const session = await this.page.context().newCDPSession(this.page);
    const events = [...moves].flatMap((move) =>
      ["rawKeyDown", "keyUp"].map((type) => ({ type, key: ARROWS[move], code: ARROWS[move] })),
    );
    await Promise.all(events.map((event) => session.send("Input.dispatchKeyEvent", event)));
  }

  swipe([x, y], [dx, dy]) {
    return this.touch([...[0, 0.3, 0.6, 1].map((share) => [[x + dx * share, y + dy * share]]), []]);
  }

  /** Each step is a list of the fingers that are down, and comes this long after the one before. */
  async touch(steps, millisApart = 16) {
    const [session, start] = [await this.page.context().newCDPSession(this.page), Date.now()];
    for (const [index, fingers] of steps.entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type: fingers.length === 0 ? "touchEnd" : steps[index - 1]?.length ? "touchMove" : "touchStart",
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        timestamp: (start + index * millisApart) / 1000,
      });
      // The game draws a frame between any two steps, as it would on a phone.
      await this.page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    }
  }

  /** A key with any marking, at any position. */
  async type(code, key) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ["rawKeyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, code, key });
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: true });
  }

  async centreOf(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  blockStorage() {
    return this.page.addInitScript(() => {
      for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied", "SecurityError");
          },
        });
      }
    });
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  /** Presses buttons in turn as a screen reader does, which needs no scrolling. */
  async visit(...names) {
    for (const name of names) await this.button(name).first().dispatchEvent("click");
  }

  /** The board that the canvas's pixels show, judged by each cell's colour. */
  async paintedBoard(themeName = "light") {
    const theme = JSON.parse(fs.readFileSync(path.join(root, `assets/themes/${themeName}.json`)));
    const fills = [theme.cell, ...theme.tiles.map((tile) => tile.fill)];
    const image = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    const rows = await this.page.getByRole("row").count();
    const columns = (await this.page.getByRole("gridcell").count()) / rows;
    const box = await this.page.getByRole("grid").boundingBox();
    const valueAt = (x, y) => {
      const [left, top] = [
        box.x + (box.width * (x + 0.5)) / columns,
        box.y + (box.height * (y + 0.22)) / rows,
      ];
      const start = (Math.round(top) * image.width + Math.round(left)) * 4;
      const matches = (fill) =>
        Buffer.from(fill.slice(1), "hex").every((v, i) => Math.abs(v - image.data[start + i]) < 5);
      const exponent = fills.findIndex(matches);
      return exponent && 2 ** exponent;
    };
    const line = (length) => [...Array(length).keys()];
    return line(rows)
      .map((y) =>
        line(columns)
          .map((x) => valueAt(x, y))
          .join(" "),
      )
      .join("/");
  }
}

export const test = base.extend({
  isHttp2: [false, { option: true }],

  /** Compresses nothing unless told to. `intercept` may answer a request in its own way. */
  site: async ({ isHttp2 }, use) => {
    const site = { folder: dist, brotli: false, requests: [], intercept: () => false };
    const listener = (request, response) => {
      const urlPath = request.url.split("?")[0];
      site.requests.push(`${request.method} ${urlPath}`);
      const name = urlPath.startsWith(SUB_FOLDER) ? urlPath.slice(SUB_FOLDER.length) : "outside";
      const { status, headers, body } = answer(site.folder, name, site.brotli);
      if (site.intercept({ name, request, response, headers, body })) return;
      response.writeHead(status, headers).end(body);
    };
    await serve(isHttp2, listener, (port) => {
      site.url = `${isHttp2 ? "https" : "http"}://127.0.0.1:${port}${SUB_FOLDER}`;
      return use(site);
    });
  },

  /** Opens a page of another site, with the game in a frame that has these attributes. Gives the frame's player. */
  portal: async ({ page, site }, use) => {
    let html = "";
    const listener = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(html);
    await serve(false, listener, (port) =>
      use(async (attributes = "", host = "localhost") => {
        html = `<!doctype html><iframe src="${site.url}" width=400 height=650 ${attributes}></iframe>`;
        await page.goto(`http://${host}:${port}/`);
        return new Player(page.frames()[1], site);
      }),
    );
  },

  player: async ({ page, site }, use) => {
    const player = new Player(page, site);
    player.errors = [];
    page.on("console", (message) => message.type() === "error" && player.errors.push(message.text()));
    page.on("pageerror", (error) => player.errors.push(String(error)));
    await use(player);
  },
});
