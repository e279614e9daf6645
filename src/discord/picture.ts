import pLimit from "p-limit";
import type { Message } from "./reply.ts";
import { paragraphs } from "./text.ts";

/** A backlog longer than this gets no pictures, so that results are not kept waiting. */
const MOST_WAITING = 100;

/** One at a time: the thread pool also looks up Discord's address for clicks. */
const inTurn = pLimit(1);

export interface Picture {
  readonly name: string;
  readonly svg: string;
  readonly alt: string;
  /** A last line for the embed, above the picture. */
  readonly caption?: string;
}

async function toPng(svg: string): Promise<Buffer> {
  const { renderAsync } = await import("@resvg/resvg-js");
  return (await renderAsync(svg, { font: { loadSystemFonts: false } })).asPng();
}

/** The message, with a picture at the foot of its embed. */
export async function withPicture(
  message: Message,
  { name, svg, alt, caption }: Picture,
): Promise<Message> {
  if (inTurn.pendingCount >= MOST_WAITING) throw new RangeError("Too many pictures are waiting");
  const data = await inTurn(() => toPng(svg));
  return {
    ...message,
    embeds: message.embeds?.map((embed) => ({
      ...embed,
      description: paragraphs([embed.description, caption]),
      image: { url: `attachment://${name}` },
    })),
    files: [{ name, data, description: alt }],
  };
}
