import { addAbortSignal, pipeline, type Readable, type Writable } from "node:stream";
import { styleText } from "node:util";
import { DecodeStream } from "encoding-sniffer";
import { type Line, readLines } from "./lines.ts";

const STYLES = {
  good: "green",
  bad: "red",
  warning: "yellow",
  strong: "bold",
  quiet: "dim",
} as const;

export type Tone = keyof typeof STYLES;

export interface TerminalOptions {
  readonly input: Readable;
  readonly output: Writable;
  /** Someone is typing at this screen, so their Enter ends the prompt's line. */
  readonly interactive: boolean;
  readonly colour: boolean;
  /** Ends the input when it is aborted. */
  readonly signal: AbortSignal;
}

/** What a game needs of a keyboard and a screen, or of two pipes. */
export interface Terminal {
  say(text?: string, tone?: Tone): void;
  /** The next line that is not blank, or null once the player has gone. */
  ask(prompt: string): Promise<Line | null>;
}

export function openTerminal(options: TerminalOptions): Terminal {
  const { input, output, interactive, colour, signal } = options;
  // Input is held back until `maxBytes` have come. Two tell UTF-16, and `r` with Enter is two.
  // A keyboard sends no byte-order mark, and there a lone Enter needs an answer as well.
  const decoder = new DecodeStream({ defaultEncoding: "utf8", maxBytes: interactive ? 0 : 2 });
  // Whatever ends the input, a read in progress reports it.
  const lines = readLines(pipeline(addAbortSignal(signal, input), decoder, () => {}));

  function say(text = "", tone?: Tone): void {
    const painted = colour && tone && styleText(STYLES[tone], text, { validateStream: false });
    output.write(`${painted || text}\n`);
  }

  /** Waiting for the write keeps a fast pipe from outrunning a slow reader. */
  function show(prompt: string): Promise<unknown> {
    return new Promise((resolve) => output.write(prompt + (interactive ? " " : "\n"), resolve));
  }

  async function nextLine(): Promise<Line | null> {
    try {
      return signal.aborted ? null : ((await lines.next()).value ?? null);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  async function ask(prompt: string): Promise<Line | null> {
    await show(prompt);
    let line = await nextLine();
    while (line === "") {
      if (interactive) await show(prompt);
      line = await nextLine();
    }
    if (line === null && interactive) say();
    return line;
  }

  return { say, ask };
}
