import { type APIButtonComponentWithCustomId, ButtonStyle, ComponentType } from "discord.js";
import type { Catalogue } from "../i18n/catalogue.ts";
import { type Action, type Fields, writeButtonId } from "./button-id.ts";
import type { Message, Row } from "./reply.ts";

type Look = Partial<Pick<APIButtonComponentWithCustomId, "style" | "emoji" | "disabled">>;

export function button<A extends Action>(
  label: string,
  action: A,
  fields: Fields<A>,
  look: Look = {},
): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    style: ButtonStyle.Secondary,
    label,
    custom_id: writeButtonId(action, fields),
    ...look,
  };
}

export function row(...components: Row["components"]): Row {
  return { type: ComponentType.ActionRow, components };
}

export const PRIMARY: Look = { style: ButtonStyle.Primary };
export const SUCCESS: Look = { style: ButtonStyle.Success };
export const DANGER: Look = { style: ButtonStyle.Danger };

export const COLOURS = { court: 0x3d9970, tense: 0xf0803c, trophy: 0xf1c40f, quiet: 0x80848e };

/** Asks before something that cannot be undone. Confirm is the button given. */
export function askToConfirm<A extends Action>(
  t: Catalogue,
  question: string,
  action: A,
  fields: Fields<A>,
): Message {
  const confirm = button(t.replies.confirm, action, fields, DANGER);
  return {
    content: question,
    components: [row(confirm, button(t.replies.neverMind, "never-mind", {}))],
  };
}
