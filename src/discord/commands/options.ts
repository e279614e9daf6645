import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import type { Catalogue } from "../../i18n/catalogue.ts";
import type { CommandInput } from "../interaction.ts";

type Unnamed<T> = T extends unknown ? Omit<T, "name" | "description"> : never;

/** A text in every language, as Discord's fields for a name. */
export type Localize = (text: (t: Catalogue) => string) => {
  readonly text: string;
  readonly localizations: Record<string, string>;
};

/** An option's definition and its parser, side by side, so that a handler's arguments are typed. */
export interface Option<T> {
  define(localize: Localize): Unnamed<APIApplicationCommandBasicOption>;
  /** Null for a value that the definition does not allow, as from a stale copy of the command. */
  read(value: unknown, input: CommandInput): T | null;
}

function optional<T>(option: Option<T>): Option<T | undefined> {
  return {
    define: option.define,
    read: (value, input) => (value === undefined ? undefined : option.read(value, input)),
  };
}

export function required<T>(option: Option<T | undefined>): Option<T> {
  return {
    define: (localize) => ({ ...option.define(localize), required: true }),
    read: (value, input) => option.read(value, input) ?? null,
  };
}

export const flag = optional<boolean>({
  define: () => ({ type: ApplicationCommandOptionType.Boolean }),
  read: (value) => (typeof value === "boolean" ? value : null),
});

export function choice<T extends string>(
  values: readonly T[],
  label: (t: Catalogue, value: T) => string,
) {
  return optional<T>({
    define: (localize) => ({
      type: ApplicationCommandOptionType.String,
      choices: values.map((value) => {
        const { text, localizations } = localize((t) => label(t, value));
        return { name: text, name_localizations: localizations, value };
      }),
    }),
    read: (value) => values.find((each) => each === value) ?? null,
  });
}
