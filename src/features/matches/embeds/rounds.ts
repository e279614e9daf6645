import { type Pair, roundWinner, SIDES } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { type MatchView, RECENT_ROUNDS } from "../match-view.ts";
import { HANDS } from "./hands.ts";

export const NO_HAND = "▫️";

export const locks = (sealed: number, most: number) =>
  "🔒".repeat(sealed) + NO_HAND.repeat(most - sealed);

/** Each points to the row of the hand that won. */
const TAKEN_BY = ["🔼", "🔽"];
const TIED = "➖";

/**
 * The latest rounds, oldest first: where a habit shows. In a slow duel they are those that were played
 * while someone was away, if any were.
 */
export function roundLines(
  t: Catalogue,
  { recent, slow }: MatchView,
  names: Pair<string>,
): string[] {
  const missed = slow?.away.rounds ?? 0;
  const rounds = missed > 0 ? recent.slice(-missed) : recent;
  const padding = missed > 0 ? "" : NO_HAND.repeat(RECENT_ROUNDS - rounds.length);
  const line = (marks: readonly string[], label: string) => `${marks.join("")}${padding} ${label}`;
  const [first = "", second = ""] = SIDES.map((side) =>
    line(
      rounds.map((throws) => HANDS[throws[side]]),
      names[side],
    ),
  );
  const winners = rounds.map((throws) => TAKEN_BY[roundWinner(throws) ?? -1] ?? TIED);
  const words = t.matches;
  const heading =
    slow &&
    (missed > 0 ? words.slow.whileAway({ name: names[slow.away.side] }) : words.slow.latest);
  return [
    ...(heading ? [`-# ${heading}`] : []),
    first,
    line(winners, `*${words.board.takenBy}*`),
    second,
  ];
}
