import type { Catalogue } from "../i18n/catalogue.ts";
import { MOVES, type Move } from "../rules/move.ts";

/** The throw that a line names: a word of the catalogue in any case, or 1, 2 or 3. */
export function parseMove({ terminal }: Catalogue, typed: string): Move | undefined {
  // NFKC reads the full-width letters and digits of East Asian keyboards.
  const word = typed.normalize("NFKC").toLowerCase();
  return MOVES.find(
    (move, index) => word === String(index + 1) || terminal.moveWords[move].includes(word),
  );
}

/** Typed text, safe to show: nothing in it can move the cursor, recolour or reorder the screen. */
export function printable(typed: string): string {
  return typed.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "\uFFFD");
}
