import type { Catalogue } from "./catalogue.ts";
import { en } from "./en/index.ts";
import * as translations from "./translations.ts";

export const english: Catalogue = en;

const all: Record<string, Catalogue> = { en, ...translations };

export const LANGUAGES: ReadonlyMap<string, Catalogue> = new Map(Object.entries(all));

/** Takes a Discord or POSIX locale, such as `pt-BR` or `de_DE.UTF-8`. English is the fallback. */
export function catalogueFor(locale: string): Catalogue {
  const [language = ""] = locale.toLowerCase().split(/[^a-z]/, 1);
  return LANGUAGES.get(language) ?? english;
}
