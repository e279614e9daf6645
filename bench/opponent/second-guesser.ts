import { moveAt, roll } from "../../src/game/opponents/dice.ts";
import { largest, payoff, type Throw, type Triple } from "../../src/game/opponents/hard/wheel.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import type { Player } from "./score.ts";

const MEMORIES = [1, 0.99, 0.9, 0.7];

const best = (scores: readonly number[]) => scores.indexOf(Math.max(...scores));

/** The round that followed the latest of the longest earlier stretches like the present one. */
function sequel(history: readonly number[]): number {
  const last = history.length - 1;
  let [longest, found] = [0, last];
  for (let end = last - 1; end >= 0 && longest < 20; end -= 1) {
    let length = 0;
    while (length <= end && length < 20 && history[end - length] === history[last - length]) {
      length += 1;
    }
    if (length > longest) [longest, found] = [length, end + 1];
  }
  return found;
}

/**
 * A sparring partner after the idea of Iocaine Powder, and not that program: history matching and
 * frequencies for both sides, in all three rotations, chosen by their scores over several spans.
 */
export const secondGuesser: Player = (seed) => {
  const [own, theirs, both]: [Throw[], Throw[], number[]] = [[], [], []];
  const counts = [own, theirs].flatMap((side) =>
    MEMORIES.map((memory) => ({ side, memory, seen: [0, 0, 0] as Triple })),
  );
  const judges = MEMORIES.map((memory) => ({ memory, scores: [0], pick: 0, total: 0 }));
  let tactics: Throw[] = [];
  let coming = roll(seed, 0) % 3;
  return {
    next: () => moveAt(coming),
    observe(ownMove, theirMove) {
      const [mine, thrown] = [MOVES.indexOf(ownMove), MOVES.indexOf(theirMove)];
      own.push(mine);
      theirs.push(thrown);
      both.push(mine * 3 + thrown);
      for (const judge of judges) {
        judge.total += payoff(judge.pick, thrown);
        judge.scores = tactics.map(
          (tactic, index) => (judge.scores[index] ?? 0) * judge.memory + payoff(tactic, thrown),
        );
      }
      for (const { side, memory, seen } of counts) {
        for (const move of [0, 1, 2] as const) {
          seen[move] = seen[move] * memory + (move === side.at(-1) ? 1 : 0);
        }
      }
      tactics = [
        roll(seed, own.length),
        ...[own, theirs, both].map(sequel).flatMap((round) => [own[round], theirs[round]]),
        ...counts.map(({ seen }) => largest(...seen)),
      ].flatMap((guess = 0) => [guess % 3, (guess + 1) % 3, (guess + 2) % 3]);
      for (const judge of judges) judge.pick = tactics[best(judge.scores)] ?? 0;
      coming = judges[best(judges.map(({ total }) => total))]?.pick ?? 0;
    },
  };
};
