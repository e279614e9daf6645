import { DAY } from "../../runtime/clock.ts";
import { zoned } from "./local-time.ts";

/**
 * The first time after `after` that is whole weeks from `first`, at its local hour. Counting from
 * `first` keeps an hour that one clock change skipped from shifting every later week.
 */
export function nextWeekly(first: number, zone: string, after: number): number {
  const start = zoned(first, zone);
  for (let weeks = Math.max(0, Math.floor((after - first) / (7 * DAY))); ; weeks++) {
    const at = start.add({ weeks }).epochMilliseconds;
    if (at > after) return at;
  }
}
