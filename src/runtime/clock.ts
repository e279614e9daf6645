export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  /** Milliseconds since the Unix epoch. */
  now(): number;
  /** The release of the tz database by which it tells local times, where that is known. */
  readonly zoneRules?: string;
  /**
   * Runs `task` about once a second, never overlapping itself, and returns a way to stop.
   * `stalled` says that the process has been suspended or starved since the last run.
   */
  everySecond(task: (stalled: boolean) => Promise<void>): () => void;
}
