import { asTextWithPicks, paragraphs } from "../../../discord/text.ts";
import { counts } from "../../../game/match/match.ts";
import { ACCOUNT_DAYS, RATED_PER_DAY } from "../../../game/ratings/limits.ts";
import type { Tally } from "../../../game/ratings/tally.ts";
import type { Pair } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { Unrated } from "../match.ts";
import type { MatchView } from "../match-view.ts";

const COMMITMENT_DIGITS = 16;

export function versus(t: Catalogue, first: string, second: string): string {
  return t.matches.board.title({ first, second });
}

export function ratedText(t: Catalogue, unrated: Unrated | null): string {
  const words = t.matches.duel;
  if (unrated === "new-account") return words.unrated[unrated]({ days: ACCOUNT_DAYS });
  if (unrated === "pair-limit") return words.unrated[unrated]({ duels: RATED_PER_DAY });
  return unrated ? words.unrated[unrated] : words.rated;
}

export function stakesLines(
  t: Catalogue,
  stakes: string | null | undefined,
  as: "stakes" | "unsettled" = "stakes",
): string[] {
  if (!stakes) return [];
  return [
    `${as === "stakes" ? "🎁" : "-#"} ${t.matches.duel[as]({ stakes: asTextWithPicks(stakes) })}`,
  ];
}

/** "Ann leads 3-2". `series` is the first player's. */
export function seriesLine(t: Catalogue, series: Tally | null | undefined, names: Pair<string>) {
  if (!series || series.win + series.loss === 0) return null;
  const { win, loss } = series;
  const figures = `${Math.max(win, loss)}-${Math.min(win, loss)}`;
  const words = t.matches.duel;
  return `📊 ${win === loss ? words.seriesLevel({ figures }) : words.seriesLead({ name: names[win > loss ? 0 : 1], figures })}`;
}

/** "Round 4 · Game · Easy". */
export function termsOf(
  t: Catalogue,
  { format, progress, result, duel, computer, slow }: MatchView,
) {
  const words = t.matches.board;
  const rounds = result
    ? words.roundsPlayed({ rounds: progress.rounds })
    : words.round({ round: progress.rounds + 1 });
  const rated = duel && (!result || counts(result)) && ratedText(t, duel.unrated);
  const terms = [
    rounds,
    t.game.formats[format],
    computer && t.game.levels[computer.level],
    slow && t.matches.slow.name,
    rated,
  ];
  return terms.filter(Boolean).join(" · ");
}

export function footerOf(t: Catalogue, view: MatchView) {
  const digits = view.computer?.commitment.slice(0, COMMITMENT_DIGITS);
  return { text: paragraphs([termsOf(t, view), digits && t.matches.board.commitment({ digits })]) };
}
