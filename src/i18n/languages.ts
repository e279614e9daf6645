import { de } from "./texts/de.ts";
import { en } from "./texts/en.ts";
import { es } from "./texts/es.ts";
import { fr } from "./texts/fr.ts";
import { ja } from "./texts/ja.ts";
import { pt } from "./texts/pt.ts";

/** By code: a language, as `pt`, or a language and a region, as `pt-PT`. */
const SHARED = { en, de, es, fr, ja, pt };

type Code = keyof typeof SHARED;

/** A language's shared texts. It also picks that language from a feature's own: see `translated`. */
export type Catalogue = typeof en & { readonly code: Code };

export const english: Catalogue = { ...en, code: "en" };

export const LANGUAGES: ReadonlyMap<string, Catalogue> = new Map(
  Object.entries(SHARED).map(([code, texts]) => [code, { ...texts, code: code as Code }]),
);

/** A feature's texts. English defines the keys; the others are model-translated, and must have them all. */
export function translated<T>(all: { en: T } & Record<Code, NoInfer<T>>): (t: Catalogue) => T {
  return ({ code }) => all[code];
}

/** Takes a Discord or POSIX locale, such as `pt-BR` or `de_DE.UTF-8`: the region first, then the language. */
export function catalogueFor(locale: string, among = LANGUAGES): Catalogue {
  const [language = "", region = ""] = locale.toLowerCase().split(/[^a-z\d]/, 2);
  return among.get(`${language}-${region.toUpperCase()}`) ?? among.get(language) ?? english;
}
