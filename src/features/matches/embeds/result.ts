import { verdictOf } from "../../../game/bracket/knockout.ts";
import type { Result } from "../../../game/match/match.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { type Pair, rivalOf, SIDES } from "../../../game/rules/move.ts";
import { MAX_ROUNDS } from "../../../game/rules/progress.ts";
import { scoreText } from "../../../game/rules/score.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import type { MatchView } from "../match-view.ts";

function reason(t: Catalogue, view: MatchView, { ending }: Result, loser: string): string[] {
  switch (ending) {
    case "played":
      return view.progress.score.winner === null && view.progress.rounds === MAX_ROUNDS
        ? [t.board.outOfRounds(MAX_ROUNDS)]
        : [];
    case "resigned":
      return [t.board.resigned(loser)];
    case "time":
      return [t.board.outOfTime(loser)];
    default:
      return [t.board[ending]];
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
    const headline = ending === "played" ? t.board.draw : t.board.noResult;
    const verdict = view.duel?.pairing && verdictOf(result);
    const tell = verdict?.by === "seed" ? t.tournament.higherSeedThrough : t.tournament.walkover;
    const through = verdict ? [tell(names[verdict.side])] : [];
    return [`**${headline}**`, ...reason(t, view, result, ""), ...through];
  }
  const score =
    ending === "played" ? ` ${scoreText(FORMATS[view.format], view.progress.score)}` : "";
  return [
    `🏆 **${t.board.wins(names[winner])}**${score}`,
    ...reason(t, view, result, names[rivalOf(winner)]),
  ];
}

export function ratingLines({ duel }: MatchView, names: Pair<string>): string[] {
  const ratings = duel?.ratings;
  if (!ratings) return [];
  return SIDES.map((side) => {
    const [before, after] = [Math.round(ratings[side].before), Math.round(ratings[side].after)];
    const change = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
    return `\` ${String(after).padStart(4)} ${change.padStart(4)} \` ${names[side]}`;
  });
}
