import { FORMATS } from "../../../game/rules/format.ts";
import { type Pair, SIDES } from "../../../game/rules/move.ts";
import { scoreText } from "../../../game/rules/score.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { MatchView } from "../match-view.ts";
import { texts } from "../texts/index.ts";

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
