import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { FONT } from "./font.ts";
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
  const fontFiles = Object.values(FONT.files);
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT.family };
  return (await renderAsync(svg, { font })).asPng();
}

/** By the hash of their SVG: a message's words change more often than its picture. */
const drawn = new LRUCache<string, Buffer, string>({
  maxSize: 4 * 2 ** 20,
  sizeCalculation: (png) => png.length,
  async fetchMethod(_hash, _stale, { context: svg }) {
    if (inTurn.pendingCount >= MOST_WAITING) throw new RangeError("Too many pictures are waiting");
    return inTurn(() => toPng(svg));
  },
  // Or one that is pushed out while it waits its turn would fail.
  ignoreFetchAbort: true,
});

/** The message, with a picture at the foot of its embed. */
export async function withPicture(
  message: Message,
  { name, svg, alt, caption }: Picture,
): Promise<Message> {
  const data = await drawn.forceFetch(hash("sha256", svg), { context: svg });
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
