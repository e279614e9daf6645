import {
  type Bracket,
  contenders,
  type Decided,
  feedersOf,
  isDrawnBye,
  type Seed,
  stageOf,
  winnerOf,
} from "../../../game/bracket/bracket.ts";

/** With more places than this, a phone has room for names in the first round alone. */
export const MOST_PLACES_IN_FULL = 16;

/** A pairing as the picture shows it. Who is ready or playing is left out, as it changes so often. */
export interface Box {
  /** Top and bottom, as the lines lead into it. Null for a bye, or a place still to be won. */
  readonly seeds: readonly [Seed | null, Seed | null];
  readonly result: Decided | null;
  readonly drawnBye: boolean;
}

export interface Round {
  readonly places: number;
  readonly boxes: readonly Box[];
}

function boxAt(bracket: Bracket, index: number): Box {
  const [pairing, feeders] = [bracket.pairings[index], feedersOf(bracket, index)];
  const [top = null, bottom = null] =
    feeders.length === 0 ? contenders(bracket, index) : feeders.map(winnerOf);
  const result = pairing?.state === "done" ? pairing : null;
  return { seeds: [top, bottom], result, drawnBye: isDrawnBye(bracket, index) };
}

/** The rounds to show, earliest first. A large bracket drops each early round once it is decided. */
export function roundsOf(bracket: Bracket): Round[] {
  const rounds: Round[] = [];
  for (let places = bracket.pairings.length + 1; places >= 2; places /= 2) {
    const boxes = bracket.pairings.flatMap((_, index) =>
      stageOf(bracket, index) === places ? [boxAt(bracket, index)] : [],
    );
    const past = places > MOST_PLACES_IN_FULL && boxes.every(({ result }) => result);
    if (!past) rounds.push({ places, boxes });
  }
  return rounds;
}
