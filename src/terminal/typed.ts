import { MOVES, type Move } from "../game/rules/move.ts";
import { type Catalogue, english } from "../i18n/languages.ts";

/** The throw that a line names: a word in any case, in English or the catalogue's language, or 1, 2 or 3. */
export function parseMove(t: Catalogue, typed: string): Move | undefined {
  // NFKC reads the full-width letters and digits of East Asian keyboards.
  const word = typed.normalize("NFKC").toLowerCase();
  const inWords = ({ terminal }: Catalogue) =>
    MOVES.find((move) => terminal.moveWords[move].split(/\s+/).includes(word));
  return MOVES.find((_, index) => word === String(index + 1)) ?? inWords(english) ?? inWords(t);
}

/** Typed text, safe to show: nothing in it can move the cursor, recolour or reorder the screen. */
export function printable(typed: string): string {
  return typed.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "\uFFFD");
}
