import { moveAt } from "../opponents/dice.ts";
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
  /** The habit is to avoid that hand. `followed` still counts the times that it was thrown. */
  readonly seldom: boolean;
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
const RARE = 0.0015;
const MOST_TELLS = 3;

interface Turn {
  /** The round before, in the same game, with the player's throw first. */
  readonly last: Pair<Move> | undefined;
  readonly thrown: Move;
}

export const stepsUp = (from: Move, steps: number) => moveAt(MOVES.indexOf(from) + steps);

/** What beats a rival who has noticed. One who need not fear a hand throws what loses to it. */
export const surprise = ({ hand, seldom }: Pick<Tell, "hand" | "seldom">): Hand =>
  seldom ? hand : { ...hand, steps: ([2, 0, 1] as const)[hand.steps] };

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

const sum = (figures: readonly number[]) => figures.reduce((all, each) => all + each, 0);

/** The share of its chances in which a player with just these tells would throw a candidate's hand. */
function expectedShare(candidate: Candidate, turns: readonly Turn[], tells: readonly Tell[]) {
  const weight = (move: Move, turn: Turn) =>
    tells.reduce((product, tell) => {
      const named = predict(tell, turn);
      // Never quite 0 or 1, or one exception would be infinitely strong evidence.
      const share = (tell.followed + 1) / (tell.chances + 3);
      return named ? product * (named === move ? share : (1 - share) / 2) : product;
    }, 1);
  const shares = turns.flatMap((turn) => {
    const hand = predict(candidate, turn);
    return hand ? weight(hand, turn) / sum(MOVES.map((move) => weight(move, turn))) : [];
  });
  return sum(shares) / shares.length;
}

/** How well it is explained, as a logarithm, if its hand is expected in this share of its chances. */
const luckOf = ({ followed, chances, seldom }: Tell, share: number) =>
  seldom
    ? logLuck({ followed: chances - followed, chances }, 1 - share)
    : logLuck({ followed, chances }, share);

const isRare = (luck: number) => luck < Math.log(RARE);

/** The habits that luck does not explain, strongest first. Each game has the player's throws first. */
export function tellsOf(games: readonly Rounds[]): Tell[] {
  const turns = turnsOf(games);
  const suspects = CANDIDATES.map((candidate) => {
    const found = count(candidate, turns);
    const tell = { ...candidate, ...found, seldom: 3 * found.followed < found.chances };
    return { tell, luck: luckOf(tell, 1 / 3) };
  }).filter(({ luck }) => isRare(luck));

  const tells: Tell[] = [];
  // One habit is not named again in other words: those before it must not explain it either.
  for (const { tell } of suspects.sort((a, b) => a.luck - b.luck))
    if (isRare(luckOf(tell, expectedShare(tell, turns, tells)))) tells.push(tell);
  return tells.slice(0, MOST_TELLS);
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
