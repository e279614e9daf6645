import { CLUE_COUNT, Clues } from "../../src/game/opponents/hard/clues.ts";
import { advance, COMMON, OPENING } from "../../src/game/opponents/hard/contexts.ts";
import { Echoes } from "../../src/game/opponents/hard/echoes.ts";
import { forecast, learn } from "../../src/game/opponents/hard/mixer.ts";
import { step } from "../../src/game/opponents/hard/wheel.ts";
import type { Prior } from "../../src/game/opponents/hard.ts";
import type { Game } from "./humans.ts";

/** One pass over the games at each. */
const RATES = [0.02, 0.01, 0.005, 0.002, 0.001];
/** Starting weights matter most at the start, so the fit leans on the early rounds. */
const EARLY_ROUNDS = 40;
const EARLY_EMPHASIS = 6;

const rounded = (value: number) => Math.round(value * 100) / 100;

/** The share of stay, up and down in each common situation, over everyone. */
function fitLeanings(games: readonly Game[]): number[] {
  const counts = Array.from({ length: COMMON.situations }, () => [1, 1, 1]);
  for (const { rounds } of games) {
    let recent = OPENING;
    for (const [round, { person, bot }] of rounds.entries()) {
      const row = counts[COMMON.situation(recent)];
      const taken = step(recent.t1, person);
      if (row && round >= 3) row[taken] = (row[taken] ?? 0) + 1;
      recent = advance(recent, bot, person);
    }
  }
  return counts.flatMap((row) => row.map((n) => rounded(n / row.reduce((a, b) => a + b))));
}

function examplesOf({ rounds }: Game, leanings: readonly number[]) {
  const clues = new Clues(leanings);
  const history = new Echoes();
  let recent = OPENING;
  return rounds.map(({ person, bot }, round) => {
    const example = { round, clues: clues.values.slice(), thrown: person };
    recent = advance(recent, bot, person);
    clues.update(recent, history.after(bot, person));
    return example;
  });
}

/** Softmax regression by gradient descent, with no randomness: the same games give the same prior. */
export function fitPrior(games: readonly Game[]): Prior {
  const leanings = fitLeanings(games);
  // Late rounds first, and people interleaved, so that no one person has the last word.
  const examples = games
    .flatMap((game) => examplesOf(game, leanings))
    .sort((a, b) => b.round - a.round);
  const weights = new Float64Array(CLUE_COUNT);
  for (const rate of RATES) {
    for (const { round, clues, thrown } of examples) {
      const emphasis = round < EARLY_ROUNDS ? EARLY_EMPHASIS : 1;
      learn(weights, clues, forecast(weights, clues), thrown, rate * emphasis);
    }
  }
  return { weights: Array.from(weights, rounded), leanings };
}
