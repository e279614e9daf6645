import { type APIButtonComponentWithCustomId, ButtonStyle, ComponentType } from "discord.js";
import { z } from "zod";
import type { ClickInput } from "./interaction.ts";
import { refuseUnknown } from "./refusal.ts";
import type { Answer, Context } from "./reply.ts";

export const idField = z.string().regex(/^[\w-]{1,24}$/);
export const countField = z
  .string()
  .regex(/^(0|[1-9]\d{0,8})$/)
  .transform(Number);
export const flagField = z.enum(["true", "false"]).transform((text) => text === "true");

export type Look = Partial<Pick<APIButtonComponentWithCustomId, "style" | "emoji" | "disabled">>;

export interface ButtonHandler {
  readonly name: string;
  /** Null for an id that is not one of this action's. */
  read(customId: string): object | null;
  press(ctx: Context, click: ClickInput): Answer;
}

/** What a button or a menu does. */
export interface Action<Fields> {
  id(fields: Fields): string;
  button(label: string, fields: Fields, look?: Look): APIButtonComponentWithCustomId;
  handledBy(run: (ctx: Context, fields: Fields, click: ClickInput) => Answer): ButtonHandler;
}

/**
 * An id is `rps:name:field:field…`, and holds all that a click needs. Buttons already posted must
 * keep working: add actions, and never change one.
 */
export function action<Shape extends z.ZodRawShape>(
  name: string,
  shape: Shape,
): Action<z.output<z.ZodObject<Shape>>> {
  const [schema, names, head] = [z.object(shape), Object.keys(shape), `rps:${name}`];
  const id = (fields: Record<string, unknown>) =>
    names.reduce((text, field) => `${text}:${fields[field]}`, head);
  const read = (customId: string) => {
    const values = customId.split(":").slice(2);
    if (actionIn(customId) !== name || names.length !== values.length) return null;
    const fields: Record<string, unknown> = {};
    names.forEach((field, at) => {
      fields[field] = values[at];
    });
    return schema.safeParse(fields).data ?? null;
  };
  return {
    id,
    button: (label, fields, look) => ({
      type: ComponentType.Button,
      style: look?.style ?? ButtonStyle.Secondary,
      label,
      custom_id: id(fields),
      emoji: look?.emoji,
      disabled: look?.disabled,
    }),
    handledBy: (run) => ({
      name,
      read,
      press(ctx, click) {
        const fields = read(click.customId);
        return fields ? run(ctx, fields, click) : Promise.resolve(refuseUnknown("unknown-button"));
      },
    }),
  };
}

export function actionIn(customId: string): string {
  return /^rps:([^:]*)/.exec(customId)?.[1] ?? "";
}
