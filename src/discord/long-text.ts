import type { APIEmbed } from "discord.js";

/** Discord's clients draw only the first 200 or so nodes of a text, and the API gives no error. */
const MOST_NODES = 180;

const NODE =
  /(`[^`]*`|\*\*|~~|\n|-# |<[^>]*>|\p{RI}{2}|\u20e3|\p{ExtPict}(?:\ufe0f|\p{EMod}|\u200d\p{ExtPict})*)/u;

/** Each piece of markup, each emoji, and each stretch of words between them. It errs high. */
const nodesIn = (text: string) => text.replace(/\\./g, "x").split(NODE).filter(Boolean).length;

const fits = (text: string) => text.length <= MOST_NODES || nodesIn(text) <= MOST_NODES;

const BETWEEN_PARAGRAPHS = /(?<!^#.*)(?=\n\n)/m;
/** A heading stays with what follows it, and small print with what it follows. */
const BETWEEN_BLOCKS = /(?<!^(?:#.*|\*\*.*\*\*|))(?=\n(?!-# ))/m;
const BETWEEN_LINES = /(?=\n)/;
/** Not before what would begin a list. */
const BETWEEN_NAMES = /(?<=,)(?= (?![-+]|\d+\.))/;
const JOINTS = [BETWEEN_PARAGRAPHS, BETWEEN_BLOCKS, BETWEEN_LINES, BETWEEN_NAMES];

/** Cut at the first of `joints`, and at the next only where a piece is still too long. */
function piecesOf(text: string, [joint, ...finer]: readonly RegExp[]): string[] {
  if (!joint || fits(text)) return [text];
  return text.split(joint).flatMap((piece) => piecesOf(piece, finer));
}

function partsOf(text: string): string[] {
  const parts: string[] = [];
  let room = 0;
  for (const piece of piecesOf(text, JOINTS)) {
    const nodes = nodesIn(piece);
    if (nodes <= room) parts.push(`${parts.pop() ?? ""}${piece}`);
    else {
      const inSmallPrint = piece.startsWith(" ") && /(?:^|\n)-# .*$/.test(parts.at(-1) ?? "");
      parts.push(inSmallPrint ? `-#${piece}` : piece.trimStart());
      room = MOST_NODES;
    }
    room -= nodes;
  }
  return parts.filter(Boolean);
}

/** The embed, or as many as it takes for Discord to draw the whole of its description. */
export function drawnWhole(embed: APIEmbed): APIEmbed[] {
  if (fits(embed.description ?? "")) return [embed];
  const { description = "", color, fields, image, footer, ...head } = embed;
  return partsOf(description).map((part, at, { length }) => ({
    ...(at === 0 && head),
    description: part,
    color,
    ...(at === length - 1 && { fields, image, footer }),
  }));
}

const MOST_CHARACTERS = 2000;

/** What a command that a text names gains as it becomes a mention. */
const MENTION_ADDS = 22;

/** As much of another program's words as Discord will take and draw as a message's content. */
export function cutToFit(words: string): string {
  const lengthOf = (text: string) => text.length + MENTION_ADDS * (text.split("`/").length - 1);
  let letters = [...words.slice(0, 2 * MOST_CHARACTERS)];
  let text = letters.join("");
  while (lengthOf(text) > MOST_CHARACTERS || !fits(text)) {
    letters = letters.slice(0, Math.floor(letters.length * 0.9));
    text = `${letters.join("")}…`;
  }
  return text;
}
