import type { Pair } from "../rules/move.ts";

export interface Meeting {
  /** From 0. */
  readonly round: number;
  /** Places in the box's seeding, the better first. */
  readonly seats: Pair<number>;
}

/** In a box of an odd size, somebody rests in each round. */
export const roundsFor = (size: number) => size - 1 + (size % 2);

/** Everyone meets everyone, by the circle method. The top two seeds meet last. */
export function meetingsOf(size: number): Meeting[] {
  const rounds = roundsFor(size);
  return Array.from({ length: rounds }, (_, round) => {
    // The top seed sits still, and the others move round by one.
    const seatAt = (place: number) => 1 + ((place + 2 * rounds - 1 - round) % rounds);
    return Array.from({ length: (rounds + 1) / 2 }, (_, table): Meeting => {
      const [one, other] = [table === 0 ? 0 : seatAt(table), seatAt(-table)];
      return { round, seats: [Math.min(one, other), Math.max(one, other)] };
    });
  })
    .flat()
    .filter(({ seats }) => seats[1] < size);
}
