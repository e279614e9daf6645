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
  const width = Math.max(least, ...column.map((cell) => String(cell).length));
  return String(column[side]).padStart(width);
}

/** One side's figures, such as `6 3 │ 40`, in a code span so that the two rows line up. */
export function figures(t: Catalogue, format: Format, score: Score, side: Side): string {
  const points = aligned(pointsColumn(t, format, score), side, 2);
  if (!hasSets(format)) return `\` ${points} \``;

  const live = score.winner === null;
  const sets = live ? [...score.sets, score.games] : setsBegun(score);
  const games = sets.map((set) => aligned(set, side, 1)).join(" ");
  return live ? `\` ${games} │ ${points} \`` : `\` ${games} \``;
}
