import { drawBox, drawHeading, drawLine, isChampions, type Sheet } from "./box.ts";
import type { Round } from "./rounds.ts";
import { type Drawing, type Frame, lowered, MARGIN, trophy, WIDTH } from "./shapes.ts";

const HEADINGS = 14;

/** By the number of rounds. `pitch` is from one box of the first round to the next. */
const SCALES = [
  { columns: 1, gap: 0, size: 17, letters: 20, mostSets: 5, height: 64, pitch: 68 },
  { columns: 2, gap: 18, size: 13, letters: 13, mostSets: 3, height: 42, pitch: 54 },
  { columns: 2, gap: 18, size: 12.5, letters: 13, mostSets: 3, height: 38, pitch: 60 },
  { columns: 3, gap: 10, size: 10.5, letters: 10, mostSets: 1, height: 28, pitch: 34 },
];

/** Up to 16 places, from left to right. From 8, the final stands between the semi-finals, for width. */
export function drawTree(sheet: Sheet, rounds: readonly Round[]): Drawing {
  const scale = SCALES[rounds.length - 1];
  if (!scale) throw new RangeError(`A tree has no room for ${rounds.length} rounds`);
  const { columns, gap, size, letters, mostSets, height, pitch } = scale;
  const width = (WIDTH - 2 * MARGIN - gap * (columns - 1)) / columns;
  const style = { size, names: sheet.names(letters), mostSets };
  const frameOf = (round: number, at: number): Frame => ({
    x: MARGIN + Math.min(round, columns - 1) * (width + gap),
    y: pitch * (2 ** round * (at + 0.5) - 0.5),
    width,
    height,
  });

  function pathBetween(from: Frame, to: Frame): string {
    if (from.x === to.x)
      return `M${from.x + width * 0.7} ${from.y + height / 2}V${to.y + height / 2}`;
    return `M${from.x + width} ${from.y + height / 2}h${gap / 2}V${to.y + height / 2}H${to.x}`;
  }

  const [lines, champions, boxes]: [string[], string[], string[]] = [[], [], []];
  const tops: number[] = [];
  rounds.forEach(({ places, boxes: all }, round) => {
    all.forEach((box, at) => {
      // Whoever is drawn a bye is first seen in the second round.
      if (box.drawnBye) return;
      const frame = frameOf(round, at);
      tops.push(frame.y);
      boxes.push(drawBox(sheet, box, frame, style));
      if (places === 2) return;
      const line = drawLine(sheet, box, pathBetween(frame, frameOf(round + 1, at >> 1)));
      (isChampions(sheet, box) ? champions : lines).push(line);
    });
    const first = frameOf(
      round,
      Math.max(
        all.findIndex(({ drawnBye }) => !drawnBye),
        0,
      ),
    );
    const indent = places === 2 ? 14 : 0;
    boxes.push(drawHeading(sheet, places, first.x + indent, first.y - 8, width - indent));
    if (places === 2) boxes.push(trophy(first.x + 8, first.y - 8, 9));
  });
  // Byes may leave the top and the foot empty.
  const top = Math.min(...tops) - HEADINGS;
  return {
    height: Math.max(...tops) + height - top,
    svg: lowered(-top, [...lines, ...champions, ...boxes].join("")),
  };
}
