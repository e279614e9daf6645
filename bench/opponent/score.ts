import { moveAt } from "../../src/game/opponents/dice.ts";
import { payoff } from "../../src/game/opponents/hard/wheel.ts";
import type { Prior } from "../../src/game/opponents/hard.ts";
import type { Opponent } from "../../src/game/opponents/opponent.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import { fitPrior } from "./fit.ts";
import type { Game } from "./humans.ts";

export type Player = (seed: string) => Opponent;

/** 1, 0 or -1 for each round of a game. */
export type Payoffs = readonly number[];

const FOLDS = 5;

export const mean = (values: readonly number[]) =>
  values.reduce((a, b) => a + b, 0) / values.length;

/** Wins less losses per throw over each game's first `rounds`: the mean and its standard error. */
export function edge(games: readonly Payoffs[], rounds?: number) {
  const edges = games.map((payoffs) => mean(payoffs.slice(0, rounds)));
  const centre = mean(edges);
  const spread = mean(edges.map((value) => (value - centre) ** 2));
  return { mean: centre, error: Math.sqrt(spread / (edges.length - 1)) };
}

/** Scores its throw against the person's, then shows it the round as it was recorded. */
export function againstRecord(player: Player, { id, rounds }: Game): Payoffs {
  const seated = player(id);
  return rounds.map(({ person, bot }) => {
    const result = payoff(MOVES.indexOf(seated.next()), person);
    seated.observe(moveAt(bot), moveAt(person));
    return result;
  });
}

/** Each person's game, with a prior fitted to the other four fifths. */
export function heldOut(games: readonly Game[]): { game: Game; prior: Prior }[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const prior = fitPrior(games.filter((_, index) => index % FOLDS !== fold));
    return games.filter((_, index) => index % FOLDS === fold).map((game) => ({ game, prior }));
  }).flat();
}

export function live(player: Player, rival: Player, seeds: number, rounds: number): Payoffs[] {
  return Array.from({ length: seeds }, (_, seed) => {
    const [first, second] = [player(`player ${seed}`), rival(`rival ${seed}`)];
    return Array.from({ length: rounds }, () => {
      const [own, theirs] = [first.next(), second.next()];
      first.observe(own, theirs);
      second.observe(theirs, own);
      return payoff(MOVES.indexOf(own), MOVES.indexOf(theirs));
    });
  });
}
