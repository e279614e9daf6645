import { readdirSync, readFileSync } from "node:fs";
import { type Catalogue, type Parsing, parseCatalogue } from "./catalogue.ts";
import { DEFAULT_WORDING, type Wording } from "./wording.ts";

export type { Catalogue };

/** The build copies the files into dist/, once it has checked them. */
const FOLDER = new URL(
  import.meta.url.endsWith(".ts") ? "../../locales/" : "../locales/",
  import.meta.url,
);

/** The code of each file in locales/, English first. */
export const LANGUAGES: readonly string[] = [
  "en",
  ...readdirSync(FOLDER)
    .flatMap((file) => /^(?!en\.)([\w-]+)\.ftl$/.exec(file)?.[1] ?? [])
    .sort(),
];

const names = new Map<string, string>();

/** Reads a language without keeping it, for what needs every language once. */
export function readCatalogue(
  code: string,
  wording: Wording = DEFAULT_WORDING,
  parsing: Parsing = "eager",
): Catalogue {
  const source = new TextDecoder().decode(readFileSync(new URL(`${code}.ftl`, FOLDER)));
  const fallback = code === "en" ? undefined : catalogueFor("en", wording);
  const t = parseCatalogue(code, source, wording, fallback, parsing);
  names.set(code, t.language.name);
  return t;
}

/** In the language itself. */
export const nameOfLanguage = (code: string) =>
  names.get(code) ?? readCatalogue(code, DEFAULT_WORDING, "lazy").language.name;

/** Takes a Discord or POSIX locale, such as `pt-BR` or `de_DE.UTF-8`: the region first, then the language. */
export function languageFor(locale: string, among = LANGUAGES): string {
  const [language = "", region = ""] = locale.toLowerCase().split(/[^a-z\d]/, 2);
  const wanted = [`${language}-${region.toUpperCase()}`, language];
  return wanted.find((code) => among.includes(code)) ?? "en";
}

/** By wording, and then by each locale that has been asked for. */
const loaded = new WeakMap<Wording, Map<string, Catalogue>>();

/** A language is loaded on first use, and kept. */
export function catalogueFor(locale: string, wording: Wording = DEFAULT_WORDING): Catalogue {
  const known = loaded.get(wording) ?? new Map<string, Catalogue>();
  const kept = known.get(locale);
  if (kept) return kept;
  loaded.set(wording, known);
  const code = languageFor(locale);
  const t = code === locale ? readCatalogue(code, wording) : catalogueFor(code, wording);
  known.set(locale, t);
  return t;
}

export const english = catalogueFor("en");
