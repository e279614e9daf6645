import { moveAt, roll } from "../../src/game/opponents/dice.ts";
import { largest, step, type Triple } from "../../src/game/opponents/hard/wheel.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import type { Player } from "./score.ts";

const triple = (make: (move: 0 | 1 | 2) => number): Triple => [make(0), make(1), make(2)];
const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

/** The throw that gains most against these odds, with ties broken by the dice. */
function answer([rock, paper, scissors]: Triple, dice: number) {
  const nudge = (move: number) => (((dice + move) % 3) + 1) * 1e-9;
  return moveAt(
    largest(scissors - paper + nudge(0), rock - scissors + nudge(1), paper - rock + nudge(2)),
  );
}

function rowOf(history: Map<number, Triple>, key: number): Triple {
  const row = history.get(key) ?? [0, 0, 0];
  history.set(key, row);
  return row;
}

/** Answers what has followed the other player's last two throws. */
export const markov: Player = (seed) => {
  const history = new Map<number, Triple>();
  let lastTwo = 0;
  let round = 1;
  return {
    next: () => answer(rowOf(history, lastTwo), roll(seed, round)),
    observe(_, theirs) {
      const thrown = MOVES.indexOf(theirs);
      const row = rowOf(history, lastTwo);
      if (round > 2) row[thrown] = (row[thrown] ?? 0) + 1;
      lastTwo = (lastTwo * 3 + thrown) % 9;
      round += 1;
    },
  };
};

/** Thirteen contexts, each as the throw that it counts from and then what it depends on. */
function contextsOf([t1 = 0, o1 = 0, t2 = 0, o2 = 0, t3 = 0]: readonly number[]) {
  const [outcome, moved] = [step(o1, t1), step(t2, t1)];
  return [
    [0],
    [0, t1],
    [0, o1],
    [0, t1, o1],
    [0, t1, t2],
    [0, o1, o2],
    [0, t1, t2, t3],
    [t1],
    [t1, outcome],
    [t1, moved],
    [t1, outcome, moved],
    [t1, moved, step(t3, t2)],
    [t1, outcome, step(o2, t2)],
  ];
}

/** Plain and decayed counts in each context, mixed by an online softmax, with nothing tuned. */
export const contextMixing: Player = (seed) => {
  const experts = contextsOf([]).flatMap((_, context) =>
    [1, 0.9].map((decay) => ({ context, decay, weight: 0.1, history: new Map<number, Triple>() })),
  );
  let recent: number[] = [];
  let round = 1;

  function consult() {
    const contexts = contextsOf(recent);
    const views = experts.map((expert) => {
      const [from = 0, ...traits] = contexts[expert.context] ?? [];
      const key = traits.reduce((index, trait) => index * 3 + trait, 0);
      const row = rowOf(expert.history, key);
      const logs = triple((move) => Math.log(((row[step(from, move)] ?? 0) + 1) / (sum(row) + 3)));
      return { expert, from, row, logs };
    });
    const odds = triple((move) => Math.exp(sum(views.map((v) => v.expert.weight * v.logs[move]))));
    return { views, chances: triple((move) => odds[move] / sum(odds)) };
  }

  let present = consult();
  return {
    next: () => answer(present.chances, roll(seed, round)),
    observe(own, theirs) {
      const thrown = MOVES.indexOf(theirs);
      for (const { expert, from, row, logs } of present.views) {
        const expected = sum(triple((move) => present.chances[move] * logs[move]));
        expert.weight += 0.02 * ((logs[thrown] ?? 0) - expected);
        for (const move of [0, 1, 2] as const) {
          row[move] = row[move] * expert.decay + (move === step(from, thrown) ? 1 : 0);
        }
      }
      recent = [thrown, MOVES.indexOf(own), ...recent.slice(0, 4)];
      round += 1;
      present = consult();
    },
  };
};
