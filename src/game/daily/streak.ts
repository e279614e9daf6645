export interface Streak {
  readonly current: number;
  readonly best: number;
  /** The latest puzzle that was finished, and when. */
  readonly lastDay: number;
  readonly lastAt: number;
}

/** No zone is right for everyone, so a puzzle may be skipped if the next is solved this soon. */
export const FORGIVEN_HOURS = 48;

/** Whether solving that day's puzzle now would carry it on. */
export const isAlive = ({ lastDay, lastAt }: Streak, day: number, now: number) =>
  day <= lastDay + 1 || now - lastAt <= FORGIVEN_HOURS * 60 * 60_000;

function lengthAfter(streak: Streak, day: number, solved: boolean, now: number): number {
  const { current, lastDay } = streak;
  if (day > lastDay) return solved ? 1 + (isAlive(streak, day, now) ? current : 0) : 0;
  // In two zones, a puzzle can be finished after a later one.
  return solved && current > 0 ? current + 1 : Math.min(current, lastDay - day);
}

export function streakAfter(streak: Streak, day: number, solved: boolean, now: number): Streak {
  const current = lengthAfter(streak, day, solved, now);
  const lastDay = Math.max(day, streak.lastDay);
  return { current, best: Math.max(current, streak.best), lastDay, lastAt: now };
}

/** How many of `days` lead up to `day` without a gap, itself included. */
export function runTo(days: readonly number[], day: number): number {
  const [all, first] = [new Set(days), day];
  while (all.has(day)) day -= 1;
  return first - day;
}
