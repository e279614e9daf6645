/** How often something happened, of the rounds in which it could have. */
export interface Count {
  readonly followed: number;
  readonly chances: number;
}

/** The logarithm of the chance that what has the probability `p` happens at least this often. */
export function logLuck({ followed, chances }: Count, p: number): number {
  if (followed <= p * chances) return 0;
  let logFirst = followed * Math.log(p) + (chances - followed) * Math.log(1 - p);
  for (let k = 0; k < followed; k++) logFirst += Math.log((chances - k) / (k + 1));
  let tail = 0;
  for (let k = followed, term = 1; k <= chances && term > 1e-9; k++) {
    tail += term;
    term *= ((chances - k) * p) / ((k + 1) * (1 - p));
  }
  return logFirst + Math.log(tail);
}
