import type { Result } from "../../../game/match/match.ts";
import { FORMATS } from "../../../game/rules/format.ts";
import { type Pair, rivalOf, SIDES } from "../../../game/rules/move.ts";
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

export function storyLines(
  t: Catalogue,
  { format, story, progress }: MatchView,
  names: Pair<string>,
): string[] {
  if (!story) return [];
  const { turningPoint: low, matchPointsSaved, longestRun, giveaways } = story;
  const { winner } = progress.score;
  const words = texts(t).story;

  const lines: string[] = [];
  if (low) {
    const [chance, score] = [
      texts(t).board.chance(low.chance),
      scoreText(FORMATS[format], low.score),
    ];
    lines.push(words.turningPoint(names[low.side], chance, score, low.round));
  } else if (winner !== null) {
    lines.push(words.neverBehind(names[winner]));
  }
  for (const side of SIDES) {
    if (matchPointsSaved[side] > 0) lines.push(words.saved(names[side], matchPointsSaved[side]));
  }
  lines.push(words.longestRun(names[longestRun.side], longestRun.points));
  for (const { side, habit, followed, chances } of giveaways) {
    lines.push(words.giveaway(names[side], t.game.habits[habit], followed, chances));
  }
  return lines.map((line) => `- ${line}`);
}
