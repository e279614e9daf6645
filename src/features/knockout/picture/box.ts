import { drawnWidth } from "../../../discord/font.ts";
import { isWalkover, type Seed } from "../../../game/bracket/bracket.ts";
import type { Box } from "./rounds.ts";
import { type Frame, INK, panel, text } from "./shapes.ts";

/** What the parts of one picture share. */
export interface Sheet {
  /** By seed, cut to about `columns` letters. */
  names(columns: number): readonly string[];
  heading(places: number): string;
  readonly champion: Seed | null;
  readonly withdrawn: readonly Seed[];
  /** False once the tournament is over, when no pairing is to be played. */
  readonly live: boolean;
}

export interface BoxStyle {
  readonly size: number;
  readonly names: readonly string[];
  /** How many sets' games there is room for. A longer match shows the sets won. */
  readonly mostSets: number;
}

/** Columns of the winner's mark and the loser's. A winner always has one, so colour is not needed. */
function marksOf({ result, drawnBye }: Box, mostSets: number): (readonly [string, string])[] {
  if (!result || drawnBye) return [];
  if (result.winner === null) return [["", "×"]];
  if (result.by === "bye" || result.by === "seed") return [["»", ""]];
  if (isWalkover(result)) return [["w/o", ""]];
  const sets = Array.from(
    result.score?.matchAll(/(\d+)-(\d+)/g) ?? [],
    ([, won = "", lost = ""]) => [won, lost] as const,
  );
  if (sets.length === 0) return [["✓", ""]];
  if (sets.length <= mostSets) return sets;
  const won = sets.filter(([ours, theirs]) => Number(ours) > Number(theirs)).length;
  return [[String(won), String(sets.length - won)]];
}

export const isLive = ({ live }: Sheet, { seeds, result }: Box) =>
  live && !result && !seeds.includes(null);

export const isChampions = ({ champion }: Sheet, { result }: Box) =>
  champion !== null && result?.winner === champion;

function outline(sheet: Sheet, box: Box, frame: Frame): string {
  if (isLive(sheet, box))
    return panel(frame, `fill="${INK.box}" stroke="${INK.live}" stroke-width="1.2"`);
  if (!box.result)
    return panel(frame, `fill="${INK.ground}" stroke="${INK.line}" stroke-dasharray="2 3"`);
  return panel(frame, `fill="${isChampions(sheet, box) ? INK.goldBox : INK.box}"`);
}

/** Two rows of seed, name and score. A bye in the draw has one. */
export function drawBox(sheet: Sheet, box: Box, frame: Frame, style: BoxStyle): string {
  const { size, names, mostSets } = style;
  const { x, y, width, height } = frame;
  const result = box.drawnBye ? null : box.result;
  const seeds = box.drawnBye ? box.seeds.slice(0, 1) : box.seeds;
  const marks = marksOf(box, mostSets);
  const markSize = result && isWalkover(result) ? size * 0.8 : size;
  const widest = Math.max(0, ...marks.flat().map((mark) => drawnWidth(mark, "bold")));
  const step = markSize * (widest + 0.35);
  const [left, right] = [x + size * 1.5, x + width - size * 0.3];

  const rows = seeds.map((seed, row) => {
    if (seed === null) return "";
    const middle = y + (height * (row + 0.5)) / seeds.length;
    const won = result?.winner === seed;
    const bright = seed === sheet.champion ? INK.gold : INK.text;
    const ink = {
      fill: result && !won ? INK.quiet : bright,
      weight: won ? "bold" : "normal",
    } as const;
    const own = marks.map((column) => column[won ? 0 : 1]).filter(Boolean);
    const room = right - left - own.length * step;
    const struck = !won && sheet.withdrawn.includes(seed);
    return [
      text(`${seed + 1}`, x + size * 0.8, middle, {
        size: size * 0.75,
        fill: INK.quiet,
        anchor: "middle",
      }),
      text(names[seed] ?? "", left, middle, { ...ink, size, room, struck }),
      ...own.map((mark, at) =>
        text(mark, right - (own.length - 1 - at) * step, middle, {
          ...ink,
          size: markSize,
          anchor: "end",
        }),
      ),
    ].join("");
  });
  return outline(sheet, box, frame) + rows.join("");
}

/** The line that leaves a box. It is heavier once someone has taken it, and most for the champion. */
export function drawLine(sheet: Sheet, box: Box, path: string): string {
  const taken = isChampions(sheet, box) ? [INK.gold, 2] : [INK.quiet, 1.2];
  const [stroke, width] = box.result && box.result.winner !== null ? taken : [INK.line, 1];
  return `<path d="${path}" stroke="${stroke}" stroke-width="${width}"/>`;
}

export function drawHeading(sheet: Sheet, places: number, x: number, y: number, room: number) {
  const fill = places === 2 ? INK.gold : INK.quiet;
  return text(sheet.heading(places), x + 2, y, { size: 9.5, fill, room: room - 4 });
}
