import { roll } from "../opponents/dice.ts";
import { MOVES } from "../rules/move.ts";
import { FAMILIES, rotated } from "./families.ts";
import type { Puzzle, Rule } from "./rule.ts";

const DAY_MS = 24 * 60 * 60_000;

/** Puzzle 1 was a Thursday. */
const FIRST_DAY = Date.UTC(2026, 0, 1);

/** A puzzle's number and the end of its day, in UTC or in a local time that is given as if it were. */
export const dayAt = (now: number) => Math.floor((now - FIRST_DAY) / DAY_MS) + 1;
export const endOfDay = (day: number) => FIRST_DAY + day * DAY_MS;

/** From 0 for Monday. */
export const weekdayOf = (day: number) => (day + 2) % 7;

/** A family's two halves take turns of this many weeks, so a rule is at least five weeks from its last use. */
const WEEKS_A_TURN = 4;

const families = new Map<number, Rule[][]>();

export function familiesOf(weekday: number): Rule[][] {
  const found = families.get(weekday) ?? FAMILIES[weekday]?.() ?? [];
  families.set(weekday, found);
  return found;
}

function version1(secret: string, day: number): Puzzle {
  const random = (...purpose: unknown[]) => roll(secret, purpose.join(" "));
  const shuffled = <T>(items: readonly T[], ...purpose: unknown[]) =>
    items
      .map((item, at) => ({ item, key: random(...purpose, at) }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);

  const [weekday, week] = [weekdayOf(day), Math.floor(day / 7)];
  const turn = Math.floor(week / WEEKS_A_TURN);
  const [family = []] = shuffled(familiesOf(weekday), "family", day);
  const half = shuffled(family, "half", weekday).filter((_, at) => at % 2 === turn % 2);
  const rule = shuffled(half, "rule", weekday, turn)[week % WEEKS_A_TURN];
  const [opening] = shuffled(MOVES, "opening", day);
  if (!rule || !opening) throw new RangeError(`There is no puzzle for day ${day}`);
  if (rule.family !== "cycle") return { rule, opening };
  return {
    rule: { ...rule, hands: rotated(rule.hands, random("start", day) % rule.hands.length) },
    opening,
  };
}

/** Add a version, and never change one. */
const VERSIONS = [version1];

export const PUZZLE_VERSION = VERSIONS.length;

export function puzzleFor(version: number, secret: string, day: number): Puzzle {
  const make = VERSIONS[version - 1];
  if (!make) throw new RangeError(`This release has no version ${version} of the puzzles`);
  return make(secret, day);
}
