import { canDraw } from "../../../discord/font.ts";
import { asPlainText, clip } from "../../../discord/text.ts";
import type { Bracket, Seed } from "../../../game/bracket/bracket.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import { type Contestant, distinctNames } from "../../players/names.ts";
import { namesAsInText } from "../names.ts";
import type { Sheet } from "./box.ts";
import { drawHalves } from "./halves.ts";
import { MOST_PLACES_IN_FULL, roundsOf } from "./rounds.ts";
import { type Drawing, INK, lowered, MARGIN, panel, text, trophy, WIDTH } from "./shapes.ts";
import { drawTree } from "./tree.ts";
import { roundName } from "./words.ts";

/** Sharp on a phone's screen. Time and memory grow with its square. */
const SCALE = 2;
const INSIDE = WIDTH - 2 * MARGIN;

export interface Cup {
  readonly name: string | null;
  readonly bracket: Bracket;
  /** By seed. */
  readonly players: readonly Contestant[];
  readonly live: boolean;
  /** Whoever won the final has no title without play. */
  readonly champion: Seed | null;
}

const graphemes = new Intl.Segmenter("en");

/** What the font lacks is left out, as if the name were cut there. The seed still says who it is. */
export function drawable(name: string): string {
  if (canDraw(name)) return name;
  const letters = Array.from(graphemes.segment(name), ({ segment }) =>
    canDraw(segment) ? segment : "…",
  );
  return letters.join("").replace(/ *…[… ]*/g, "…");
}

/** The name, less its emoji. Nothing if the font cannot draw the rest. */
function drawTitle(name: string | null): Drawing[] {
  const emoji = /<a?:\w+:\d+>|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}]|\ufe0f/gu;
  const title = asPlainText(name?.replace(emoji, "") ?? "").replace(/\p{Cf}/gu, "");
  if (title === "" || !canDraw(title)) return [];
  const lettering = { size: 14, fill: INK.text, weight: "bold", room: INSIDE - 4 } as const;
  return [{ height: 16, svg: text(clip(title, 40), MARGIN + 2, 9, lettering) }];
}

function drawChampion(name: string | undefined, score: string | null): Drawing[] {
  if (name === undefined || drawable(name) === "…") return [];
  const frame = { x: MARGIN, y: 0, width: INSIDE, height: 50 };
  const [x, room] = [MARGIN + 54, INSIDE - 64];
  const lettering = { size: 20, fill: INK.gold, weight: "bold", room } as const;
  const parts = [
    panel(frame, `fill="${INK.goldBox}" stroke="${INK.gold}"`, 7),
    trophy(MARGIN + 28, 25, 30),
    text(drawable(clip(name, 20)), x, score ? 18 : 25, lettering),
    score ? text(score, x, 38, { size: 11, fill: INK.text, room }) : "",
  ];
  return [{ height: frame.height, svg: parts.join("") }];
}

export function bracketSvg(t: Catalogue, { name, bracket, players, live, champion }: Cup): string {
  const rounds = roundsOf(bracket);
  const sheet: Sheet = {
    names: (columns) => namesAsInText(t, players, columns).map(drawable),
    heading(places) {
      const words = roundName(t, places);
      if (canDraw(words)) return words;
      return places === 2 ? "" : `1/${places / 2}`;
    },
    champion,
    withdrawn: bracket.withdrawn,
    live,
  };
  const parts = [
    ...drawTitle(name),
    ...drawChampion(
      distinctNames(t, players)[champion ?? -1],
      rounds.at(-1)?.boxes[0]?.result?.score ?? null,
    ),
    (2 ** rounds.length > MOST_PLACES_IN_FULL ? drawHalves : drawTree)(sheet, rounds),
  ];
  let height = MARGIN;
  const placed = parts.map((part) => {
    const top = height;
    height += part.height + MARGIN;
    return lowered(top, part.svg);
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH * SCALE}" height="${Math.floor(height * SCALE)}" fill="none" stroke-linejoin="round">`,
    `<rect width="100%" height="100%" fill="${INK.ground}"/>`,
    `<g transform="scale(${SCALE})">${placed.join("")}</g></svg>`,
  ].join("");
}
