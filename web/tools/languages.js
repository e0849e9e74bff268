// Packs each language for the site: its text, and then two weights of each font that it needs.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { Blob, Face } from "harfbuzzjs";
import subsetFont from "subset-font";

/**
 * What `build/site.rs` wrote.
 * @typedef {object} Language
 * @property {string} tag
 * @property {string} source
 * @property {Record<string, string>} words Every message with no arguments, formatted.
 * @property {boolean} hasOwnCut Whether it needs more of Noto Sans than every visitor has.
 * @property {string} foreignLetters Those that Noto Sans lacks.
 */

/** @type {Record<string, string | undefined>} The Noto Sans for each language of another script. */
const SCRIPTS = { "zh-Hans": "SC", ja: "JP", ko: "KR" };

/** @type {(script: string, file: string) => Buffer} */
function readFontFile(script, file) {
  const folder = `../node_modules/@expo-google-fonts/noto-sans-${script.toLowerCase()}/`;
  return fs.readFileSync(fileURLToPath(new URL(folder + file, import.meta.url)));
}

/**
 * @param {string} tag
 * @param {string} letters
 * @returns {Promise<Buffer[]>}
 */
async function cutFonts(tag, letters) {
  const script = SCRIPTS[tag];
  if (!letters) return [];
  if (!script) throw new Error(`${tag}.ftl needs a font for ${letters}: add one to web/tools/languages.js`);
  const fonts = [];
  for (const weight of ["400Regular", "700Bold"]) {
    const whole = readFontFile(script, `${weight}/NotoSans${script}_${weight}.ttf`);
    const cut = await subsetFont(whole, letters, { targetFormat: "sfnt", noLayoutClosure: true });
    const found = new Set(new Face(new Blob(cut)).collectUnicodes());
    const missing = [...letters].filter((letter) => !found.has(letter.codePointAt(0) ?? 0));
    if (missing.length > 0) throw new Error(`${tag}.ftl needs ${missing}, which Noto Sans ${script} lacks`);
    fonts.push(cut);
  }
  return fonts;
}

/**
 * @param {Language[]} languages English first, which the game has built in.
 * @param {string} generated The build script's folder.
 * @returns {Promise<Record<string, Buffer[]>>} The parts of each pack.
 */
export async function packLanguages(languages, generated) {
  /** @type {Record<string, Buffer[]>} */
  const packs = { names: [Buffer.alloc(0)] };
  for (const { tag, source, words, hasOwnCut, foreignLetters } of languages.slice(1)) {
    const ownCut = (hasOwnCut ? ["regular", "bold"] : []).map((weight) =>
      fs.readFileSync(path.join(generated, `${tag}-${weight}.ttf`)),
    );
    packs[tag] = [Buffer.from(source), ...ownCut, ...(await cutFonts(tag, foreignLetters))];
    const inName = [...words["language-name"]].filter((letter) => foreignLetters.includes(letter));
    packs.names.push(...(await cutFonts(tag, inName.join(""))));
  }
  return packs;
}

/** @returns {{name: string, text: string}[]} */
export function fontLicences() {
  return Object.values(SCRIPTS).map((script = "") => ({
    name: `Noto Sans ${script}`,
    text: readFontFile(script, "LICENSE_FONT").toString(),
  }));
}
