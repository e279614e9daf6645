import type { Places } from "./places.ts";

export const DEFAULT_ZONE = "UTC";

/** Node lists these zones by names that IANA has since replaced. */
const RENAMED: Record<string, string> = {
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

const listed = () => [DEFAULT_ZONE, ...Intl.supportedValuesOf("timeZone")];
const current = (zone: string) => RENAMED[zone] ?? zone;

/** Without case, accents or punctuation: "São Paulo" is "sao paulo". */
const folded = (words: string) =>
  words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\d+]+/gu, " ")
    .trim();

/** A zone by its IANA name in any case. Not "EST" or an offset, which would miss the clock changes. */
export function zoneNamed(name: string): string | null {
  if (!name.includes("/")) return /^(utc|gmt)$/i.test(name) ? DEFAULT_ZONE : null;
  try {
    return current(new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone);
  } catch {
    return null;
  }
}

/** Each zone with its full name, its city, and what `places` calls it. Those in `places` come first. */
function gazetteer(places: readonly Places[]) {
  const own = places
    .flatMap((each) => Object.entries(each))
    .map(([zone, names]) => ({ zone, names: names.split(/, |、/) }));
  const all = listed().map((old) => ({
    zone: current(old),
    names: [old, current(old)].flatMap((name) => [name, name.slice(name.lastIndexOf("/") + 1)]),
  }));
  return [...own, ...all].map(({ zone, names }) => ({ zone, names: names.map(folded) }));
}

function zonesWhere(places: readonly Places[], ...tests: ((name: string) => boolean)[]): string[] {
  const entries = gazetteer(places);
  const found = tests.flatMap((test) => entries.filter(({ names }) => names.some(test)));
  return [...new Set(found.map(({ zone }) => zone))];
}

/** The one zone that a name or a city stands for. */
export function findZone(typed: string, places: readonly Places[]): string | null {
  const wanted = folded(typed);
  const [only, ...others] = zonesWhere(places, (name) => name === wanted);
  return only && others.length === 0 ? only : zoneNamed(typed.trim());
}

/** The best matches first. */
export function searchZones(typed: string, places: readonly Places[]): string[] {
  const wanted = folded(typed);
  const exact = findZone(typed, places);
  const partial = zonesWhere(
    places,
    (name) => name.startsWith(wanted),
    (name) => name.includes(wanted),
  );
  return [...new Set([...(exact ? [exact] : []), ...partial])];
}
