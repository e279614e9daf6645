import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { FONT_FAMILY, fontFile } from "./font.ts";
import type { Message } from "./reply.ts";
import { paragraphs } from "./text.ts";

/** A backlog longer than this gets no pictures, so that results are not kept waiting. */
const MOST_WAITING = 100;

/** Pictures share Node's few threads with files and look-ups of addresses, so they take only one. */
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
  const fontFiles = [fontFile("normal"), fontFile("bold")];
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT_FAMILY };
  const image = await renderAsync(svg, { font });
  // Only a collection frees the pixels, and V8 cannot see them, so in a quiet process they would pile
  // up without end. It does count a buffer, which takes no real memory while it is unwritten.
  // One of four times their size brings the collection on in good time.
  Buffer.allocUnsafeSlow(4 * (image.width * image.height * 4));
  return image.asPng();
}

/** By the hash of their SVG: a message's words change more often than its picture. */
const drawn = new LRUCache<string, Buffer, string>({
  maxSize: 2 * 2 ** 20,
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
