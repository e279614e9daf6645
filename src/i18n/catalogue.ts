import { en } from "./en/index.ts";

/** Every text that a player reads. English defines the keys. */
export type Catalogue = typeof en;

export const english: Catalogue = en;

const CATALOGUES = new Map([["en", english]]);

/** Takes a Discord or POSIX locale, such as `en-GB` or `en_US.UTF-8`. English is the fallback. */
export function catalogueFor(locale: string): Catalogue {
  return CATALOGUES.get(locale.slice(0, 2)) ?? english;
}
