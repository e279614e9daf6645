import type { Throw, Triple } from "./wheel.ts";

/** Close to e to the power `x`, for `x` up to 0. `Math.exp` can differ between engines. */
function fade(x: number): number {
  let power = 1 / (1 - x / 64);
  for (let squarings = 0; squarings < 6; squarings += 1) power *= power;
  return power;
}

/** The chance of each throw: a softmax of the weighted clues. */
export function forecast(weights: Float64Array, clues: Float32Array): Triple {
  let rock = 0;
  let paper = 0;
  let scissors = 0;
  for (let clue = 0; clue < weights.length; clue += 1) {
    const weight = weights[clue] ?? 0;
    rock += weight * (clues[clue * 3] ?? 0);
    paper += weight * (clues[clue * 3 + 1] ?? 0);
    scissors += weight * (clues[clue * 3 + 2] ?? 0);
  }
  const top = Math.max(rock, paper, scissors);
  rock = fade(rock - top);
  paper = fade(paper - top);
  scissors = fade(scissors - top);
  const total = rock + paper + scissors;
  return [rock / total, paper / total, scissors / total];
}

/** Moves weight towards the clues that pointed to `thrown` more than the forecast did. */
export function learn(
  weights: Float64Array,
  clues: Float32Array,
  chances: Triple,
  thrown: Throw,
  rate: number,
): void {
  for (let clue = 0; clue < weights.length; clue += 1) {
    const expected =
      chances[0] * (clues[clue * 3] ?? 0) +
      chances[1] * (clues[clue * 3 + 1] ?? 0) +
      chances[2] * (clues[clue * 3 + 2] ?? 0);
    weights[clue] = (weights[clue] ?? 0) + rate * ((clues[clue * 3 + thrown] ?? 0) - expected);
  }
}
