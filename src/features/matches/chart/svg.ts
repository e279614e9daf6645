import type { Story } from "../../../game/match/story.ts";
import { rivalOf, type Side } from "../../../game/rules/move.ts";

const [WIDTH, HEIGHT] = [720, 320];
const PLOT = { left: 92, right: 696, top: 58, bottom: 296 };

/** On a card of its own, so that it reads in light and dark. Blue and orange suit colour-blind eyes. */
const INK = {
  card: "#1e2128",
  grid: "#454b58",
  label: "#aab1bf",
  line: "#ffffff",
  first: "#4c9aff",
  second: "#f0883e",
};

const figure = (text: string, x: number, middle: number, anchor: string, colour: string) =>
  `<text x="${x}" y="${middle + 9}" font-size="26" text-anchor="${anchor}" fill="${colour}">${text}</text>`;

type Chart = Pick<Story, "chances" | "sets">;

/** The match as `side` saw it, so that the chart's figures are in the headline's order. */
export function chartFor(side: Side, { chances, sets }: Story): Chart {
  return {
    chances: chances.map((chance) => (side === 0 ? chance : 1 - chance)),
    sets: sets.map(({ end, games }) => ({ end, games: [games[side], games[rivalOf(side)]] })),
  };
}

/** A player's chance of winning, point by point, with the sets marked. */
export function chartSvg({ chances, sets }: Chart): string {
  const { left, right, top, bottom } = PLOT;
  const x = (point: number) => left + ((right - left) * point) / Math.max(chances.length - 1, 1);
  const y = (chance: number) => bottom - (bottom - top) * chance;
  const trace = (limit: (chance: number) => number) =>
    chances
      .map((chance, point) => `${x(point).toFixed(1)},${y(limit(chance)).toFixed(1)}`)
      .join(" ");
  const area = (limit: (chance: number) => number, colour: string) =>
    `<polygon points="${left},${y(0.5)} ${trace(limit)} ${right},${y(0.5)}" fill="${colour}" fill-opacity="0.6"/>`;

  const levels = [0, 0.5, 1].map(
    (chance) =>
      `<path d="M${left} ${y(chance)}H${right}" stroke="${INK.grid}" stroke-width="2"/>` +
      figure(`${chance * 100}%`, left - 14, y(chance), "end", INK.label),
  );
  const marks = sets.map(({ end, games }, index) => {
    const middle = (x(sets[index - 1]?.end ?? 0) + x(end)) / 2;
    return (
      `<path d="M${x(end)} 20V${bottom}" stroke="${INK.label}" stroke-width="1.5" stroke-dasharray="4 7"/>` +
      figure(games.join("-"), middle, 31, "middle", games[0] > games[1] ? INK.first : INK.second)
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="${INK.card}"/>`,
    ...levels,
    area((chance) => Math.max(chance, 0.5), INK.first),
    area((chance) => Math.min(chance, 0.5), INK.second),
    ...marks,
    `<polyline points="${trace((chance) => chance)}" stroke="${INK.line}" stroke-width="2.5"/>`,
    "</svg>",
  ].join("");
}
