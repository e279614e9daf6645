import { z } from "zod";
import { allDifferent, text } from "./text.ts";

export const BUTTON = 2;
export const STRING_SELECT = 3;
export const USER_SELECT = 5;
const LINK_STYLE = 5;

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
    style: z.int().min(1).max(LINK_STYLE),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\/\S+$/, "Not a well formed URL.")
      .nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label || it.emoji, "A button needs a label or an emoji.")
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    "A link button needs a url, any other a custom id, and none may have both.",
  );

const select = z.object({
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
});

const inOrder = (it: z.infer<typeof select>) => (it.min_values ?? 1) <= (it.max_values ?? 1);
const OUT_OF_ORDER = "min_values cannot exceed max_values.";

const option = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const stringSelect = select
  .extend({ type: z.literal(STRING_SELECT), options: z.array(option).min(1).max(25) })
  .refine(inOrder, OUT_OF_ORDER)
  .refine((it) => (it.max_values ?? 1) <= it.options.length, "max_values exceeds the options.")
  .refine(
    (it) => allDifferent(it.options.map(({ value }) => value)),
    "An option value is repeated.",
  )
  .refine(
    (it) => it.options.filter((one) => one.default).length <= (it.max_values ?? 1),
    "More options are default than max_values allows.",
  );

const entitySelect = select
  .extend({
    type: z.literal([USER_SELECT, 6, 7, 8]),
    default_values: z
      .array(z.object({ id: z.string(), type: z.string() }))
      .max(25)
      .nullish(),
  })
  .refine(inOrder, OUT_OF_ORDER);

const component = z.discriminatedUnion("type", [button, stringSelect, entitySelect]);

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
    (list) =>
      allDifferent(list.flatMap((it) => it.components.flatMap((one) => one.custom_id ?? []))),
    "Component custom id cannot be duplicated",
  );
