import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export type Weight = "normal" | "bold";

const fileOf = (face: string) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${face}.ttf`);

/** The one font of every picture, so that they look the same on any host. */
export const FONT = {
  family: "DejaVu Sans Condensed",
  files: { normal: fileOf("DejaVuSansCondensed"), bold: fileOf("DejaVuSansCondensed-Bold") },
};

/** Where a table of a TrueType file begins. */
function tableIn(font: Buffer, tag: string): number {
  return font.readUInt32BE(font.indexOf(tag, 12, "latin1") + 8);
}

/** Where its character map for the whole of Unicode begins: the one in format 12. */
function unicodeMapIn(font: Buffer): number {
  const cmap = tableIn(font, "cmap");
  for (let each = 0; each < font.readUInt16BE(cmap + 2); each += 1) {
    const map = cmap + font.readUInt32BE(cmap + 8 + 8 * each);
    if (font.readUInt16BE(map) === 12) return map;
  }
  throw new Error("The font has no map of Unicode");
}

/** The width in ems of each character in a font, which resvg does not tell. */
function readWidths(file: string): Map<string, number> {
  const font = readFileSync(file);
  const em = font.readUInt16BE(tableIn(font, "head") + 18);
  const lastMetric = font.readUInt16BE(tableIn(font, "hhea") + 34) - 1;
  const [metrics, map] = [tableIn(font, "hmtx"), unicodeMapIn(font)];
  const widths = new Map<string, number>();
  for (let range = 0; range < font.readUInt32BE(map + 12); range += 1) {
    const field = (at: number) => font.readUInt32BE(map + 16 + 12 * range + 4 * at);
    const [first, last, firstGlyph] = [field(0), field(1), field(2)];
    for (let code = first; code <= last; code += 1) {
      const glyph = Math.min(firstGlyph + code - first, lastMetric);
      widths.set(String.fromCodePoint(code), font.readUInt16BE(metrics + 4 * glyph) / em);
    }
  }
  return widths;
}

const loaded: Partial<Record<Weight, Map<string, number>>> = {};

function widthsOf(weight: Weight): Map<string, number> {
  loaded[weight] ??= readWidths(FONT.files[weight]);
  return loaded[weight];
}

/** Controls, some of which XML forbids, and accents stacked into the next line. */
const UNRULY = /[\p{C}\u2028\u2029]|\p{M}{3}/u;

/** False for Chinese, Japanese, Korean and most emoji, among others. */
export function canDraw(words: string): boolean {
  const [normal, bold] = [widthsOf("normal"), widthsOf("bold")];
  return !UNRULY.test(words) && [...words].every((each) => normal.has(each) && bold.has(each));
}

/** In ems, without kerning. */
export function drawnWidth(words: string, weight: Weight): number {
  const widths = widthsOf(weight);
  return [...words].reduce((sum, each) => sum + (widths.get(each) ?? 0), 0);
}
