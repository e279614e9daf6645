import { canDraw, drawnWidth, type Weight } from "../../../discord/font.ts";

/** Every length is in pixels of a phone's embed, which is about this wide. */
export const WIDTH = 300;
export const MARGIN = 8;

/** On a ground of its own, like the match chart, so that it reads in light and dark. */
export const INK = {
  ground: "#1e2128",
  box: "#30353f",
  line: "#6b7488",
  quiet: "#aab1bf",
  text: "#ffffff",
  live: "#4c9aff",
  gold: "#f5c451",
  goldBox: "#453b22",
};

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A part of the picture, drawn downwards from y = 0. */
export interface Drawing {
  readonly height: number;
  readonly svg: string;
}

interface Lettering {
  readonly size: number;
  readonly fill: string;
  readonly weight?: Weight;
  readonly anchor?: "start" | "middle" | "end";
  /** Wider words are squeezed into this. */
  readonly room?: number;
  readonly struck?: boolean;
}

const escaped = (words: string) => words.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** One line, whose middle is at `y`. Words that the font cannot draw become a dash. */
export function text(words: string, x: number, y: number, lettering: Lettering): string {
  const { size, fill, weight = "normal", anchor = "start", room = WIDTH, struck } = lettering;
  const shown = canDraw(words) ? words : "—";
  const squeeze = Math.min(room / (size * drawnWidth(shown, weight)), 1);
  const place = `translate(${x} ${y + size * 0.36}) scale(${squeeze.toFixed(3)} 1)`;
  const strike = struck ? ' text-decoration="line-through"' : "";
  return `<text transform="${place}" font-size="${size}" font-weight="${weight}" text-anchor="${anchor}" fill="${fill}"${strike}>${escaped(shown)}</text>`;
}

export const lowered = (by: number, svg: string) => `<g transform="translate(0 ${by})">${svg}</g>`;

export function panel({ x, y, width, height }: Frame, paint: string, radius = 4): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" ${paint}/>`;
}

/** A cup, `size` high, around a point. */
export function trophy(x: number, y: number, size: number): string {
  return [
    `<g transform="translate(${x} ${y}) scale(${size / 20})">`,
    `<path d="M-6-10H6V-3A6 6 0 0 1 1.4 2.8V6.5H4.5L5.5 10H-5.5L-4.5 6.5H-1.4V2.8A6 6 0 0 1-6-3Z" fill="${INK.gold}"/>`,
    `<path d="M-6-7.5H-9.5Q-9.5-1-4.5-0.5M6-7.5H9.5Q9.5-1 4.5-0.5" stroke="${INK.gold}" stroke-width="1.5"/>`,
    "</g>",
  ].join("");
}
