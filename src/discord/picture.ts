import { hash } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { FONT } from "./font.ts";
import type { Message } from "./reply.ts";
import { paragraphs } from "./text.ts";

/** A backlog longer than this gets no pictures, so that results are not kept waiting. */
const MOST_WAITING = 100;

/** The drawing thread's answers do not say which picture they are. */
const inTurn = pLimit(1);

export interface Picture {
  readonly name: string;
  readonly svg: string;
  readonly alt: string;
  /** A last line for the embed, above the picture. */
  readonly caption?: string;
}

/**
 * A thread of its own, since resvg encodes a PNG on the thread that asks. It collects after each
 * picture: V8 cannot see the megabytes of pixels, and would let them pile up.
 */
const DRAWING = `
  const { parentPort, workerData: { resvg, font } } = require("node:worker_threads");
  const { Resvg } = require(resvg);
  parentPort.on("message", (svg) => {
    parentPort.postMessage(new Resvg(svg, { font }).render().asPng());
    gc();
  });`;

let thread: Worker | undefined;

function startThread(): Worker {
  const resvg = createRequire(import.meta.url).resolve("@resvg/resvg-js");
  const fontFiles = Object.values(FONT.files);
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT.family };
  setFlagsFromString("--expose-gc");
  const worker = new Worker(DRAWING, { eval: true, execArgv: [], workerData: { resvg, font } });
  worker.unref();
  return worker.on("error", () => {
    thread = undefined;
  });
}

async function toPng(svg: string): Promise<Buffer> {
  thread ??= startThread();
  thread.postMessage(svg);
  const [png] = await once(thread, "message");
  return Buffer.from(png);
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
