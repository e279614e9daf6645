import type { Pair } from "../rules/move.ts";

/** Players are known by their seed, and 0 is the top one. */
export type Seed = number;

export const DECIDERS = ["bye", "play", "walkover", "seed"] as const;

/** How a pairing was decided. `seed` is the higher seed going through when nothing else settles it. */
export type Decider = (typeof DECIDERS)[number];

export type Pairing =
  | { readonly state: "waiting" }
  /** Both players are known, but one has a pairing in another tournament to play first. */
  | {
      readonly state: "held";
      readonly since: number;
      readonly replays: number;
      readonly checkedAt: number;
    }
  | {
      readonly state: "due";
      readonly since: number;
      /** When its call was delivered. The time to press Ready runs from then. */
      readonly calledAt: number | null;
      /** The player who has pressed Ready. The second to press it starts the duel. */
      readonly ready: { readonly seed: Seed; readonly at: number } | null;
      readonly replays: number;
    }
  | {
      readonly state: "playing";
      readonly match: string;
      readonly replays: number;
      /** When its match was last known to be there. */
      readonly checkedAt: number;
    }
  | {
      readonly state: "done";
      readonly winner: Seed;
      readonly by: Decider;
      /** The winner's first. Null unless it was played to its end. */
      readonly score: string | null;
    };

export interface Bracket {
  readonly players: number;
  readonly withdrawn: readonly Seed[];
  /** The first round from top to bottom, then the second, and so on to the final. */
  readonly pairings: readonly Pairing[];
}

export const PLAYERS = { min: 2, max: 64 };

/** Each seed meets its mirror, so byes fall to the top seeds and the top two meet last. */
function seedAt(place: number, places: number): Seed {
  if (places === 1) return 0;
  const higher = seedAt(place >> 1, places / 2);
  return place % 2 === 0 ? higher : places - 1 - higher;
}

export function emptyBracket(players: number): Bracket {
  const places = 2 ** Math.ceil(Math.log2(players));
  return { players, withdrawn: [], pairings: Array(places - 1).fill({ state: "waiting" }) };
}

/** Those known to be in a pairing, higher seed first. A first-round pairing with one is a bye. */
export function contenders({ players, pairings }: Bracket, index: number): Seed[] {
  const places = pairings.length + 1;
  const feeder = 2 * index - places;
  const seeds =
    feeder < 0
      ? [seedAt(2 * index, places), seedAt(2 * index + 1, places)].filter((seed) => seed < players)
      : pairings
          .slice(feeder, feeder + 2)
          .flatMap((each) => (each.state === "done" ? [each.winner] : []));
  return seeds.sort((a, b) => a - b);
}

export function bothContenders(bracket: Bracket, index: number): Pair<Seed> | null {
  const [higher, lower] = contenders(bracket, index);
  return higher === undefined || lower === undefined ? null : [higher, lower];
}

/** How many places are left at a pairing's stage: 2 in the final, 4 in a semi-final. */
export function stageOf({ pairings }: Bracket, index: number): number {
  return 2 ** (Math.floor(Math.log2(pairings.length - index)) + 1);
}

/** The index of the undecided pairing that a player is in, or -1 once they are out. */
export function pairingOf(bracket: Bracket, seed: Seed): number {
  if (bracket.withdrawn.includes(seed)) return -1;
  return bracket.pairings.findIndex(
    ({ state }, index) => state !== "done" && contenders(bracket, index).includes(seed),
  );
}

export function championOf({ pairings }: Bracket): Seed | null {
  const final = pairings.at(-1);
  return final?.state === "done" ? final.winner : null;
}
