/** How often a habit was followed, of the rounds in which it could have been. */
export interface Count {
  readonly followed: number;
  readonly chances: number;
}

/** The logarithm of the chance that a random player follows a habit at least this often. */
export function logLuck({ followed, chances }: Count): number {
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
