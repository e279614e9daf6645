import type { Pair } from "../rules/move.ts";

export interface Seeker {
  readonly player: string;
  readonly since: number;
  /** Of their latest duels. */
  readonly rivals: readonly string[];
}

/** Enough to share a small arena's duels out evenly, and few enough that a large one's entries stay small. */
export const RIVALS_KEPT = 20;

/** For a rival who has been met less. A duel that ended longer ago promises no such rival. */
export const HOLDS_OUT_FOR = 15_000;

/** After this, the player may have gone, and must press again. */
export const LOOKS_FOR = 2 * 60_000;

const timesMet = ({ rivals }: Seeker, other: string) =>
  rivals.filter((each) => each === other).length;

/**
 * Each meets whoever they have met least, and of those, whoever has waited longest. They hold out for
 * anyone met at least twice fewer: `soonFree` are those who are playing, or have just finished.
 */
export function pairUp<S extends Seeker>(
  seekers: readonly S[],
  soonFree: readonly string[],
  now: number,
): Pair<S>[] {
  const around = [...soonFree, ...seekers.map(({ player }) => player)];
  const queue = seekers
    .toSorted((a, b) => a.since - b.since)
    .map((seeker) => {
      const others = around.filter((each) => each !== seeker.player);
      const fewest = Math.min(...others.map((each) => timesMet(seeker, each)));
      return { seeker, accepts: ({ player }: S) => timesMet(seeker, player) < fewest + 2 };
    });

  const [pairs, left]: [Pair<S>[], Set<(typeof queue)[number]>] = [[], new Set(queue)];
  for (const first of left) {
    left.delete(first);
    const { seeker } = first;
    const impatient = now - seeker.since >= HOLDS_OUT_FOR;
    const [second] = [...left]
      .filter((each) => impatient || (first.accepts(each.seeker) && each.accepts(seeker)))
      .sort((a, b) => timesMet(seeker, a.seeker.player) - timesMet(seeker, b.seeker.player));
    if (!second) continue;
    left.delete(second);
    pairs.push([seeker, second.seeker]);
  }
  return pairs;
}
