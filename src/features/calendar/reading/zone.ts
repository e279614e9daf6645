import { zoneNamed } from "../zones.ts";
import { cut, type Problem } from "./problem.ts";

/** The zones or offsets that a text's times may be in. */
export interface Zones {
  readonly zones: readonly [string, ...string[]];
  /** Given beside a zone's name, it picks between the two passes of a repeated hour. */
  readonly offset?: string;
}

/** People write EST all year round. So each stands for its place and its offset, which must agree. */
const ABBREVIATIONS: Record<string, Zones["zones"]> = {
  et: ["America/New_York"],
  est: ["America/New_York", "-05:00"],
  edt: ["America/New_York", "-04:00"],
  pst: ["America/Los_Angeles", "-08:00"],
  pdt: ["America/Los_Angeles", "-07:00"],
  cet: ["Europe/Berlin", "+01:00"],
  mez: ["Europe/Berlin", "+01:00"],
  cest: ["Europe/Berlin", "+02:00"],
  mesz: ["Europe/Berlin", "+02:00"],
  aest: ["Australia/Sydney", "+10:00"],
  aedt: ["Australia/Sydney", "+11:00"],
  brt: ["America/Sao_Paulo"],
  jst: ["Asia/Tokyo"],
};

/** Each of these is in use in several places. */
const UNCLEAR = ["cst", "cdt", "ct", "mst", "mdt", "mt", "pt", "ist", "bst", "ast"];

/** To be cut out first, or the "el" of El_Salvador would be taken for a word. */
export const ZONE_NAME = /\b[a-z]{2,}(?:\/[a-z][a-z\d_+-]+)+/;
const ABBREVIATION = new RegExp(
  `(?<=\\d.*)(?<!\\p{sc=Latin})(?:${[...Object.keys(ABBREVIATIONS), ...UNCLEAR].join("|")})(?!\\p{sc=Latin})`,
  "u",
);
const UTC =
  /(?<![a-z])(?:utc|gmt)(?: ?([+-]) ?(\d\d?)(?::?(\d\d))?)?(?![a-z\d])|(?<=:\d\d(?:\.\d+)? ?)z$/;
/** A bare minus is an offset only in ISO's form: "Friday 20:00-22:00" is a range. */
const BARE_OFFSET =
  /(?<=(?:\d|[ap]m|h) ?(?=\+)|^\d{4}-\d\d-\d\d \d\d:\d\d(?::[\d.]+)?(?=-\d\d))([+-])(\d\d?)(?::?(\d\d))?$/;

/** The zone that was named or that the text gives, or else the server's, and the rest of the text. */
export function cutZone(
  text: string,
  name: string | undefined,
  serverZone: string,
): [Zones | Problem, string] {
  const [figures, rest] = cut(text, UTC.test(text) ? UTC : BARE_OFFSET);
  const [, sign = "+", hours = "0", minutes = "00"] = figures ?? [];
  const offset = figures ? `${sign}${hours.padStart(2, "0")}:${minutes}` : undefined;
  const unknown = (words: string): Problem => ({ why: "unknown-zone", words });

  if (figures && (Number(hours) > 14 || Number(minutes) > 59)) return [unknown(figures[0]), rest];
  if (name) {
    const zone = zoneNamed(name);
    return [zone ? { zones: [zone], offset } : unknown(name), rest];
  }
  if (offset) return [{ zones: [offset] }, rest];
  const [short, others] = cut(text, ABBREVIATION);
  if (!short) return [{ zones: [serverZone] }, text];
  const zones = ABBREVIATIONS[short[0]];
  return [zones ? { zones } : unknown(short[0]), others];
}
