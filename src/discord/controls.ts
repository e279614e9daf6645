import { ButtonStyle, ComponentType } from "discord.js";
import type { Catalogue } from "../i18n/languages.ts";
import { type Action, action, type Look } from "./button-id.ts";
import { inPlace, privately, type Reply, type Row } from "./reply.ts";

export function row(...components: Row["components"]): Row {
  return { type: ComponentType.ActionRow, components };
}

export const PRIMARY: Look = { style: ButtonStyle.Primary };
export const SUCCESS: Look = { style: ButtonStyle.Success };
export const DANGER: Look = { style: ButtonStyle.Danger };

export const COLOURS = { court: 0x3d9970, tense: 0xf0803c, trophy: 0xf1c40f, quiet: 0x80848e };

const neverMind = action("never-mind", {});

export const onNeverMind = neverMind.handledBy(async ({ t }) => inPlace({ content: t.unchanged }));

export const neverMindButton = (t: Catalogue) => neverMind.button(t.neverMind, {});

/** Asks yes or no before what cannot be undone. In a new message, where a double click does nothing. */
export function askToConfirm<F>(
  t: Catalogue,
  content: string,
  confirm: Action<F>,
  fields: F,
): Reply {
  const buttons = row(confirm.button(t.confirm, fields, DANGER), neverMindButton(t));
  return privately({ content, components: [buttons] });
}

/** A row with a menu, on which `chosen` shows. */
export function menu<Value extends string>(
  custom_id: string,
  placeholder: string,
  values: readonly Value[],
  labels: Readonly<Record<Value, string>>,
  chosen: Value,
): Row {
  const options = values.map((value) => ({
    value,
    label: labels[value],
    default: value === chosen,
  }));
  return row({ type: ComponentType.StringSelect, custom_id, placeholder, options });
}
