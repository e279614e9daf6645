import { type Box, boxOrder, resultsOf, winnerOf } from "./order.ts";

export const LEAGUE_SIZE = { min: 3, max: 60 };

/** Five rounds, and two days for the last, make a week. */
export const BOX_SIZE = 6;

/** In order, as even as can be, the larger first. */
export function cutBoxes<Player>(order: readonly Player[]): Player[][] {
  const count = Math.ceil(order.length / BOX_SIZE);
  const [size, larger] = [Math.floor(order.length / count), order.length % count];
  const startOf = (box: number) => box * size + Math.min(box, larger);
  return Array.from({ length: count }, (_, box) => order.slice(startOf(box), startOf(box + 1)));
}

/** Whether a player let every call pass. One who was never called has not. */
export function isDropped(box: Box, seat: number): boolean {
  const results = resultsOf(box, seat);
  return results.some(({ missed }) => missed) && !results.some(({ threw }) => threw);
}

/** What a week hands on about a player who stays in. */
export interface Finisher<Player> {
  readonly player: Player;
  /** From 0, at the top. */
  readonly box: number;
  readonly won: boolean;
}

/** Those who stay in, in the order in which they finished. */
export function finishers<Player>(boxes: readonly Box<Player>[]): Finisher<Player>[] {
  return boxes.flatMap((each, box) =>
    boxOrder(each)
      .filter(({ seat, left }) => !left && !isDropped(each, seat))
      .map(({ player, seat }) => ({ player, box, won: seat === winnerOf(each)?.seat })),
  );
}

/**
 * Cuts this week's boxes. Each of last week's winners who has not risen by the cut then changes places
 * with the last of the box above.
 */
export function nextBoxes<Player>(
  order: readonly Player[],
  last: readonly Finisher<Player>[],
): Player[][] {
  const boxes = cutBoxes(order);
  for (const { player, box } of last.filter(({ won }) => won)) {
    const [own, above] = [boxes[box], boxes[box - 1]];
    if (above && own?.includes(player))
      own.splice(own.indexOf(player), 1, ...above.splice(-1, 1, player));
  }
  return boxes;
}
