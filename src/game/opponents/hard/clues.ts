import { COMMON, type Recent, THEIR_CONTEXTS } from "./contexts.ts";
import { Counts } from "./counts.ts";
import type { Echo } from "./echoes.ts";
import type { Throw } from "./wheel.ts";

/** For settled habits, for moods, and for the last time or two. */
const MEMORIES = [0.99, 0.85, 0.4];
const TALLIED = THEIR_CONTEXTS.length * MEMORIES.length;

/** The tallies, people's leanings, and three echoes. */
export const CLUE_COUNT = TALLIED + 1 + 3;

/** The evidence about a player's next throw. */
export class Clues {
  /** Three numbers a clue: how far it points to rock, to paper and to scissors. */
  readonly values = new Float32Array(CLUE_COUNT * 3);
  readonly #counts = new Counts(THEIR_CONTEXTS, MEMORIES);
  readonly #leanings: readonly number[];
  #rounds = 0;

  constructor(leanings: readonly number[]) {
    this.#leanings = leanings;
  }

  /** Takes in the round that `recent` ends with. */
  update(recent: Recent, echoes: readonly Echo[]): void {
    // The first throw follows nothing, so it is no evidence of what follows what.
    if (this.#rounds > 0) this.#counts.count(recent.t1);
    this.#rounds += 1;
    this.#counts.turnTo(recent);
    this.#counts.writeClues(this.values);

    let at = TALLIED * 3;
    this.values.fill(0, at);
    if (this.#rounds >= 3) this.#lean(at, COMMON.situation(recent), recent.t1);
    for (const { length, theirs } of echoes) {
      at += 3;
      // Short stretches recur by chance.
      this.values[at + theirs] = (length * length) / (length * length + 64);
    }
  }

  #lean(at: number, situation: number, from: Throw): void {
    for (let step = 0; step < 3; step += 1) {
      this.values[at + ((from + step) % 3)] = this.#leanings[situation * 3 + step] ?? 0;
    }
  }
}
