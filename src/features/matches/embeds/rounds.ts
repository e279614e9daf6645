import { type Move, type Pair, roundWinner } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { type MatchView, RECENT_ROUNDS } from "../match-view.ts";

export const NO_HAND = "▫️";

export const locks = (sealed: number, most: number) =>
  "🔒".repeat(sealed) + NO_HAND.repeat(most - sealed);

/** It points to the row of the hand that won. */
function takenBy(throws: Pair<Move>): string {
  const winner = roundWinner(throws);
  return winner === null ? "➖" : winner === 0 ? "🔼" : "🔽";
}

/**
 * The latest rounds, oldest first: where a habit shows. In a slow duel they are those that were played
 * while someone was away, if any were.
 */
export function roundLines(
  t: Catalogue,
  { recent, slow, result }: MatchView,
  names: Pair<string>,
): string[] {
  const missed = slow?.away.rounds ?? 0;
  const rounds = missed > 0 ? recent.slice(-missed) : recent;
  const padding = missed > 0 ? "" : NO_HAND.repeat(RECENT_ROUNDS - rounds.length);
  const line = (mark: (throws: Pair<Move>) => string, label: string) =>
    `${rounds.map(mark).join("")}${padding} ${label}`;
  const words = t.matches;
  const away = slow && words.slow.whileAway({ name: names[slow.away.side] });
  const heading =
    slow && (result?.drawn ? words.slow.drawn : missed > 0 ? away : words.slow.latest);
  const lines = [
    line((throws) => t.hands[throws[0]], names[0]),
    line(takenBy, `*${words.board.takenBy}*`),
    line((throws) => t.hands[throws[1]], names[1]),
  ];
  return heading ? [`-# ${heading}`, ...lines] : lines;
}
