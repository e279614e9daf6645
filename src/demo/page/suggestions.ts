import {
  type CommandLine,
  choiceFor,
  fieldToComplete,
  fold,
  splitLine,
} from "../server/command-line.ts";
import type { Completion, Offer, OfferedOption } from "../server/protocol.ts";

export interface Suggestion {
  label: string;
  detail: string;
  /** The whole line once it is picked. */
  line: string;
}

export interface Suggestions {
  title: string;
  items: Suggestion[];
  /** Whether the line is unfinished, so that Enter picks the first rather than sending it. */
  eager: boolean;
}

export const botCompletes = (offers: readonly Offer[], line: string) =>
  fieldToComplete(splitLine(offers, line)) !== undefined;

/** What could come next at the end of `line`. `completions` are the bot's, for that line. */
export function suggest(
  offers: readonly Offer[],
  line: string,
  completions: readonly Completion[],
): Suggestions | null {
  if (!line.startsWith("/")) return null;
  const split = splitLine(offers, line);
  if (!split || split.loose === "") return commands(offers, line, !split);

  const { offer, fields, loose } = split;
  const last = fields.at(-1);
  if (!last) {
    const names = optionNames(split, line);
    const first = offer.options.find(({ required }) => required);
    const unnamed = first && loose.trim() && names.items.length === 0;
    return unnamed ? values(first, line.slice(0, -loose.trimStart().length), loose) : names;
  }
  const { option, start, text } = last;
  const before = text.replace(/\S*$/, "");
  const finished = option.choices ? choiceFor(option, before) : before.trim();
  if (option.autocomplete) {
    const stem = line.slice(0, start);
    const own = completions.map(({ name, value }) => ({
      label: name,
      detail: "",
      line: `${stem}${value} `,
    }));
    const items = [...own, ...(finished ? optionNames(split, line).items : [])];
    return { title: titleOf(option), items, eager: false };
  }
  if (!finished) return values(option, line.slice(0, start), text);
  // After free text, the next word may be more of it.
  const names = optionNames(split, line);
  return option.choices || option.numeric ? names : { ...names, eager: false };
}

function commands(offers: readonly Offer[], line: string, eager: boolean): Suggestions {
  const words = fold(line.slice(1)).split(/\s+/);
  const items = offers
    .filter(({ path }) => words.every((word) => path.includes(word)))
    .map(({ path, description, options: [first] }) => ({
      label: path,
      detail: description,
      line: `${path} ${first?.required ? `${first.name}:` : ""}`,
    }));
  return { title: "Commands", items, eager };
}

function optionNames({ offer, fields }: CommandLine, line: string): Suggestions {
  const stem = line.replace(/\S*$/, "");
  const typed = fold(line.slice(stem.length));
  const left = offer.options.filter(
    (option) => option.name.startsWith(typed) && !fields.some((field) => field.option === option),
  );
  const items = left.map(({ name, description }) => ({
    label: name,
    detail: description,
    line: `${stem}${name}:`,
  }));
  return { title: `Options of ${offer.path}`, items, eager: typed !== "" };
}

const titleOf = ({ name, description }: OfferedOption) => `${name} · ${description}`;

function values(option: OfferedOption, stem: string, typed: string): Suggestions {
  const items = (option.choices ?? [])
    .filter(({ label, text }) => [label, text].some((it) => fold(it).includes(fold(typed))))
    .map(({ label, text }) => ({
      label,
      detail: fold(label) === fold(text) ? "" : text,
      line: `${stem}${text} `,
    }));
  return { title: titleOf(option), items, eager: !choiceFor(option, typed) };
}
