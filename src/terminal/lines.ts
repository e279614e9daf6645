/** The longest line that is read, in characters. */
export const MAX_LINE = 200;

/** Stands in for a line over `MAX_LINE`. */
export const TOO_LONG = Symbol("too long");

export type Line = string | typeof TOO_LONG;

/**
 * The input's lines, trimmed, read only as they are asked for. Node's readline would hold a line of
 * any length in memory; here it is refused as it passes the limit, and its rest is dropped.
 */
export async function* readLines(input: AsyncIterable<string>): AsyncGenerator<Line, void> {
  let line = "";
  let refused = false;
  let previous = "";
  for await (const text of input) {
    // NULs are invisible, and come with a line added by PowerShell's `>>`.
    for (const character of text.replaceAll("\0", "")) {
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
