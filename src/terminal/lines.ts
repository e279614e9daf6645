import { TextDecoder } from "node:util";

/** The longest line that is read, in characters. */
export const MAX_LINE = 200;

/** Stands in for a line over `MAX_LINE`. */
export const TOO_LONG = Symbol("too long");

export type Line = string | typeof TOO_LONG;

const LINE_FEED = 0x0a;

/** Windows PowerShell writes UTF-16. Without a byte-order mark, its zero bytes give it away. */
function decoderFor([first, second]: Uint8Array): TextDecoder {
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le");
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be");
  return new TextDecoder("utf-8");
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of input) {
    held = Buffer.concat([held, chunk]);
    // The encoding shows in two bytes, but someone who pressed only Enter is waiting for a prompt.
    if (!decoder && held.length < 2 && held[0] !== LINE_FEED) continue;
    decoder ??= decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = new Uint8Array();
  }
  yield (decoder ?? decoderFor(held)).decode(held);
}

/**
 * The input's lines, trimmed, read only as they are asked for. Node's readline would hold a line of
 * any length in memory; here it is refused as it passes the limit, and its rest is dropped.
 */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<Line, void> {
  let line = "";
  let refused = false;
  let previous = "";
  for await (const text of decode(input)) {
    for (const character of text) {
      if (character === "\r" || character === "\n") {
        const endsCrlf = previous === "\r" && character === "\n";
        if (!refused && !endsCrlf) yield line.trim();
        line = "";
        refused = false;
      } else if (!refused) {
        line += character;
        refused = line.length > MAX_LINE;
        if (refused) yield TOO_LONG;
      }
      previous = character;
    }
  }
  if (line && !refused) yield line.trim();
}
