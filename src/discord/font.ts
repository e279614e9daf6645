import { createRequire } from "node:module";

export type Weight = "normal" | "bold";

export interface Face {
  readonly unitsPerEm: number;
  /** By code point. */
  readonly widths: Readonly<Record<number, number>>;
}

const require = createRequire(import.meta.url);

/** The one font of every picture, so that they look the same on any host. */
export const FONT_FAMILY = "DejaVu Sans Condensed";

/** The build copies the faces into dist/, so that the package need not bring their whole family. */
const FOLDER = import.meta.url.endsWith(".ts") ? "dejavu-fonts-ttf/ttf" : "../fonts";

export const fontFile = (weight: Weight) =>
  require.resolve(`${FOLDER}/DejaVuSansCondensed${weight === "bold" ? "-Bold" : ""}.ttf`);

/** Measured ahead by scripts/font-widths.ts: to parse the font here would raise the bot's peak by 20 MB. */
const face = (weight: Weight): Face => require("../fonts/widths.json")[weight];

const widthIn = ({ widths }: Face, char: string) => widths[char.codePointAt(0) ?? 0];

/** Controls, some of which XML forbids, and accents stacked into the next line. */
const UNRULY = /[\p{C}\u2028\u2029]|\p{M}{3}/u;

/** False for Chinese, Japanese, Korean and most emoji, among others. */
export function canDraw(words: string): boolean {
  const faces = [face("normal"), face("bold")];
  const inBoth = (char: string) => faces.every((each) => widthIn(each, char) !== undefined);
  return !UNRULY.test(words) && [...words].every(inBoth);
}

/** In ems, without kerning, of words that can be drawn. */
export function drawnWidth(words: string, weight: Weight): number {
  const font = face(weight);
  return [...words].reduce((sum, c) => sum + (widthIn(font, c) ?? 0), 0) / font.unitsPerEm;
}
