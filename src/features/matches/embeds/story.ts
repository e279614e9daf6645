import { FORMATS } from "../../../game/rules/format.ts";
import { type Pair, SIDES } from "../../../game/rules/move.ts";
import { scoreText } from "../../../game/rules/score.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import type { MatchView } from "../match-view.ts";

export function storyLines(
  t: Catalogue,
  { format, story, progress }: MatchView,
  names: Pair<string>,
): string[] {
  if (!story) return [];
  const { turningPoint: low, matchPointsSaved, longestRun, giveaways } = story;
  const { winner } = progress.score;
  const texts = t.story;

  const lines: string[] = [];
  if (low) {
    lines.push(
      texts.turningPoint(
        names[low.side],
        t.board.chance(low.chance),
        scoreText(FORMATS[format], low.score),
        low.round,
      ),
    );
  } else if (winner !== null) {
    lines.push(texts.neverBehind(names[winner]));
  }
  for (const side of SIDES) {
    if (matchPointsSaved[side] > 0) lines.push(texts.saved(names[side], matchPointsSaved[side]));
  }
  lines.push(texts.longestRun(names[longestRun.side], longestRun.points));
  for (const { side, habit, followed, chances } of giveaways) {
    lines.push(texts.giveaway(names[side], t.game.habits[habit], followed, chances));
  }
  return lines.map((line) => `- ${line}`);
}
