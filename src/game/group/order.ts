import { counter, MOVES, type Move } from "../rules/move.ts";

export const GROUP_SIZE = { min: 2, max: 25 };

/** A tie that nothing has split for this many rounds is settled by lot. */
export const LONGEST_TIE = 10;

/** Players who share a stretch of places. One alone is settled. They are known by when they joined. */
export interface Tie {
  readonly players: readonly number[];
  /** The rounds that it has survived unsplit. */
  readonly age: number;
  /** The last round that they were in, so for one alone the round that settled their place. */
  readonly round: number;
  /** What each threw in it, or null for no throw. Empty if that is not known. */
  readonly hands: readonly (Move | null)[];
  /** The throws of those from whom it parted them. */
  readonly against: readonly Move[];
  /** They were barred or deleted in it, and so could not throw. */
  readonly excluded: boolean;
  readonly byLot: boolean;
}

/** First to last. */
export type Places = readonly Tie[];

/** Gives each player a number at random. */
export type Lot = (player: number) => number;

export const allTied = (players: number): Places => [
  {
    players: [...Array(players).keys()],
    age: 0,
    round: 0,
    hands: [],
    against: [],
    excluded: false,
    byLot: false,
  },
];

/** Those who have yet to settle their place. */
export const stillTied = (order: Places) =>
  order.flatMap(({ players }) => (players.length > 1 ? players : []));

/** The ties that the last round made by splitting a larger one, and that the next will replace. */
export const newTies = (order: Places) =>
  order.filter(({ players, hands, age }) => players.length > 1 && hands.length > 0 && age === 0);

/** Those of a tie whom `keep` picks, by their hand and player. */
function part(tie: Tie, keep: (hand: Move | null, player: number) => boolean): Tie {
  const kept = tie.players.map((player, at) => keep(tie.hands[at] ?? null, player));
  return {
    ...tie,
    players: tie.players.filter((_, at) => kept[at]),
    hands: tie.hands.filter((_, at) => kept[at]),
  };
}

const byLot = (tie: Tie, lot: Lot): Tie[] =>
  tie.players
    .toSorted((a, b) => lot(a) - lot(b))
    .map((drawn) => ({
      ...part(tie, (_, player) => player === drawn),
      byLot: tie.players.length > 1,
    }));

export type Verdict = "beat" | "lost" | "rarer" | "commoner";

/** How one hand fared against another, among the throws of a tie that they split. */
export function verdict(hand: Move, other: Move, thrown: readonly Move[]): Verdict {
  const count = (move: Move) => thrown.filter((each) => each === move).length;
  if (new Set(thrown).size === 3 && count(hand) !== count(other))
    return count(hand) < count(other) ? "rarer" : "commoner";
  return hand === counter(other) ? "beat" : "lost";
}

/** The hands in the order in which they go ahead, or none if they settle nothing. */
function rank(thrown: readonly Move[]): Move[] {
  const shown = MOVES.filter((hand) => thrown.includes(hand));
  const counts = new Set(shown.map((hand) => thrown.filter((each) => each === hand).length));
  if (shown.length !== 2 && counts.size === 1) return [];
  return shown.sort((a, b) => (["beat", "rarer"].includes(verdict(a, b, thrown)) ? -1 : 1));
}

function splitThrowers(tie: Tie, age: number, lot: Lot): Tie[] {
  if (tie.players.length < 2) return tie.players.length === 0 ? [] : [tie];
  const thrown = tie.hands.filter((hand) => hand !== null);
  const ahead = rank(thrown);
  if (ahead.length === 0) return age < LONGEST_TIE ? [{ ...tie, age }] : byLot(tie, lot);
  return ahead.map((hand) => ({
    ...part(tie, (each) => each === hand),
    against: thrown.filter((each) => each !== hand),
  }));
}

/**
 * Splits every tie by its hands. `hands` is by player, with null for one who did not throw. Of those,
 * the `excluded` could not, and go behind the rest.
 */
export function reveal(
  order: Places,
  round: number,
  hands: readonly (Move | null)[],
  lot: Lot,
  excluded: readonly number[] = [],
): Places {
  return order.flatMap((before) => {
    if (before.players.length === 1) return [before];
    const shown = before.players.map((player) => hands[player] ?? null);
    const tie = { ...before, age: 0, round, hands: shown, against: [] };
    const threw = part(tie, (hand) => hand !== null);
    const absent = part(tie, (hand, player) => !hand && !excluded.includes(player));
    const out = part(tie, (hand, player) => !hand && excluded.includes(player));
    return [
      ...splitThrowers(threw, shown.includes(null) ? 0 : before.age + 1, lot),
      ...byLot(absent, lot),
      ...byLot({ ...out, excluded: true }, lot),
    ];
  });
}
