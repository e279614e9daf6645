export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Clock {
  /** Milliseconds since the Unix epoch. */
  now(): number;
  /** Runs `task` about once a second, never overlapping itself. Returns a way to stop. */
  everySecond(task: () => Promise<void>): () => void;
}
