import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export type Weight = "normal" | "bold";

/** What is used of an opentype.js font. The published types would bring in the whole DOM's. */
interface Font {
  readonly unitsPerEm: number;
  hasChar(char: string): boolean;
  charToGlyph(char: string): { readonly advanceWidth: number };
}

const require = createRequire(import.meta.url);

/** The one font of every picture, so that they look the same on any host. */
export const FONT_FAMILY = "DejaVu Sans Condensed";

/** The build copies the faces into dist/, so that the package need not bring their whole family. */
const FOLDER = import.meta.url.endsWith(".ts") ? "dejavu-fonts-ttf/ttf" : "../fonts";

export const fontFile = (weight: Weight) =>
  require.resolve(`${FOLDER}/DejaVuSansCondensed${weight === "bold" ? "-Bold" : ""}.ttf`);

const faces: Partial<Record<Weight, Font>> = {};

/** Loaded on first use, since many bots never draw a word. */
function face(weight: Weight): Font {
  const opentype: { parse(file: Buffer, options: object): Font } = require("opentype.js");
  faces[weight] ??= opentype.parse(readFileSync(fontFile(weight)), { lowMemory: true });
  return faces[weight];
}

/** Controls, some of which XML forbids, and accents stacked into the next line. */
const UNRULY = /[\p{C}\u2028\u2029]|\p{M}{3}/u;

/** False for Chinese, Japanese, Korean and most emoji, among others. */
export function canDraw(words: string): boolean {
  const [normal, bold] = [face("normal"), face("bold")];
  return !UNRULY.test(words) && [...words].every((c) => normal.hasChar(c) && bold.hasChar(c));
}

/** In ems, without kerning. */
export function drawnWidth(words: string, weight: Weight): number {
  const font = face(weight);
  const units = [...words].reduce((sum, c) => sum + font.charToGlyph(c).advanceWidth, 0);
  return units / font.unitsPerEm;
}
