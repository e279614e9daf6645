import type { Pair } from "../rules/move.ts";

export interface Seeker {
  readonly player: string;
  readonly since: number;
  readonly lastRival: string | null;
}

/** Until then, two who have just met hold out for someone else. */
const REMATCH_AFTER = 15_000;

/** After this, the player may have gone, and must press again. */
export const LOOKS_FOR = 2 * 60_000;

const justMet = (a: Seeker, b: Seeker) => a.lastRival === b.player || b.lastRival === a.player;

/** Each meets whoever has waited longest. `othersPlay` is whether a duel is on, which will free new rivals. */
export function pairUp<S extends Seeker>(
  seekers: readonly S[],
  now: number,
  othersPlay: boolean,
): Pair<S>[] {
  const pairs: Pair<S>[] = [];
  let left = seekers.toSorted((a, b) => a.since - b.since);
  function pairWhere(suits: (first: S, second: S) => boolean): void {
    for (const first of left) {
      const second =
        left.includes(first) && left.find((each) => each !== first && suits(first, each));
      if (!second) continue;
      pairs.push([first, second]);
      left = left.filter((each) => each !== first && each !== second);
    }
  }
  pairWhere((first, second) => !justMet(first, second));
  const alone = !othersPlay && pairs.length === 0;
  pairWhere(({ since }) => alone || now - since >= REMATCH_AFTER);
  return pairs;
}
