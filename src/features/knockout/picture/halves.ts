import { drawBox, drawHeading, drawLine, isLive, type Sheet } from "./box.ts";
import type { Box, Round } from "./rounds.ts";
import { type Drawing, INK, MARGIN, text, trophy, WIDTH } from "./shapes.ts";

const HEADINGS = 14;
const BOX_WIDTH = 100;
/** From a box to its first junction, and to its half's last. */
const [NEAREST, FARTHEST] = [10, 24];

/** A pairing of a later round, with its winner's seed, or a cross if it has none. */
function drawJunction(sheet: Sheet, box: Box, x: number, y: number): string {
  const disc = (radius: number, paint: string) =>
    `<circle cx="${x}" cy="${y}" r="${radius}" ${paint}/>`;
  if (isLive(sheet, box))
    return disc(3.5, `fill="${INK.ground}" stroke="${INK.live}" stroke-width="1.5"`);
  if (!box.result) return "";
  const lettering = { size: 8.5, fill: INK.ground, weight: "bold", anchor: "middle" } as const;
  const { winner } = box.result;
  return (
    disc(7, `fill="${INK.quiet}"`) + text(winner === null ? "×" : `${winner + 1}`, x, y, lettering)
  );
}

/** 32 or 64 places: the first round down both edges, and lines that meet at the trophy. */
export function drawHalves(sheet: Sheet, rounds: readonly Round[]): Drawing {
  const places = 2 ** rounds.length;
  const [size, height, pitch] = places > 32 ? [10, 23, 26] : [11, 29, 34];
  const style = { size, names: sheet.names(11), mostSets: 1 };

  /** Where the line leaves a pairing. */
  function pointOf(round: number, at: number): [x: number, y: number] {
    const inHalf = places / 2 ** (round + 2);
    if (inHalf < 1) return [WIDTH / 2, pointOf(round - 1, 0)[1]];
    const reach = round && NEAREST + ((FARTHEST - NEAREST) * (round - 1)) / (rounds.length - 3);
    const x = MARGIN + BOX_WIDTH + reach;
    const y = HEADINGS + height / 2 + pitch * (2 ** round * ((at % inHalf) + 0.5) - 0.5);
    return [at < inHalf ? x : WIDTH - x, y];
  }

  const [lines, boxes]: [string[], string[]] = [[], []];
  rounds.slice(0, -1).forEach(({ boxes: all }, round) => {
    all.forEach((box, at) => {
      const [[x, y], [nextX, nextY]] = [pointOf(round, at), pointOf(round + 1, at >> 1)];
      lines.push(drawLine(sheet, box, `M${x} ${y}H${nextX}V${nextY}`));
      const tall = box.drawnBye ? height * 0.6 : height;
      const frame = {
        x: x < WIDTH / 2 ? MARGIN : x,
        y: y - tall / 2,
        width: BOX_WIDTH,
        height: tall,
      };
      boxes.push(round === 0 ? drawBox(sheet, box, frame, style) : drawJunction(sheet, box, x, y));
    });
  });
  const [x, y] = pointOf(rounds.length - 1, 0);
  const centre = `<circle cx="${x}" cy="${y}" r="11" fill="${INK.goldBox}"/>${trophy(x, y, 13)}`;
  return {
    height: HEADINGS + pitch * (places / 4 - 1) + height,
    svg: [...lines, ...boxes, centre, drawHeading(sheet, places, MARGIN, 6, BOX_WIDTH)].join(""),
  };
}
