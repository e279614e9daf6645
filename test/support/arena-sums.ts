import { expect } from "vitest";
import { rowsOf } from "./messages.ts";

// An arena's rules as the manual gives them, with none of the bot's code. For formats of one game.

/** A round is a digit: three times the first side's throw plus the second's. */
const roundsWonBy = (side, { rounds }) =>
  [...rounds].filter((digit) => ["237", "156"][side].includes(digit)).length;

/** Null for a duel that nobody decided. `inPlay` includes giving up while behind. */
export function verdictOn(duel) {
  const { ending, winner } = duel.result;
  if (ending === "played") return { winner, inPlay: true };
  if (winner === null) return null;
  return { winner, inPlay: roundsWonBy(winner, duel) > roundsWonBy(1 - winner, duel) };
}

const BLANK = { points: 0, duels: 0, wins: 0, streak: 0, longest: 0 };

/** What these finished duels add up to, for each player in them. */
export function sumOf(duels) {
  const [sums, forfeits] = [new Map(), new Set()];
  for (const duel of duels.toSorted((a, b) => a.result.at - b.result.at)) {
    const verdict = verdictOn(duel);
    for (const [side, player] of verdict ? duel.players.entries() : []) {
      if (!sums.has(player)) sums.set(player, { ...BLANK, player, scoredAt: 0 });
      const [sum, pair] = [sums.get(player), `${player} ${duel.players[1 - side]}`];
      if (side !== verdict.winner) {
        sum.streak = 0;
      } else if (verdict.inPlay) {
        sum.wins += 1;
        sum.streak += 1;
        sum.longest = Math.max(sum.longest, sum.streak);
        sum.points += sum.streak >= 3 ? 2 : 1;
      } else {
        if (forfeits.has(pair)) continue;
        forfeits.add(pair);
        sum.points += 1;
      }
      sum.duels += 1;
      if (side === verdict.winner) sum.scoredAt = duel.result.at;
    }
  }
  return [...sums.values()];
}

export function checkEntries(entries, sums, about) {
  const figures = (player, card) => [player, Object.keys(BLANK).map((key) => card[key])];
  const stored = entries.filter(({ card }) => card.duels + card.points > 0);
  expect(new Map(stored.map(({ player, card }) => figures(player, card))), about).toEqual(
    new Map(sums.map((sum) => figures(sum.player, sum))),
  );
}

/** Checks the table on a message, which has room for `most` rows. Names must be single words. */
export function checkRows(message, sums, nameOf, most, about) {
  const shown = rowsOf(message).map((row) => row.replace(/[🥇🥈🥉] | 🔥\d+/gu, ""));
  // Those who are level to the millisecond may stand in either order.
  const shownAt = ({ player }) =>
    shown.findIndex((row) => row.endsWith(` ${nameOf(player)}`)) + 1 || most + 1;
  const rows = sums
    .toSorted(
      (a, b) =>
        (b.wins >= 3) - (a.wins >= 3) ||
        b.points - a.points ||
        a.duels - b.duels ||
        a.scoredAt - b.scoredAt ||
        shownAt(a) - shownAt(b),
    )
    .map(({ player, points, duels }, at) => `${at + 1} ${points} ${duels} ${nameOf(player)}`);
  expect(shown, about).toEqual(rows.slice(0, most));
}

/** Checks that each of a player's duels began only once the one before had ended. */
export function checkOneDuelAtATime(duels) {
  const busyUntil = new Map();
  const spans = duels.map(({ result, ...duel }) => ({ ...duel, to: result?.at ?? Infinity }));
  for (const { id, players, startedAt, to } of spans.sort(
    (a, b) => a.startedAt - b.startedAt || a.to - b.to,
  )) {
    for (const player of players) {
      const about = `${player} was in ${id} and another live duel`;
      expect(startedAt, about).toBeGreaterThanOrEqual(busyUntil.get(player) ?? 0);
      busyUntil.set(player, to);
    }
  }
}
