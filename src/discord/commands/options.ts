import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ChannelType,
  PermissionFlagsBits,
} from "discord.js";
import type { Level } from "../../game/opponents/levels.ts";
import type { FormatName } from "../../game/rules/format.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import type { CommandInput } from "../interaction.ts";
import { allows, lackToPost, type PostingPermission } from "../permissions.ts";
import type { Context, Suggestion } from "../reply.ts";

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
  /** Autocomplete. It runs at every keystroke, for anyone who sees the command, and must not write. */
  suggest?(ctx: Context, typed: string): Promise<readonly Suggestion[]>;
}

function optional<T>(option: Option<T>): Option<T | undefined> {
  return {
    ...option,
    read: (value, input) => (value === undefined ? undefined : option.read(value, input)),
  };
}

export function required<T>(option: Option<T | undefined>): Option<T> {
  return {
    ...option,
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

export function integer({ min, max }: { readonly min: number; readonly max: number }) {
  return optional<number>({
    define: () => ({ type: ApplicationCommandOptionType.Integer, min_value: min, max_value: max }),
    read: (value) =>
      typeof value === "number" && Number.isInteger(value) && value >= min && value <= max
        ? value
        : null,
  });
}

export function freeText(most: number) {
  return optional<string>({
    define: () => ({ type: ApplicationCommandOptionType.String, max_length: most }),
    read: (value) => (typeof value === "string" && [...value].length <= most ? value : null),
  });
}

/** Discord's limit on a suggestion's name and on its value. */
const SUGGESTION_LENGTH = 100;

const fitted = (text: string) => [...text].slice(0, SUGGESTION_LENGTH).join("");

/** Text with autocomplete. What is sent need not be one of the suggestions. */
export function suggestedText(
  suggest: NonNullable<Option<string>["suggest"]>,
): Option<string | undefined> {
  return {
    ...freeText(SUGGESTION_LENGTH),
    define: () => ({
      type: ApplicationCommandOptionType.String,
      max_length: SUGGESTION_LENGTH,
      autocomplete: true,
    }),
    async suggest(ctx, typed) {
      const suggestions = await suggest(ctx, fitted(typed));
      return suggestions.map(({ name, value }) => ({ name: fitted(name), value }));
    },
  };
}

const { GuildText, GuildVoice, GuildAnnouncement, GuildForum } = ChannelType;

export const channel = optional<string>({
  define: () => ({
    type: ApplicationCommandOptionType.Channel,
    channel_types: [GuildText, GuildVoice, GuildAnnouncement, GuildForum],
  }),
  read: (value) => (typeof value === "string" && /^\d+$/.test(value) ? value : null),
});

export interface NamedRole {
  readonly id: string;
  readonly name: string;
}

export const role = optional<NamedRole>({
  define: () => ({ type: ApplicationCommandOptionType.Role }),
  read(value, { resolved }) {
    const named = resolved.roles?.[String(value)];
    return named ? { id: named.id, name: named.name } : null;
  },
});

export interface NamedChannel {
  readonly id: string;
  /** The permissions without which the bot cannot post there, as far as Discord says. */
  readonly botLacks: readonly PostingPermission[];
}

/** A channel for the bot to post in. */
export const textChannel = optional<NamedChannel>({
  define: () => ({
    type: ApplicationCommandOptionType.Channel,
    channel_types: [GuildText, GuildAnnouncement],
  }),
  read(value, { resolved }) {
    const named = resolved.channels?.[String(value)];
    if (!named) return null;
    const held = named.app_permissions;
    return { id: named.id, botLacks: held ? lackToPost(BigInt(held)) : [] };
  },
});

export interface NamedUser {
  readonly id: string;
  readonly name: string;
  readonly username: string;
  readonly bot: boolean;
  /** In a server: whether they are a member who can see this channel. */
  readonly seesChannel: boolean;
}

export const user = optional<NamedUser>({
  define: () => ({ type: ApplicationCommandOptionType.User }),
  read(value, { resolved }) {
    const named = resolved.users?.[String(value)];
    if (!named) return null;
    const member = resolved.members?.[named.id];
    return {
      id: named.id,
      name: member?.nick || named.global_name || named.username,
      username: named.username,
      bot: named.bot ?? false,
      seesChannel: allows(member?.permissions, PermissionFlagsBits.ViewChannel),
    };
  },
});

/** The usual ones come first, since a phone shows only a few. */
export const FORMAT_CHOICES: readonly FormatName[] = [
  "game",
  "point",
  "two-of-three",
  "tiebreak",
  "match",
  "round",
  "fast4",
  "set",
  "tour",
  "slam",
];
export const LEVEL_CHOICES: readonly Level[] = ["easy", "hard", "random"];

export const format = choice(FORMAT_CHOICES, (t, name) => t.game.formatChoices[name]);
export const level = choice(LEVEL_CHOICES, (t, name) => t.game.levelChoices[name]);
export const MOST_STAKES = 100;
export const stakes = freeText(MOST_STAKES);
