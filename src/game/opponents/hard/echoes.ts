import type { Throw } from "./wheel.ts";

/** How many rounds are remembered, which bounds the time and memory that matching takes. */
const WINDOW = 400;
const LONGEST = 24;

/** The latest of the longest earlier stretches like the present one, and the round that followed. */
export interface Echo {
  readonly length: number;
  readonly own: Throw;
  readonly theirs: Throw;
}

/** History matching: on their throws, on its own, and on both. */
export class Echoes {
  /** Latest first, with its own throw in the two high bits and theirs in the two low. */
  readonly #rounds = new Uint8Array(WINDOW);
  /** For each distance back, how many rounds in a row have matched. */
  readonly #theirRuns = new Uint8Array(WINDOW);
  readonly #ownRuns = new Uint8Array(WINDOW);
  #kept = 0;

  after(own: Throw, theirs: Throw): Echo[] {
    const rounds = this.#rounds;
    const theirRuns = this.#theirRuns;
    const ownRuns = this.#ownRuns;
    const latest = (own << 2) | theirs;
    const kept = Math.min(this.#kept + 1, WINDOW);
    this.#kept = kept;
    rounds.copyWithin(1, 0);
    rounds[0] = latest;

    let [theirBest, ownBest, bothBest] = [0, 0, 0];
    let [theirBack, ownBack, bothBack] = [1, 1, 1];
    for (let back = 1; back < kept; back += 1) {
      const differs = (rounds[back] ?? 0) ^ latest;
      // The masks are all ones for a match: branching on a coin toss here doubles the cost.
      let theirRun = ((theirRuns[back] ?? 0) + 1) & (((differs & 3) - 1) >> 31);
      let ownRun = ((ownRuns[back] ?? 0) + 1) & (((differs & 12) - 1) >> 31);
      if (theirRun > LONGEST) theirRun = LONGEST;
      if (ownRun > LONGEST) ownRun = LONGEST;
      theirRuns[back] = theirRun;
      ownRuns[back] = ownRun;
      if (theirRun > bothBest && ownRun > bothBest) {
        bothBest = Math.min(theirRun, ownRun);
        bothBack = back;
      }
      if (theirRun > theirBest) {
        theirBest = theirRun;
        theirBack = back;
      }
      if (ownRun > ownBest) {
        ownBest = ownRun;
        ownBack = back;
      }
    }
    return [
      this.#echo(theirBest, theirBack),
      this.#echo(ownBest, ownBack),
      this.#echo(bothBest, bothBack),
    ];
  }

  #echo(length: number, back: number): Echo {
    const followed = this.#rounds[back - 1] ?? 0;
    return { length, own: followed >> 2, theirs: followed & 3 };
  }
}
