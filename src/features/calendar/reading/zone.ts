import { offsetAt } from "../local-time.ts";
import { DEFAULT_ZONE, zoneNamed } from "../zones.ts";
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
  eastern: ["America/New_York"],
  est: ["America/New_York", "-05:00"],
  edt: ["America/New_York", "-04:00"],
  mountain: ["America/Denver"],
  pacific: ["America/Los_Angeles"],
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
  gmt: [DEFAULT_ZONE],
};

/** The zones that go by some names, their offset in January, and the offset that each name states. */
type Home = readonly [zones: RegExp, january: string, names: Record<string, string | null>];

/** Names that are in use in several places, and so are clear only on a server that is in one of them. */
const HOMES: readonly Home[] = [
  [/^America/, "-08:00", { pt: null }],
  [/^America/, "-07:00", { mt: null, mountain: null, mst: "-07:00", mdt: "-06:00" }],
  [/^America/, "-06:00", { ct: null, central: null, cst: "-06:00", cdt: "-05:00" }],
  [/^America|Bermuda/, "-04:00", { ast: "-04:00" }],
  [/^Europe/, "+00:00", { gmt: "+00:00", bst: "+01:00" }],
  [/Dublin/, "+00:00", { ist: "+01:00" }],
  [/Jerusalem/, "+02:00", { ist: "+02:00" }],
  [/Kolkata/, "+05:30", { ist: null }],
  [/Manila/, "+08:00", { pst: null }],
  [/Shanghai|Taipei/, "+08:00", { cst: null }],
  [/^Australia/, "+10:00", { eastern: null }],
  [/^Australia/, "+11:00", { eastern: null }],
];

function zonesCalled(name: string, serverZone: string, now: number): Zones["zones"] | undefined {
  const [january, july] = [0, 6].map((month) =>
    offsetAt(Date.UTC(new Date(now).getUTCFullYear(), month, 15), serverZone),
  );
  // Brisbane is on AEST all year, whatever Sydney's clocks do.
  if (january === july && ABBREVIATIONS[name]?.[1] === january) return [serverZone];
  const own = HOMES.find(
    ([zones, offset, names]) => name in names && offset === january && zones.test(serverZone),
  );
  const stated = own?.[2][name];
  if (own) return stated ? [serverZone, stated] : [serverZone];
  // In Perth, "Eastern" is not New York.
  return name === "eastern" && serverZone.startsWith("Australia/")
    ? undefined
    : ABBREVIATIONS[name];
}

const NAMES = [ABBREVIATIONS, ...HOMES.map((home) => home[2])].flatMap(Object.keys).join("|");

/** To be cut out first, or the "el" of El_Salvador would be taken for a word. */
export const ZONE_NAME = /\b[a-z]{2,}(?:\/[a-z][a-z\d_+-]+)+/;
const ABBREVIATION = new RegExp(
  `(?<=(?:\\d|midnight).*)(?<!\\p{sc=Latin})(${NAMES})(?: time)?(?!\\p{sc=Latin})`,
  "u",
);
const UTC =
  /(?<![a-z])(?:utc|gmt)(?: ?([+-]) ?(\d\d?)(?::?(\d\d))?)?(?![a-z\d])|(?<=(?::| \d\d|^\d\d)\d\d(?:\.\d+)? ?)z$/;
/** A bare minus is an offset only in ISO's form: "Friday 20:00-22:00" is a range. */
const BARE_OFFSET =
  /(?<=(?:\d|[ap]m|h) ?(?=\+)|^\d{4}-\d\d-\d\d \d\d:\d\d(?::[\d.]+)?(?=-\d\d))([+-])(\d\d?)(?::?(\d\d))?$/;

/** The zone that was named or that the text gives, or else the server's, and the rest of the text. */
export function cutZone(
  text: string,
  name: string | undefined,
  serverZone: string,
  now: number,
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
  if (offset) {
    const called = figures?.[0] === "gmt" ? zonesCalled("gmt", serverZone, now) : undefined;
    return [{ zones: called ?? [figures?.[1] ? offset : DEFAULT_ZONE] }, rest];
  }
  const [short, others] = cut(text, ABBREVIATION);
  if (!short) return [{ zones: [serverZone] }, text];
  const zones = zonesCalled(short[1] ?? "", serverZone, now);
  return [zones ? { zones } : unknown(short[0]), others];
}
