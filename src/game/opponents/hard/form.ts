import { payoff, type Throw } from "./wheel.ts";

/** The share of a score that outlasts a round, for the whole match, for lately and for just now. */
const MEMORIES = [1, 0.97, 0.85];

/** Follows which guess, as it is or one or two steps up, would have done best against one side. */
export class Form {
  readonly #scores: Float32Array;
  #guesses: readonly Throw[] = [];

  constructor(guessCount: number) {
    this.#scores = new Float32Array(guessCount * 3 * MEMORIES.length);
  }

  /** Scores the last guesses against `thrown`, and returns each memory's pick of the new ones. */
  picks(thrown: Throw, guesses: readonly Throw[]): Throw[] {
    const scores = this.#scores;
    const last = this.#guesses;
    // Long enough for a guess and its steps, which spares the loop a remainder.
    const results = [0, 1, 2, 0, 1].map((own) => payoff(own, thrown));
    const picks: Throw[] = [];
    let cell = 0;
    for (const memory of MEMORIES) {
      let best = 0;
      let pick = guesses[0] ?? 0;
      for (let guess = 0; guess < last.length; guess += 1) {
        for (let steps = 0; steps < 3; steps += 1, cell += 1) {
          const score = (scores[cell] ?? 0) * memory + (results[(last[guess] ?? 0) + steps] ?? 0);
          scores[cell] = score;
          if (score > best) {
            best = score;
            pick = (guesses[guess] ?? 0) + steps;
          }
        }
      }
      picks.push(pick % 3);
    }
    this.#guesses = guesses;
    return picks;
  }
}
