import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { canDraw, drawnWidth, fontFile } from "../../src/discord/font.ts";

const opentype = createRequire(import.meta.url)("opentype.js");

test.each(["normal", "bold"])("the stored widths are those of the %s face", (weight) => {
  const font = opentype.parse(readFileSync(fontFile(weight)), { lowMemory: true });
  const chars = Object.keys(font.tables.cmap.glyphIndexMap).map((code) =>
    String.fromCodePoint(Number(code)),
  );
  const wrong = chars.filter(
    (char) =>
      font.hasChar(char) &&
      drawnWidth(char, weight) !== font.charToGlyph(char).advanceWidth / font.unitsPerEm,
  );
  expect(wrong).toEqual([]);
  expect(chars.length).toBeGreaterThan(5000);
});

test("every mark in a bracket can be drawn, and Japanese cannot", () => {
  expect(canDraw("0123456789 w/o × » ✓ — …")).toBe(true);
  expect(canDraw("あ")).toBe(false);
});
