import { z } from "zod";
import { allDifferent, text } from "./text.ts";

export const BUTTON = 2;
export const STRING_SELECT = 3;
export const USER_SELECT = 5;

const customId = text(1, 100);

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish(), animated: z.boolean().nullish() })
  .refine(
    ({ id, name }) =>
      id || /^(\p{Extended_Pictographic}|\p{RI}|[#*\d]\uFE0F?\u20E3)\S*$/u.test(name ?? ""),
    "Invalid emoji",
  );

const button = z
  .object({
    type: z.literal(BUTTON),
    style: z.int().min(1).max(4, "The fake Discord does not model link buttons."),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId,
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label || it.emoji, "A button needs a label or an emoji.");

const one = z.literal(1, "The fake Discord models only selects of one value.").nullish();

const select = z.object({
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: one,
  max_values: one,
  disabled: z.boolean().nullish(),
});

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const stringSelect = select
  .extend({ type: z.literal(STRING_SELECT), options: z.array(option).min(1).max(25) })
  .refine(
    (it) => allDifferent(it.options.map(({ value }) => value)),
    "An option value is repeated.",
  )
  .refine(
    (it) => it.options.filter((each) => each.default).length <= 1,
    "More options are default than max_values allows.",
  );

const userSelect = select.extend({ type: z.literal(USER_SELECT) });

const component = z.discriminatedUnion("type", [button, stringSelect, userSelect]);

const row = z
  .object({ type: z.literal(1), components: z.array(component).min(1).max(5) })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === BUTTON),
    "A select needs a row to itself.",
  );

export type Component = z.infer<typeof component>;
export type ActionRow = z.infer<typeof row>;

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (list) => allDifferent(list.flatMap((it) => it.components.map((each) => each.custom_id))),
    "Component custom id cannot be duplicated",
  );
