import { counter, MOVES, type Move } from "../rules/move.ts";

export const GROUP_SIZE = { min: 2, max: 25 };

/** A tie that nothing has split for this many rounds is settled by lot. */
export const LONGEST_TIE = 10;

/** Why a tie split as it did. A `hand` is the one that won, or that everyone threw. */
export type Reason =
  | { readonly kind: "beats" | "same"; readonly hand: Move }
  /** With the hand that went ahead of an equally common one, if any did. */
  | { readonly kind: "rarest"; readonly hand: Move | null }
  | { readonly kind: "even" | "absent" | "absent-by-lot" | "by-lot"; readonly hand: null };

/** Players who share a stretch of places. One alone is settled. They are known by when they joined. */
export interface Tie {
  readonly players: readonly number[];
  /** The rounds that it has survived unsplit. */
  readonly age: number;
  /** What each threw in the last round, or null for no throw. Empty if they were already settled. */
  readonly hands: readonly (Move | null)[];
  /** For the split that ends with this tie, in the last round. */
  readonly reasons: readonly Reason[];
  readonly byLot: boolean;
}

/** First to last. */
export type Places = readonly Tie[];

/** Gives each player a number at random. */
export type Lot = (player: number) => number;

const tieOf = (players: readonly number[], hands: Tie["hands"], age = 0): Tie => ({
  players,
  age,
  hands,
  reasons: [],
  byLot: false,
});

export const allTied = (players: number): Places => [tieOf([...Array(players).keys()], [])];

/** Those who have yet to settle their place. */
export const stillTied = (order: Places) =>
  order.flatMap(({ players }) => (players.length > 1 ? players : []));

function byLot({ players, hands }: Tie, lot: Lot): Tie[] {
  const singles = players.map((player, at) => ({
    ...tieOf([player], hands.slice(at, at + 1)),
    byLot: players.length > 1,
  }));
  return singles.sort((a, b) => lot(a.players[0] ?? 0) - lot(b.players[0] ?? 0));
}

const explained = (ties: readonly Tie[], ...reasons: Reason[]) =>
  ties.map((tie, at) =>
    at === ties.length - 1 ? { ...tie, reasons: [...tie.reasons, ...reasons] } : tie,
  );

/** The hands in the order in which they go ahead, or none if they settle nothing. */
function rank(thrown: readonly Move[]): { readonly ahead: Move[]; readonly reason: Reason } {
  const count = (hand: Move) => thrown.filter((each) => each === hand).length;
  const shown = MOVES.filter((hand) => count(hand) > 0);
  const beats = (a: Move, b: Move) => (a === counter(b) ? -1 : 1);
  const [first = "rock"] = shown;
  if (shown.length === 1) return { ahead: [], reason: { kind: "same", hand: first } };
  if (shown.length === 2)
    return { ahead: shown.sort(beats), reason: { kind: "beats", hand: shown[0] ?? first } };
  if (shown.every((hand) => count(hand) === count(first)))
    return { ahead: [], reason: { kind: "even", hand: null } };

  const ahead = shown.sort((a, b) => count(a) - count(b) || beats(a, b));
  const level = ahead.find((hand) =>
    ahead.some((other) => other !== hand && count(other) === count(hand)),
  );
  return { ahead, reason: { kind: "rarest", hand: level ?? null } };
}

function splitThrowers(tie: Tie, age: number, lot: Lot): Tie[] {
  if (tie.players.length < 2) return tie.players.length === 0 ? [] : [tie];
  const { ahead, reason } = rank(tie.hands.filter((hand) => hand !== null));
  if (ahead.length === 0) {
    return age < LONGEST_TIE
      ? explained([{ ...tie, age }], reason)
      : explained(byLot(tie, lot), { kind: "by-lot", hand: null });
  }
  const parts = ahead.map((hand) => {
    const players = tie.players.filter((_, at) => tie.hands[at] === hand);
    return tieOf(
      players,
      players.map(() => hand),
    );
  });
  return explained(parts, reason);
}

/**
 * Splits every tie by its hands. `hands` is by player, with null for one who did not throw. Of those,
 * the `excluded` could not, and go behind the rest.
 */
export function reveal(
  order: Places,
  hands: readonly (Move | null)[],
  lot: Lot,
  excluded: readonly number[] = [],
): Places {
  return order.flatMap((tie) => {
    if (tie.players.length === 1) return [{ ...tie, hands: [], reasons: [] }];
    const among = (players: number[]) =>
      tieOf(
        players,
        players.map((player) => hands[player] ?? null),
      );
    const threw = among(tie.players.filter((player) => hands[player]));
    const absent = tie.players.filter((player) => !hands[player]);
    const last = (players: number[]) =>
      explained(byLot(among(players), lot), {
        kind: players.length > 1 ? "absent-by-lot" : "absent",
        hand: null,
      });
    return [
      ...splitThrowers(threw, absent.length === 0 ? tie.age + 1 : 0, lot),
      ...last(absent.filter((player) => !excluded.includes(player))),
      ...last(absent.filter((player) => excluded.includes(player))),
    ];
  });
}
