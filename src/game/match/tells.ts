import type { Outcome } from "../ratings/rating.ts";
import { outcomeFor } from "../ratings/tally.ts";
import { MOVES, type Move, type Pair, roundWinner } from "../rules/move.ts";
import { type Count, logLuck } from "./luck.ts";
import { type Rounds, readRounds } from "./rounds.ts";

/** A throw, as steps up from rock, or from the last hand of the player or of their rival. */
export interface Hand {
  readonly from: "rock" | "own" | "theirs";
  readonly steps: 0 | 1 | 2;
}

export interface Tell extends Count {
  /** How the round before went, or what they threw in it. Null for any round. */
  readonly after: Outcome | Move | null;
  readonly hand: Hand;
}

type Candidate = Pick<Tell, "after" | "hand">;

const eachStep = (after: Tell["after"], from: Hand["from"]): Candidate[] =>
  ([0, 1, 2] as const).map((steps) => ({ after, hand: { from, steps } }));

/** The simpler come first, and are named where two fit as well. */
const CANDIDATES = [
  ...(["rock", "own", "theirs"] as const).flatMap((from) => eachStep(null, from)),
  ...(["win", "loss", "draw"] as const).flatMap((outcome) => eachStep(outcome, "own")),
  ...MOVES.flatMap((move) => eachStep(move, "rock")),
];

/**
 * A habit is named if luck would show it less often than this. Counts are whole and the candidates
 * overlap, so under 5% of random players are told of any: measure that again if they change.
 */
const RARE = 0.003;
const MOST_TELLS = 3;

interface Turn {
  /** The round before, in the same game, with the player's throw first. */
  readonly last: Pair<Move> | undefined;
  readonly thrown: Move;
}

export const stepsUp = (from: Move, steps: number) =>
  MOVES[(MOVES.indexOf(from) + steps) % 3] ?? from;

/** What beats a rival who has noticed `hand`, and answers it. */
export const surprise = ({ from, steps }: Hand): Hand => ({
  from,
  steps: ([2, 0, 1] as const)[steps],
});

function predict({ after, hand }: Candidate, { last }: Turn): Move | undefined {
  if (after && !(last && [last[0], outcomeFor(0, roundWinner(last))].includes(after))) return;
  const from = hand.from === "rock" ? hand.from : last?.[hand.from === "own" ? 0 : 1];
  return from && stepsUp(from, hand.steps);
}

function count(candidate: Candidate, turns: readonly Turn[]): Count {
  const open = turns.filter((turn) => predict(candidate, turn));
  const followed = open.filter((turn) => predict(candidate, turn) === turn.thrown);
  return { followed: followed.length, chances: open.length };
}

const turnsOf = (games: readonly Rounds[]): Turn[] =>
  games.flatMap((game) =>
    readRounds(game).map(([thrown], index, all) => ({ last: all[index - 1], thrown })),
  );

/** How a tell fares in these games. */
export const countIn = (tell: Candidate, games: readonly Rounds[]) => count(tell, turnsOf(games));

/** The habits that luck does not explain, strongest first. Each game has the player's throws first. */
export function tellsOf(games: readonly Rounds[]): Tell[] {
  const turns = turnsOf(games);
  const tells: Tell[] = [];
  // One habit is not named again in other words: the next must show where the others say something else.
  const luckOf = (candidate: Candidate) => {
    const isNew = (turn: Turn) =>
      tells.every((tell) => predict(tell, turn) !== predict(candidate, turn));
    return Math.max(...[turns, turns.filter(isNew)].map((some) => logLuck(count(candidate, some))));
  };
  while (tells.length < MOST_TELLS) {
    const lucks = CANDIDATES.map(luckOf);
    const least = Math.min(...lucks);
    const strongest = CANDIDATES[lucks.indexOf(least)];
    if (!strongest || least >= Math.log(RARE)) break;
    tells.push({ ...strongest, ...count(strongest, turns) });
  }
  return tells;
}

/** The last `most` rounds of these games. */
export function latestRounds(games: readonly Rounds[], most: number): Rounds[] {
  let over = games.join("").length - most;
  return games.flatMap((game) => {
    const kept = game.slice(Math.max(0, over));
    over -= game.length;
    return kept || [];
  });
}
