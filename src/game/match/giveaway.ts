import { HABIT_NAMES, HABITS, type Habit } from "../opponents/habits.ts";
import { type Move, type Pair, rivalOf, type Side } from "../rules/move.ts";
import { type Count, logLuck } from "./luck.ts";

export interface Giveaway extends Count {
  readonly side: Side;
  readonly habit: Habit;
}

/** How often a random player may be told that they have a habit, over all the habits tried. */
const FALSE_ALARMS = 0.01;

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
