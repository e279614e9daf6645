import type { Pair } from "../rules/move.ts";
import type { Wait } from "../wait.ts";

/** Players are known by their seed, and 0 is the top one. */
export type Seed = number;

/** How a pairing sent somebody through. */
export const DECIDERS = [
  "bye",
  "play",
  "resigned",
  "time",
  /** Resigned before the first round. */
  "conceded",
  /** Did not press Ready. */
  "absent",
  "left",
  /** One of the three above, from a release that did not record which. */
  "walkover",
  /** The higher seed, when no number of replays settles it. */
  "seed",
] as const;

export type Decider = (typeof DECIDERS)[number];

/** Why a pairing sent nobody through. */
export const VACANCIES = [
  /** Neither pressed Ready. */
  "no-show",
  /** Both did, and then neither threw in time. */
  "stalled",
  /** Nobody reached it, or all who did have left. */
  "empty",
] as const;

export type Vacancy = (typeof VACANCIES)[number];

export type Decided = {
  readonly state: "done";
  /** The winner's first. Null unless it was played to its end. */
  readonly score: string | null;
} & (
  | { readonly winner: Seed; readonly by: Decider }
  | { readonly winner: null; readonly by: Vacancy }
);

/** Whether the loser gave the pairing up, and was not beaten in it. */
export const isWalkover = ({ by }: Decided) =>
  by === "conceded" || by === "absent" || by === "left" || by === "walkover";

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
      /** For Ready. */
      readonly wait: Wait;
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
  | Decided;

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

/** The two pairings that lead to one. None in the first round. */
export function feedersOf({ pairings }: Bracket, index: number): Pairing[] {
  const first = 2 * index - pairings.length - 1;
  return first < 0 ? [] : pairings.slice(first, first + 2);
}

export const winnerOf = (pairing: Pairing | undefined) =>
  pairing?.state === "done" ? pairing.winner : null;

/** Those known to be in a pairing, higher seed first. */
export function contenders(bracket: Bracket, index: number): Seed[] {
  const feeders = feedersOf(bracket, index);
  const seeds =
    feeders.length === 0
      ? [2 * index, 2 * index + 1]
          .map((place) => seedAt(place, bracket.pairings.length + 1))
          .filter((seed) => seed < bracket.players)
      : feeders.flatMap((each) => winnerOf(each) ?? []);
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

/** A bye that the draw gave, and so no news. A later one comes of a pairing that sent nobody through. */
export function isDrawnBye(bracket: Bracket, index: number): boolean {
  return feedersOf(bracket, index).length === 0 && contenders(bracket, index).length === 1;
}

/** The index of the undecided pairing that a player is in, or -1 once they are out. */
export function pairingOf(bracket: Bracket, seed: Seed): number {
  if (bracket.withdrawn.includes(seed)) return -1;
  return bracket.pairings.findIndex(
    ({ state }, index) => state !== "done" && contenders(bracket, index).includes(seed),
  );
}

/** What put a player out, or null if nothing has. */
export function exitOf(bracket: Bracket, seed: Seed): Decider | Vacancy | null {
  if (bracket.withdrawn.includes(seed)) return "left";
  const last = bracket.pairings.findLast((_, index) => contenders(bracket, index).includes(seed));
  return last?.state === "done" && last.winner !== seed ? last.by : null;
}

export const isFinished = ({ pairings }: Bracket) => pairings.at(-1)?.state === "done";

/** Null until the final is decided, and if it sent nobody through. */
export function championOf({ pairings }: Bracket): Seed | null {
  return winnerOf(pairings.at(-1));
}
