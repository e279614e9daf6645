import type { Choice, Offer, OfferedOption } from "./protocol.ts";

/** One `name:value`, whose value runs from `start` to the next option's name. */
export interface Field {
  option: OfferedOption;
  start: number;
  text: string;
}

export interface CommandLine {
  offer: Offer;
  /** Whatever stands between the command and its first named option. */
  loose: string;
  fields: Field[];
}

export const fold = (text: string) => text.trim().replace(/^[@#]/, "").toLowerCase();

/** Splits a line, finished or not. The picker and the server both read it this way. */
export function splitLine(offers: readonly Offer[], line: string): CommandLine | null {
  for (const offer of offers) {
    const head = new RegExp(`^\\s*${offer.path.replaceAll(" ", "\\s+")}(?=\\s|$)`, "i").exec(line);
    if (!head) continue;
    const names = [...line.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap((found) => {
      const option = offer.options.find(({ name }) => name === found[1]?.toLowerCase());
      return option ? [{ option, at: found.index, start: found.index + found[0].length }] : [];
    });
    const fields = names.map(({ option, start }, place) => ({
      option,
      start,
      text: line.slice(start, names[place + 1]?.at),
    }));
    return { offer, loose: line.slice(head[0].length, names[0]?.at), fields };
  }
  return null;
}

/** The field that a line ends in, if the bot completes it. */
export function fieldToComplete(split: CommandLine | null): Field | undefined {
  const last = split?.fields.at(-1);
  return last?.option.autocomplete ? last : undefined;
}

export function choiceFor({ choices }: OfferedOption, typed: string): Choice | undefined {
  return choices?.find(({ text, label }) => [text, label].map(fold).includes(fold(typed)));
}

/** The command and the values of a finished line. Throws a hint for a mistyped one. */
export function readLine(offers: readonly Offer[], line: string) {
  const split = splitLine(offers, line);
  if (!split) {
    const paths = offers.map(({ path }) => path).join(", ") || "none here";
    throw new Error(`That is not a command. The commands are: ${paths}.`);
  }
  const { offer, loose, fields } = split;
  const given = fields.map(({ option, text }) => ({ option, text: text.trim() }));
  if (loose.trim()) {
    // As in Discord, the first required option need not be named.
    const option = offer.options.find(
      (it) => it.required && !given.some((field) => field.option === it),
    );
    if (!option) throw noSuchOption(offer, loose.trim());
    given.unshift({ option, text: loose.trim() });
  }
  const values = new Map<OfferedOption, Choice["value"]>();
  for (const { option, text } of given) {
    if (values.has(option)) throw new Error(`The option "${option.name}" is given twice.`);
    values.set(option, readValue(offer, option, text));
  }
  return { offer, values };
}

function readValue(offer: Offer, option: OfferedOption, text: string): Choice["value"] {
  if (!text) throw new Error(`The option "${option.name}" needs a value.`);
  if (!option.choices && !option.numeric) return text;
  const value = option.choices ? choiceFor(option, text)?.value : Number(text);
  if (value !== undefined && !Number.isNaN(value)) return value;

  const stray = /(?:^|\s)([^\s:]+:)/.exec(text)?.[1];
  if (stray) throw noSuchOption(offer, stray);
  const wanted = option.choices?.map((choice) => choice.text).join(", ");
  throw new Error(
    `The option "${option.name}" must be ${wanted ? `one of ${wanted}` : "a number"}.`,
  );
}

function noSuchOption({ path, options }: Offer, typed: string): Error {
  const names = options.map(({ name }) => name).join(", ");
  const advice = names ? `Write name:value, with one of ${names}.` : "It takes none.";
  return new Error(`${path} has no option "${typed.split(":")[0]?.slice(0, 32)}". ${advice}`);
}
