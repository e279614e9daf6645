import { HABIT_NAMES, HABITS, type Habit } from "../opponents/habits.ts";
import { type Move, type Pair, rivalOf, type Side } from "../rules/move.ts";

export interface Giveaway {
  readonly side: Side;
  readonly habit: Habit;
  readonly followed: number;
  readonly chances: number;
}

/** How often a random player may be told that they have a habit, over all the habits tried. */
const FALSE_ALARMS = 0.01;

/** The logarithm of the chance that a random player follows a habit at least this often. */
function logLuck({ followed, chances }: Giveaway): number {
  if (3 * followed <= chances) return 0;
  let logFirst = followed * Math.log(1 / 3) + (chances - followed) * Math.log(2 / 3);
  for (let k = 0; k < followed; k++) logFirst += Math.log((chances - k) / (k + 1));
  let tail = 0;
  for (let k = followed, term = 1; k <= chances && term > 1e-9; k++) {
    tail += term;
    term *= (chances - k) / (2 * (k + 1));
  }
  return logFirst + Math.log(tail);
}

function measure(rounds: readonly Pair<Move>[], side: Side, habit: Habit): Giveaway {
  let [followed, chances] = [0, 0];
  let last: Pair<Move> | undefined;
  for (const throws of rounds) {
    const expected = HABITS[habit](last);
    if (expected) chances += 1;
    if (expected === throws[side]) followed += 1;
    last = [throws[side], throws[rivalOf(side)]];
  }
  return { side, habit, followed, chances };
}

/** The habit that luck explains least, if luck does not explain it. */
export function giveawayOf(rounds: readonly Pair<Move>[], side: Side): Giveaway | null {
  const [strongest] = HABIT_NAMES.map((habit) => measure(rounds, side, habit))
    .map((giveaway) => ({ giveaway, luck: logLuck(giveaway) }))
    .sort((a, b) => a.luck - b.luck);
  return strongest && strongest.luck < Math.log(FALSE_ALARMS / HABIT_NAMES.length)
    ? strongest.giveaway
    : null;
}
