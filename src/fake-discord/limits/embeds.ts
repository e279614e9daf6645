import { z } from "zod";
import { markup } from "./markup.ts";
import { lengthOf, sum, text } from "./text.ts";

const trimmed = (min: number, max: number) => text(min, max, z.string().trim());
const picture = text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/, "Not a well formed URL.");

/** Links, icons, thumbnails, timestamps and inline fields are not modelled, and are dropped. */
const embed = z.object({
  title: trimmed(0, 256).nullish(),
  description: markup(trimmed(0, 4096)).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  author: z.object({ name: trimmed(0, 256) }).nullish(),
  footer: z.object({ text: trimmed(0, 2048) }).nullish(),
  image: z.object({ url: picture }).nullish(),
  fields: z
    .array(z.object({ name: trimmed(0, 256), value: markup(trimmed(0, 1024)) }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

function sizeOf({ title, description, author, footer, fields }: Embed): number {
  const fieldTexts = fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return sum([title, description, author?.name, footer?.text, ...fieldTexts].map(lengthOf));
}

export const embeds = z
  .array(embed.refine((it) => it.image || sizeOf(it) > 0, "An embed cannot be empty."))
  .max(10)
  .refine((list) => sum(list.map(sizeOf)) <= 6000, "Embed size exceeds maximum size of 6000");
