import { callOf } from "../../../game/rules/call.ts";
import { type Format, hasSets } from "../../../game/rules/format.ts";
import type { Pair, Side } from "../../../game/rules/move.ts";
import { type Score, setsBegun } from "../../../game/rules/score.ts";
import type { Catalogue } from "../../../i18n/languages.ts";

function pointsColumn(t: Catalogue, format: Format, score: Score): Pair<string | number> {
  const call = callOf(format, score);
  switch (call.kind) {
    case "over":
      return score.points;
    case "deuce":
      return [40, 40];
    case "advantage":
      return call.side === 0 ? [t.game.advantageMark, 40] : [40, t.game.advantageMark];
    default:
      return call.points;
  }
}

function aligned(column: Pair<string | number>, side: Side, least: number): string {
  const width = Math.max(least, String(column[0]).length, String(column[1]).length);
  return String(column[side]).padStart(width);
}

/** One side's figures, such as `6 3 │ 40`, in a code span so that the two rows line up. */
export function liveFigures(t: Catalogue, format: Format, score: Score, side: Side): string {
  const points = aligned(pointsColumn(t, format, score), side, 2);
  if (!hasSets(format)) return `\` ${points} \``;
  const games = [...score.sets, score.games].map((set) => aligned(set, side, 1));
  return `\` ${games.join(" ")} │ ${points} \``;
}

/** However the match ended: the games of each set, or the points won where there are no sets. */
export function finalFigures(format: Format, score: Score, side: Side): string {
  if (!hasSets(format)) return `\` ${aligned(score.points, side, 2)} \``;
  const games = setsBegun(score).map((set) => aligned(set, side, 1));
  return `\` ${games.join(" ") || 0} \``;
}
