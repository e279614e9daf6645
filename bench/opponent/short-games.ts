import { type Rounds, writeRound } from "../../src/game/match/rounds.ts";
import { moveAt, roll } from "../../src/game/opponents/dice.ts";
import { HABITS, type Rule } from "../../src/game/opponents/habits.ts";
import { payoff } from "../../src/game/opponents/hard/wheel.ts";
import { newestComputer, opponentFor, REMEMBERED_ROUNDS } from "../../src/game/opponents/levels.ts";
import type { Opponent } from "../../src/game/opponents/opponent.ts";
import { counter, MOVES, type Move, type Pair, roundWinner } from "../../src/game/rules/move.ts";
import { type Game, written } from "./humans.ts";
import { againstRecord, type Payoffs } from "./score.ts";

/** About as long as a match in the `game` format. */
export const GAME_ROUNDS = 10;

/** What follows a person's first 100 rounds, as short games that each begin afresh from the 100 before. */
export function inShortGames(
  player: (seed: string, memory: Rounds) => Opponent,
  { id, rounds }: Game,
): Payoffs {
  const payoffs: number[] = [];
  for (let at = REMEMBERED_ROUNDS; at + GAME_ROUNDS <= rounds.length; at += GAME_ROUNDS) {
    const memory = written(rounds.slice(at - REMEMBERED_ROUNDS, at));
    const game = { id: `${id} ${at}`, rounds: rounds.slice(at, at + GAME_ROUNDS) };
    payoffs.push(...againstRecord((seed) => player(seed, memory), game));
  }
  return payoffs;
}

const after =
  (winner: 0 | 1, rule: Rule): Rule =>
  (last) =>
    last && roundWinner(last) === winner ? rule(last) : undefined;

const repeat: Rule = (last) => last?.[0];

export const FED_HABITS: Record<string, Rule> = {
  ...HABITS,
  repeat,
  "win-stay": after(0, repeat),
  "lose-copy": after(1, HABITS.copy),
  "lose-beat": after(1, HABITS["beat-last"]),
};

/**
 * A player fills `hard`'s memory with a habit, live, and then throws what beats the answer to it.
 * Returns the player's payoffs from then on.
 */
export function feedThenExploit(habit: Rule, seed: string, games: number): Payoffs {
  const payoffs: number[] = [];
  let played = "";
  let last: Pair<Move> | undefined;
  while (payoffs.length < games * GAME_ROUNDS) {
    const memory = played.slice(-REMEMBERED_ROUNDS);
    const hard = opponentFor(newestComputer("hard", `${seed} ${played.length}`, memory));
    const exploiting = memory.length === REMEMBERED_ROUNDS;
    for (let round = 0; round < GAME_ROUNDS; round += 1) {
      const usual = habit(last) ?? moveAt(roll(seed, played.length));
      const [thrown, answer] = [exploiting ? counter(counter(usual)) : usual, hard.next()];
      hard.observe(answer, thrown);
      last = [thrown, answer];
      played += writeRound(last);
      if (exploiting) payoffs.push(payoff(MOVES.indexOf(thrown), MOVES.indexOf(answer)));
    }
  }
  return payoffs;
}
