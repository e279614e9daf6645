// Writes src/fonts/widths.json. Run it if the font changes: npx tsx scripts/font-widths.ts
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Face, fontFile, type Weight } from "../src/discord/font.ts";

/** What is used of an opentype.js font. The published types would bring in the whole DOM's. */
interface Font {
  readonly unitsPerEm: number;
  readonly tables: { readonly cmap: { readonly glyphIndexMap: Record<number, number> } };
  hasChar(char: string): boolean;
  charToGlyph(char: string): { readonly advanceWidth: number };
}

const opentype: { parse(file: Buffer): Font } = createRequire(import.meta.url)("opentype.js");

function measure(weight: Weight): Face {
  const font = opentype.parse(readFileSync(fontFile(weight)));
  const widths = Object.keys(font.tables.cmap.glyphIndexMap).flatMap((code) => {
    const char = String.fromCodePoint(Number(code));
    return font.hasChar(char) ? [[code, font.charToGlyph(char).advanceWidth] as const] : [];
  });
  return { unitsPerEm: font.unitsPerEm, widths: Object.fromEntries(widths) };
}

const json = JSON.stringify({ normal: measure("normal"), bold: measure("bold") });
writeFileSync(new URL("../src/fonts/widths.json", import.meta.url), `${json}\n`);
