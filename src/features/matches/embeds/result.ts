import type { Result } from "../../../game/match/match.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { type Pair, rivalOf } from "../../../game/rules/move.ts";
import { MAX_ROUNDS } from "../../../game/rules/progress.ts";
import { scoreText } from "../../../game/rules/score.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { MatchView } from "../match-view.ts";
import { texts } from "../texts/index.ts";

function reason(t: Catalogue, view: MatchView, { ending }: Result, loser: string): string[] {
  switch (ending) {
    case "played":
      return view.progress.score.winner === null && view.progress.rounds === MAX_ROUNDS
        ? [texts(t).board.outOfRounds(MAX_ROUNDS)]
        : [];
    case "resigned":
      return [texts(t).board.resigned(loser)];
    case "time":
      return [texts(t).board.outOfTime(loser)];
    default:
      return [texts(t).board[ending]];
  }
}

/** Who won, by what score, and why if it was not played out. */
export function resultLines(
  t: Catalogue,
  view: MatchView,
  result: Result,
  names: Pair<string>,
): string[] {
  const { winner, ending } = result;
  if (winner === null) {
    const headline = ending === "played" ? texts(t).board.draw : texts(t).board.noResult;
    return [`**${headline}**`, ...reason(t, view, result, "")];
  }
  const score =
    ending === "played" ? ` ${scoreText(FORMATS[view.format], view.progress.score)}` : "";
  return [
    `🏆 **${texts(t).board.wins(names[winner])}**${score}`,
    ...reason(t, view, result, names[rivalOf(winner)]),
  ];
}
