import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export type Weight = "normal" | "bold";

/** What is used of an opentype.js font. The published types would bring in the whole DOM's. */
interface Font {
  readonly unitsPerEm: number;
  readonly tables: { readonly cmap: { readonly glyphIndexMap: Record<number, number> } };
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

/** All that is kept of a face, since a parsed one takes 3 MB. */
interface Face {
  readonly unitsPerEm: number;
  readonly widths: ReadonlyMap<string, number>;
}

function readFace(weight: Weight): Face {
  const opentype: { parse(file: Buffer, options: object): Font } = require("opentype.js");
  const font = opentype.parse(readFileSync(fontFile(weight)), { lowMemory: true });
  const widths = new Map<string, number>();
  for (const code of Object.keys(font.tables.cmap.glyphIndexMap).map(Number)) {
    const char = String.fromCodePoint(code);
    if (font.hasChar(char)) widths.set(char, font.charToGlyph(char).advanceWidth);
  }
  return { unitsPerEm: font.unitsPerEm, widths };
}

const faces: Partial<Record<Weight, Face>> = {};

/** Loaded on first use, since many bots never draw a word. */
function face(weight: Weight): Face {
  faces[weight] ??= readFace(weight);
  return faces[weight];
}

/** Controls, some of which XML forbids, and accents stacked into the next line. */
const UNRULY = /[\p{C}\u2028\u2029]|\p{M}{3}/u;

/** False for Chinese, Japanese, Korean and most emoji, among others. */
export function canDraw(words: string): boolean {
  const [normal, bold] = [face("normal").widths, face("bold").widths];
  return !UNRULY.test(words) && [...words].every((c) => normal.has(c) && bold.has(c));
}

/** In ems, without kerning, of words that can be drawn. */
export function drawnWidth(words: string, weight: Weight): number {
  const { widths, unitsPerEm } = face(weight);
  return [...words].reduce((sum, c) => sum + (widths.get(c) ?? 0), 0) / unitsPerEm;
}
