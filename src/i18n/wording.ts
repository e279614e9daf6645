import type { Move } from "../game/rules/move.ts";

/** What a host may change in every language's texts. */
export interface Wording {
  /** Of the top-level command. */
  readonly name: string;
  /** The subcommands that are left out, each with its feature. */
  readonly without: readonly string[];
  /** Each is a Unicode emoji, or the markup of a custom one, which titles, footers and labels may not draw. */
  readonly hands: Readonly<Record<Move, string>>;
}

export const DEFAULT_WORDING = {
  name: "rps",
  without: [],
  hands: { rock: "✊", paper: "✋", scissors: "✌️" },
} as const satisfies Wording;

/** The Fluent terms that every file may use. */
export const termsOf = ({ name, hands }: Wording) =>
  Object.entries({ command: name, ...hands })
    .map(([term, text]) => `-${term} = { "${text}" }`)
    .join("\n");

const SENTENCE = /[^.!?。！？\n]+[.!?。！？]*/g;

/** Takes from a text each sentence that names a command which is left out. */
export function withoutDeadEnds({ name, without }: Wording): (text: string) => string {
  const commands = without.map((each) => `\`/${name} ${each}`);
  const namesOne = (text: string) => commands.some((command) => text.includes(command));
  return (text) =>
    namesOne(text) ? text.replace(SENTENCE, (each) => (namesOne(each) ? "" : each)).trim() : text;
}
