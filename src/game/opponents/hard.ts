import { MOVES, type Move, type Pair } from "../rules/move.ts";
import { moveAt, roll } from "./dice.ts";
import { Clues } from "./hard/clues.ts";
import { advance, OPENING } from "./hard/contexts.ts";
import { Council } from "./hard/council.ts";
import { Echoes } from "./hard/echoes.ts";
import { forecast, learn } from "./hard/mixer.ts";
import { settle, trust } from "./hard/nerve.ts";
import { PRIOR } from "./hard/prior.ts";
import { SecondGuesses } from "./hard/second-guesses.ts";
import { largest, payoff, type Triple } from "./hard/wheel.ts";
import type { Reader } from "./opponent.ts";

// Every constant and every order of arithmetic here and in hard/ is part of versions 1 and 2:
// stored matches replay it.

const LEARNING_RATE = 0.03;
/** Close calls go to the dice, so that one line of play does not always get the same answers. */
const DITHER = 0.1;

/** What it knows of people before a match. */
export interface Prior {
  /** The starting weight of each clue. */
  readonly weights: readonly number[];
  /** The share of stay, up and down in each situation of the common context. */
  readonly leanings: readonly number[];
}

/** Learns the player's habits, second-guesses those who learn its own, and else plays at random. */
export function hardOpponent(seed: string): Reader {
  return hardOpponentWith(PRIOR, seed);
}

/** Version 2 first lives through the player's earlier rounds, each with their throw first. */
export function remembering(reader: Reader, memory: readonly Pair<Move>[]): Reader {
  for (const [theirs, own] of memory) reader.observe(own, theirs);
  return reader;
}

/** For cross-validation, which needs a prior fitted without the people being scored. */
export function hardOpponentWith(prior: Prior, seed: string): Reader {
  const weights = Float64Array.from(prior.weights);
  const clues = new Clues(prior.leanings);
  const secondGuesses = new SecondGuesses();
  const history = new Echoes();
  const council = new Council();
  let recent = OPENING;
  let chances: Triple = [1 / 3, 1 / 3, 1 / 3];
  let credit = 0;
  let round = 1;
  let dice = roll(seed, round);
  let plan = dice % 3;

  /** One of the roll's six bytes, as a fraction of one. The dice are rolled once a round. */
  const fraction = (place: number) => (Math.floor(dice / place) % 256) / 256;

  function bestAnswer([rock, paper, scissors]: Triple) {
    return largest(
      scissors - paper + DITHER * fraction(0x100),
      rock - scissors + DITHER * fraction(0x1_0000),
      paper - rock + DITHER * fraction(0x100_0000),
    );
  }

  return {
    next: () => moveAt(fraction(0x100_0000_0000) < trust(credit) ? plan : dice),
    forecast: () => chances,
    observe(ownMove, theirMove) {
      const own = MOVES.indexOf(ownMove);
      const theirs = MOVES.indexOf(theirMove);
      learn(weights, clues.values, chances, theirs, LEARNING_RATE);
      council.judge(theirs);
      credit = settle(credit, payoff(plan, theirs));

      round += 1;
      dice = roll(seed, round);
      recent = advance(recent, own, theirs);
      const echoes = history.after(own, theirs);
      clues.update(recent, echoes);
      chances = forecast(weights, clues.values);
      plan = council.vote([bestAnswer(chances), ...secondGuesses.after(recent, echoes)]);
    },
  };
}
