import { type Call, callOf } from "./call.ts";
import { FORMAT_NAMES, FORMATS, type Format, type FormatName, isFormatName } from "./format.ts";
import type { Side } from "./move.ts";
import { LOVE_ALL, setsBegun, winPoint } from "./score.ts";

/** The score after some points. */
export interface Scoreline {
  /** The games of each set in which a point has been played, first player first. */
  readonly sets: [number, number][];
  /** Null while the match is live. */
  readonly winner: Side | null;
  /** The call in the current game. */
  readonly call: Call;
}

function resolveFormat(format: FormatName | Format): Format {
  if (isFormatName(format)) return FORMATS[format];
  if (typeof format === "object" && format?.points && format.set) return format;
  throw new RangeError(
    `Unknown format ${JSON.stringify(format)}: use ${FORMAT_NAMES.join(", ")} or tennisFormat()`,
  );
}

/**
 * Scores a match from the winner of each point.
 *
 * @example scorePoints("game", [0, 0, 1]).call // { kind: "points", points: [30, 15] }
 * @throws RangeError for an unknown format, a winner other than 0 or 1, or a point after the end.
 */
export function scorePoints(format: FormatName | Format, winners: Iterable<Side>): Scoreline {
  const rules = resolveFormat(format);
  let score = LOVE_ALL;
  for (const side of winners) {
    if (side !== 0 && side !== 1) {
      throw new RangeError(`A point's winner must be 0 or 1, not ${JSON.stringify(side)}`);
    }
    score = winPoint(rules, score, side).score;
  }
  const sets = setsBegun(score).map((games): [number, number] => [...games]);
  return { sets, winner: score.winner, call: callOf(rules, score) };
}
