// Assembles the static site: `node package.js BOUND OUT PROFILE`, where BOUND holds wasm-bindgen's output,
// Cargo's report of the build and, unless the build is a quick one, the crates' licence notices.

/** @import { Language } from "./languages.js" */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import * as esbuild from "esbuild";

import { writeCompressed } from "./compress.js";
import { fontLicences, packLanguages } from "./languages.js";

/** `isTooOld` in `page/first.js` tells these from their forerunners. */
const OLDEST_BROWSERS = ["Chrome 104", "Edge 104", "Firefox 113", "Safari 16.4"];
/** The coach's worker asks for these when it first needs them. They are listed by their folder in `assets`. */
const TABLES = {
  engine: ["2x4.book", "2x4.weights", "3x3.book", "3x3.weights", "3x4.neural", "3x4.weights", "4x4.neural"],
  coach: ["3x4.club", "3x4.expert", "3x4.quick", "4x4.expert", "4x4.quick"],
};
const TABLE_FILES = Object.values(TABLES).flat();
const THEMES = ["light", "dark", "high-contrast"];

const root = fileURLToPath(new URL("../..", import.meta.url));
const [bound, out] = process.argv.slice(2, 4).map((folder) => path.resolve(folder));
const isQuick = process.argv[4] === "web-quick";

/** @type {(...parts: string[]) => Buffer} */
const read = (...parts) => fs.readFileSync(path.resolve(root, ...parts));
/** @type {(...parts: string[]) => any} */
const readJson = (...parts) => JSON.parse(read(...parts).toString());
/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
/** @type {(name: string, content: Buffer) => import("./compress.js").Sizes} */
const write = (name, content) => writeCompressed(path.join(out, name), content, isQuick);
/** @type {<A, B>(object: Record<string, A>, change: (value: A, key: string) => B) => Record<string, B>} */
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** @returns {string} Where the Rust build script left the messages, which it has checked and formatted. */
function findGenerated() {
  const reports = read(bound, "cargo.jsonl").toString().trim().split("\n");
  return reports
    .flatMap((line) => JSON.parse(line).out_dir ?? [])
    .find((folder) => fs.existsSync(path.join(folder, "site-languages.json")));
}

/**
 * One script for each request, since a return visit waits for them one level of imports at a time.
 * @param {string} entry
 * @param {Record<string, string>} constants
 * @returns {Buffer}
 */
function bundle(entry, constants = {}) {
  const { outputFiles } = esbuild.buildSync({
    entryPoints: [path.join(root, entry)],
    alias: { "game-bindings": path.join(bound, "game.js"), "coach-bindings": path.join(bound, "coach.js") },
    // The bindings use it only to find a wasm that they are not given.
    define: { "import.meta.url": "location.href", ...mapValues(constants, (text) => JSON.stringify(text)) },
    target: OLDEST_BROWSERS.map((browser) => browser.replace(" ", "").toLowerCase()),
    bundle: true,
    minify: true,
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

/** @type {(name: string) => string} */
function variables(name) {
  const { page, ink, surface, accent, board, cell, tiles } = readJson(`assets/themes/${name}.json`);
  /** @type {(tile: {fill: string, ink: string}, index: number) => string} */
  const ofTile = ({ fill, ink }, index) => `--fill-${index + 1}: ${fill}; --ink-${index + 1}: ${ink};`;
  return `--page: ${page}; --ink: ${ink}; --surface: ${surface.fill}; --accent: ${accent.fill};
    --accent-ink: ${accent.ink}; --board: ${board}; --cell: ${cell}; ${tiles.map(ofTile).join("")}`;
}
const style = [
  `:root { ${variables("light")} }`,
  `@media (prefers-color-scheme: dark) { :root { ${variables("dark")} } }`,
  `@media (prefers-contrast: more) { :root { ${variables("high-contrast")} } }`,
  ...THEMES.map((name) => `:root[data-theme="${name}"] { ${variables(name)} }`),
  read("web/page/style.css"),
].join("\n");
const theme = readJson("assets/themes/light.json");

const generated = findGenerated();
/** @type {Language[]} */
const languages = readJson(generated, "site-languages.json");
const english = languages[0].words;
const packs = await packLanguages(languages, generated);
/** @type {(language: Language) => [string, Record<string, string>]} */
function pageWords({ tag, words }) {
  const ofPage = Object.entries(words).filter(([key]) => /^web-(?!description|no-script)|^board$/.test(key));
  return [tag, Object.fromEntries(ofPage.map(([key, text]) => [key.replace("web-", ""), text]))];
}

/** @type {Record<string, Buffer>} What `page/download.js` fetches. */
const downloads = {
  "game.wasm": read(bound, "game_bg.wasm"),
  "coach.wasm": read(bound, "coach_bg.wasm"),
  ...Object.fromEntries(
    Object.entries(TABLES).flatMap(([folder, names]) =>
      names.map((name) => [name, read("assets", folder, name)]),
    ),
  ),
  ...Object.fromEntries(Object.entries(packs).map(([name, parts]) => [`${name}.pack`, Buffer.concat(parts)])),
};
/** @type {Record<string, Buffer>} */
const files = {
  "page.js": bundle("web/page/main.js", {
    COACH_WORKER_SOURCE: bundle("web/workers/coach-worker.js").toString(),
  }),
  "icon-192.png": read("assets/icons/icon-192.png"),
  "icon-512.png": read("assets/icons/icon-512.png"),
};
const template = read("web/page/index.html").toString();
const worker = read("web/workers/service-worker.js");
/** @type {Record<string, string>} */
const slots = {
  style: esbuild.transformSync(style, { loader: "css", minify: true }).code,
  "first-script": esbuild.transformSync(read("web/page/first.js"), { target: "es5", minify: true }).code,
  "page-colour": theme.page,
  // With no script, nothing can choose among them.
  "no-script": languages
    .map(({ tag, words }) => `<p lang="${tag}">${escaped(words["web-no-script"])}</p>`)
    .join(""),
};
const facts = {
  packs: mapValues(packs, (parts) => parts.map((part) => part.length)),
  words: Object.fromEntries(languages.map(pageWords)),
  layout: readJson("assets/layout.json"),
  tileColours: theme.tiles.length,
  oldestBrowsers: OLDEST_BROWSERS.join(", "),
  site: process.env.TWENTY48_SITE?.match(/^https?:\/\/.+/)?.[0],
};
const contents = [...Object.values({ ...downloads, ...files }), JSON.stringify([slots, facts, english])];
/** @type {(parts: (string | Buffer)[]) => string} */
const digest = (parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
const folder = `build-${digest([template, worker, ...contents])}`;

fs.rmSync(out, { recursive: true, force: true });
const entries = ["index.html", "manifest.webmanifest"];
const build = {
  ...facts,
  folder,
  files: [...Object.keys(files), ...entries],
  downloads: mapValues(downloads, (content, name) => {
    // A table or a language keeps its address for as long as its content stays, so a release costs no new download.
    const path = name.endsWith(".wasm") ? `${folder}/${name}` : `data/${digest([content])}-${name}`;
    return { path, ...write(path, content), start: [...content.subarray(0, 4)] };
  }),
};
Object.assign(slots, { folder, build: JSON.stringify(build).replaceAll("<", "\\u003c") });
files["index.html"] = Buffer.from(
  template.replace(/\{\{([\w-]+)\}\}/g, (_, key) => slots[key] ?? escaped(english[key])),
);
const manifest = {
  name: english["window-title"],
  short_name: english.title,
  description: english["web-description"],
  start_url: ".",
  display: "standalone",
  background_color: theme.page,
  theme_color: theme.page,
  icons: [192, 512].map((side) => ({
    src: `${folder}/icon-${side}.png`,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose: "any maskable",
  })),
};
files["manifest.webmanifest"] = Buffer.from(JSON.stringify(manifest));

const ofFonts = fontLicences().map(({ name, text }) => `<h2>${name}</h2><pre>${escaped(text)}</pre>`);
const ofCrates = isQuick
  ? `<!doctype html><meta charset="utf-8"><main><p>${escaped(english["licences-not-here"])}</p></main>`
  : read(bound, "licences.html").toString();
write("licences.html", Buffer.from(ofCrates.split("</main>").join(`${ofFonts.join("")}</main>`)));

const firstVisit = [
  build.downloads["game.wasm"],
  build.downloads["coach.wasm"],
  write("service-worker.js", worker),
  ...Object.entries(files).map(([name, content]) => write(`${folder}/${name}`, content)),
  ...entries.map((name) => write(name, files[name])),
];
/** @type {(form: "raw" | "gz" | "br") => string} */
const total = (form) => (firstVisit.reduce((sum, size) => sum + size[form], 0) / 1e6).toFixed(3);
/** @type {(names: string[]) => string} */
const kilobytes = (names) =>
  names.map((name) => `${name} ${Math.ceil(build.downloads[name].br / 1000)}`).join(", ");
if (!isQuick) {
  console.log(
    `A first visit in English: ${total("br")} MB with Brotli, ${total("gz")} with gzip, ${total("raw")} raw`,
  );
  console.log(`Languages, in KB with Brotli: ${kilobytes(Object.keys(packs).map((name) => `${name}.pack`))}`);
  console.log(`The tables of the engine and the coach: ${kilobytes(TABLE_FILES)}`);
}
