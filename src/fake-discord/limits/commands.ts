import { Locale, ApplicationCommandOptionType as OptionType } from "discord.js";
import { z } from "zod";
import { parseOrRefuse } from "../refusal.ts";
import { allDifferent, lengthOf, sum, text } from "./text.ts";

export const SLASH = 1;
export const USER_COMMAND = 2;

const NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const BAD_NAME = "Must be 1 to 32 lowercase letters, digits, hyphens or underscores.";
const isName = (name: string) => NAME.test(name) && name === name.toLowerCase();

const translations = (value: z.ZodString) => z.partialRecord(z.enum(Locale), value).nullish();
const name = z.string().refine(isName, BAD_NAME);
const description = text(1, 100);

export const choice = z.object({
  name: text(1, 100),
  name_localizations: translations(text(1, 100)),
  value: z.union([text(1, 100), z.number()]),
});

const optionFields = z.object({
  type: z.int().min(1).max(11),
  name,
  name_localizations: translations(name),
  description,
  description_localizations: translations(description),
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: z.array(choice).max(25).nullish(),
  channel_types: z.array(z.int()).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
});

export interface CommandOption extends z.infer<typeof optionFields> {
  options?: CommandOption[] | null;
}

export const isBranch = ({ type }: CommandOption) => type <= OptionType.SubcommandGroup;

function nestsProperly({ type, options }: CommandOption): boolean {
  return (options ?? []).every((child) =>
    type === OptionType.SubcommandGroup
      ? child.type === OptionType.Subcommand
      : type === OptionType.Subcommand && !isBranch(child),
  );
}

function choicesFit({ type, choices, autocomplete }: CommandOption): boolean {
  const fits = (value: string | number) =>
    typeof value === "string"
      ? type === OptionType.String
      : type === OptionType.Number || (type === OptionType.Integer && Number.isInteger(value));
  return (choices ?? []).every(({ value }) => !autocomplete && fits(value));
}

function namesDiffer(siblings: readonly CommandOption[]): boolean {
  return siblings.every((one) =>
    siblings.every(
      (other) =>
        one === other ||
        (one.name !== other.name &&
          Object.values(Locale).every((locale) => {
            const translated = one.name_localizations?.[locale];
            return (
              !translated ||
              (translated !== other.name && translated !== other.name_localizations?.[locale])
            );
          })),
    ),
  );
}

const options: z.ZodType<CommandOption[]> = z
  .array(
    optionFields
      .extend({ options: z.lazy(() => options).nullish() })
      .refine(nestsProperly, "Only a group holds subcommands, and only a subcommand holds options.")
      .refine(choicesFit, "Choices must be of the option's type, and exclude autocomplete."),
  )
  .max(25)
  .refine(namesDiffer, "Option names must be unique, in every language.")
  .refine(
    (list) => list.every(isBranch) || !list.some(isBranch),
    "Subcommands and options cannot be mixed.",
  )
  .refine(
    (list) => list.every((it, index) => !it.required || index === 0 || list[index - 1]?.required),
    "Required options must be placed before non-required options",
  );

function sizeOf(node: Omit<CommandOption, "type">): number {
  const longest = (base: string, others?: Partial<Record<Locale, string>> | null) =>
    Math.max(...[base, ...Object.values(others ?? {})].map(lengthOf));
  return sum([
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...(node.choices ?? []).map(
      (it) => longest(it.name, it.name_localizations) + lengthOf(String(it.value)),
    ),
    ...(node.options ?? []).map(sizeOf),
  ]);
}

const command = z
  .object({
    type: z.literal([SLASH, USER_COMMAND]).default(SLASH),
    name: text(1, 32),
    name_localizations: translations(text(1, 32)),
    description: text(0, 100).default(""),
    description_localizations: translations(description),
    options: options.nullish(),
    default_member_permissions: z.union([z.string().regex(/^\d+$/), z.int().min(0)]).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    nsfw: z.boolean().nullish(),
  })
  .refine(
    (it) =>
      it.type !== SLASH || [it.name, ...Object.values(it.name_localizations ?? {})].every(isName),
    { path: ["name"], message: BAD_NAME },
  )
  .refine((it) => it.type !== SLASH || it.description, {
    path: ["description"],
    message: "This field is required",
  })
  .refine(
    (it) =>
      it.type === SLASH ||
      (!it.description && Object.keys(it.description_localizations ?? {}).length === 0),
    { path: ["description"], message: "Context menu commands cannot have description" },
  )
  .refine((it) => it.type === SLASH || !it.options?.length, {
    path: ["options"],
    message: "Context menu commands cannot have options",
  })
  .refine((it) => sizeOf(it) <= 8000, "Command exceeds maximum size (8000)");

const commandList = z
  .array(command)
  .refine(
    (list) => allDifferent(list.map((it) => `${it.type} ${it.name}`)),
    "Application command names must be unique",
  );

export type CommandDefinition = z.infer<typeof command>;

export const parseCommand = (body: unknown) => parseOrRefuse(command, body);
export const parseCommandList = (body: unknown) => parseOrRefuse(commandList, body);
