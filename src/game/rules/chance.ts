import type { Format, Race } from "./format.ts";
import { rivalOf, type Side } from "./move.ts";
import { type Score, setRules, setsWon, tiebreakRace } from "./score.ts";

/** The chance of `wins` more heads before `losses` more tails. */
function headsFirst(wins: number, losses: number): number {
  const tosses = wins + losses - 1;
  let ways = 1;
  let total = 0;
  for (let tails = 0; tails < losses; tails++) {
    total += ways;
    ways = (ways * (tosses - tails)) / (tails + 1);
  }
  return total / 2 ** tosses;
}

/**
 * Between equals, a lead of two changes nothing before the score is level at one short of the
 * target, since that position is even either way. From there on only the difference matters.
 */
function raceChance({ target, lead }: Race, own: number, theirs: number): number {
  if (own >= target && own - theirs >= lead) return 1;
  if (theirs >= target && theirs - own >= lead) return 0;
  if (Math.min(own, theirs) >= target - 1) return 0.5 + 0.25 * (own - theirs);
  return headsFirst(target - own, target - theirs);
}

/** The chance in a race whose current leg is won with chance `leg`. Later legs are even. */
function withLeg(race: Race, own: number, theirs: number, leg: number): number {
  return leg * raceChance(race, own + 1, theirs) + (1 - leg) * raceChance(race, own, theirs + 1);
}

/** The exact chance that `side` wins, if every point is a fair coin and rounds do not run out. */
export function winChance(format: Format, score: Score, side: Side): number {
  if (score.winner !== null) return score.winner === side ? 1 : 0;
  if (format.tieStands) return 1 / 3;

  const { points, games } = score;
  const sets = setsWon(score);
  const rival = rivalOf(side);
  const tiebreak = tiebreakRace(format, score);
  const game = raceChance(tiebreak ?? format.points, points[side], points[rival]);
  const set = tiebreak
    ? game
    : withLeg(setRules(format, score).games, games[side], games[rival], game);
  return withLeg({ target: format.setsToWin, lead: 1 }, sets[side], sets[rival], set);
}
