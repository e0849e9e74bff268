// Assembles the static site: `node package.js BOUND OUT`, where BOUND holds wasm-bindgen's output
// and Cargo's report of the build.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";

const root = fileURLToPath(new URL("../..", import.meta.url));
const [bound, out] = process.argv.slice(2);

/** @type {(...parts: string[]) => Buffer} */
const read = (...parts) => fs.readFileSync(path.resolve(root, ...parts));

/** @type {(...contents: (Buffer | string)[]) => string} */
const digest = (...contents) =>
  contents
    .reduce((hash, content) => hash.update(content), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/**
 * Brotli at its best takes a minute on the wasm, so results are kept until their input changes.
 * @param {string} name
 * @param {Buffer} content
 * @returns {{gz: Buffer, br: Buffer}}
 */
function pack(name, content) {
  const kept = path.resolve(bound, "packed", name);
  const keptBrotli = path.join(kept, digest(content));
  if (!fs.existsSync(keptBrotli)) {
    const params = { [zlib.constants.BROTLI_PARAM_LGWIN]: 24 };
    const packed = zlib.brotliCompressSync(content, { params });
    fs.rmSync(kept, { recursive: true, force: true });
    fs.mkdirSync(kept, { recursive: true });
    fs.writeFileSync(keptBrotli, packed);
  }
  return { gz: zlib.gzipSync(content, { level: 9 }), br: fs.readFileSync(keptBrotli) };
}

/**
 * Writes a file, with compressed copies beside it.
 * @param {string} name
 * @param {Buffer} content
 * @returns {{raw: number, gz: number, br: number}}
 */
function write(name, content) {
  const file = path.join(out, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
  const raw = content.length;
  if (name.endsWith(".png")) return { raw, gz: raw, br: raw };
  const { gz, br } = pack(path.basename(name), content);
  fs.writeFileSync(`${file}.gz`, gz);
  fs.writeFileSync(`${file}.br`, br);
  return { raw, gz: gz.length, br: br.length };
}

/**
 * The Rust build script has formatted the messages, with the parser that the game uses.
 * @returns {Record<string, string>}
 */
function readWords() {
  const reports = read(path.resolve(bound, "cargo.jsonl")).toString().trim().split("\n");
  const files = reports
    .flatMap((line) => JSON.parse(line).out_dir ?? [])
    .map((folder) => path.join(folder, "page-text.json"));
  return JSON.parse(read(files.find(fs.existsSync) ?? "page-text.json").toString());
}
const words = readWords();
const pageWords = Object.entries(words)
  .filter(([key]) => key.startsWith("web-"))
  .map(([key, text]) => [key.slice("web-".length), text]);
const layout = JSON.parse(read("assets/layout.json").toString());
/** @type {(name: string) => any} */
const readTheme = (name) => JSON.parse(read(`assets/themes/${name}.json`).toString());
const theme = readTheme("light");

/** @type {(name: string) => string} */
function variables(name) {
  const { page, ink, surface, accent, board, cell } = readTheme(name);
  return `--page: ${page}; --ink: ${ink}; --surface: ${surface.fill}; --accent: ${accent.fill};
    --accent-ink: ${accent.ink}; --board: ${board}; --cell: ${cell};`;
}
const colours = [
  `:root { ${variables("light")} }`,
  `@media (prefers-color-scheme: dark) { :root { ${variables("dark")} } }`,
  `@media (prefers-contrast: more) { :root { ${variables("high-contrast")} } }`,
  ...["light", "dark", "high-contrast"].map((name) => `:root[data-theme="${name}"] { ${variables(name)} }`),
].join("\n");

const scripts = fs
  .readdirSync(path.join(root, "web/page"))
  .filter((name) => name.endsWith(".js") && name !== "first.js");
const firstScript = read("web/page/first.js").toString();
/** @type {Record<string, Buffer>} */
const files = {
  ...Object.fromEntries(scripts.map((name) => [name, read("web/page", name)])),
  "game.js": read(path.resolve(bound, "game.js")),
  "coach-worker.js": read("web/workers/coach-worker.js"),
  "coach-bindings.js": read(path.resolve(bound, "coach.js")),
  "icon-192.png": read("assets/icons/icon-192.png"),
  "icon-512.png": read("assets/icons/icon-512.png"),
};
const [game, coach] = ["game", "coach"].map((name) => read(path.resolve(bound, `${name}_bg.wasm`)));
const template = read("web/page/index.html").toString();
const style = colours + read("web/page/style.css");
const worker = read("web/workers/service-worker.js");
const folder = `build-${digest(game, coach, template, style, worker, firstScript, JSON.stringify([words, layout]), ...Object.values(files))}`;

fs.rmSync(out, { recursive: true, force: true });
const wasmBytes = {
  "game.wasm": write(`${folder}/game.wasm`, game),
  "coach.wasm": write(`${folder}/coach.wasm`, coach),
};

const manifest = {
  name: words["window-title"],
  short_name: words.title,
  description: words["web-description"],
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
const entries = ["index.html", "manifest.webmanifest"];
const build = {
  folder,
  files: [...Object.keys(files), ...entries],
  wasmBytes,
  words: Object.fromEntries(pageWords),
  layout,
};
/** @type {Record<string, string>} */
const slots = {
  folder,
  style,
  "first-script": firstScript,
  "page-colour": theme.page,
  preloads: scripts.map((name) => `<link rel="modulepreload" href="${folder}/${name}" />`).join(""),
  build: JSON.stringify(build).replaceAll("<", "\\u003c"),
};
/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
files["index.html"] = Buffer.from(
  template.replace(/\{\{([\w-]+)\}\}/g, (_, key) => slots[key] ?? escaped(words[key])),
);
files["manifest.webmanifest"] = Buffer.from(JSON.stringify(manifest));

const sizes = [
  ...Object.values(wasmBytes),
  write("service-worker.js", worker),
  ...Object.entries(files).map(([name, content]) => write(`${folder}/${name}`, content)),
  ...entries.map((name) => write(name, files[name])),
];
/** @type {(form: "raw" | "gz" | "br") => string} */
const total = (form) => (sizes.reduce((sum, size) => sum + size[form], 0) / 1e6).toFixed(3);
console.log(`${out}: ${total("br")} MB with Brotli, ${total("gz")} MB with gzip, ${total("raw")} MB raw`);
