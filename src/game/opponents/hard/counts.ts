import type { Context, Recent } from "./contexts.ts";
import { largest, step, type Throw } from "./wheel.ts";

/** Counts of what was thrown in each situation of some contexts, with older throws fading. */
export class Counts {
  readonly #contexts: readonly Context[];
  readonly #memories: readonly number[];
  readonly #counts: Float32Array;
  /** For each context, where the present situation's counts begin and the throw they count from. */
  readonly #rows: Uint16Array;
  readonly #origins: Uint8Array;

  /** Each of `memories` keeps its own counts, and is the share of them that outlasts a visit. */
  constructor(contexts: readonly Context[], memories: readonly number[]) {
    const situations = contexts.reduce((sum, context) => sum + context.situations, 0);
    this.#contexts = contexts;
    this.#memories = memories;
    this.#counts = new Float32Array(situations * memories.length * 3);
    this.#rows = new Uint16Array(contexts.length);
    this.#origins = new Uint8Array(contexts.length);
  }

  turnTo(recent: Recent): void {
    let index = 0;
    let first = 0;
    for (const { situation, situations, from } of this.#contexts) {
      this.#rows[index] = (first + situation(recent)) * this.#memories.length * 3;
      this.#origins[index] = from ? recent[from] : 0;
      first += situations;
      index += 1;
    }
  }

  count(thrown: Throw): void {
    const counts = this.#counts;
    for (let index = 0; index < this.#rows.length; index += 1) {
      const seen = step(this.#origins[index] ?? 0, thrown);
      let cell = this.#rows[index] ?? 0;
      for (const memory of this.#memories) {
        for (let each = 0; each < 3; each += 1, cell += 1) {
          counts[cell] = (counts[cell] ?? 0) * memory + (each === seen ? 1 : 0);
        }
      }
    }
  }

  /** Writes a clue for each context and memory: each throw's share, shrunk while counts are few. */
  writeClues(clues: Float32Array): void {
    const counts = this.#counts;
    let at = 0;
    for (let index = 0; index < this.#rows.length; index += 1) {
      const origin = this.#origins[index] ?? 0;
      let cell = this.#rows[index] ?? 0;
      for (let memory = 0; memory < this.#memories.length; memory += 1, cell += 3, at += 3) {
        const stay = counts[cell] ?? 0;
        const up = counts[cell + 1] ?? 0;
        const down = counts[cell + 2] ?? 0;
        const scale = 1 / (stay + up + down + 2);
        clues[at + origin] = stay * scale;
        clues[at + ((origin + 1) % 3)] = up * scale;
        clues[at + ((origin + 2) % 3)] = down * scale;
      }
    }
  }

  /** Adds the likeliest throw for each context and memory. */
  addGuesses(guesses: Throw[]): void {
    const counts = this.#counts;
    for (let index = 0; index < this.#rows.length; index += 1) {
      let cell = this.#rows[index] ?? 0;
      for (let memory = 0; memory < this.#memories.length; memory += 1, cell += 3) {
        const usual = largest(counts[cell] ?? 0, counts[cell + 1] ?? 0, counts[cell + 2] ?? 0);
        guesses.push(((this.#origins[index] ?? 0) + usual) % 3);
      }
    }
  }
}
