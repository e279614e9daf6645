import { ApplicationCommandOptionType as OptionType } from "discord.js";
import type { FakeDiscord } from "../../fake-discord/fake-discord.ts";
import {
  type CommandOption,
  isBranch,
  SLASH,
  USER_COMMAND,
} from "../../fake-discord/limits/commands.ts";
import type { Channel } from "../../fake-discord/world/entities.ts";
import { bitSet } from "../../fake-discord/world/permissions.ts";
import type { User } from "../../fake-discord/world/user.ts";
import type { App, Choice, Offer } from "./protocol.ts";

type Branch = Pick<CommandOption, "name" | "description" | "description_localizations" | "options">;
type Translations = Partial<Record<string, string>> | null | undefined;

const BY_ID: readonly number[] = [OptionType.User, OptionType.Channel, OptionType.Role];

/** The commands that `user` is offered in `channel`, each subcommand on its own. */
export function offersTo(discord: FakeDiscord, user: User, channel: Channel): Offer[] {
  function choicesOf(option: CommandOption): Choice[] | null {
    const named = (text: string, value: Choice["value"]) => ({ label: text, text, value });
    switch (option.type) {
      case OptionType.Boolean:
        return [named("True", true), named("False", false)];
      case OptionType.User:
        return [...discord.users.values()]
          .filter((other) => channel.admits(other))
          .sort((one, other) => Number(one.bot) - Number(other.bot))
          .map(({ name, id }) => named(`@${name}`, id));
      case OptionType.Role:
        return (channel.guild?.roles ?? [])
          .toReversed()
          .map(({ name, id }) => named(name.replace(/^@?/, "@"), id));
      case OptionType.Channel:
        return [...(channel.guild?.channels ?? [])].map(({ name, id }) => named(`#${name}`, id));
      default:
        return (
          option.choices?.map(({ name, name_localizations, value }) => ({
            label: inLanguageOf(user, name, name_localizations),
            text: String(value),
            value,
          })) ?? null
        );
    }
  }

  function flatten(prefix: string, branch: Branch): Offer[] {
    const path = prefix + branch.name;
    const children = branch.options ?? [];
    if (children.some(isBranch)) return children.flatMap((child) => flatten(`${path} `, child));
    const options = children.map((option) => ({
      name: option.name,
      description: inLanguageOf(user, option.description, option.description_localizations),
      required: option.required ?? false,
      autocomplete: option.autocomplete ?? false,
      numeric: option.type === OptionType.Integer,
      byId: BY_ID.includes(option.type),
      choices: choicesOf(option),
    }));
    const description = inLanguageOf(user, branch.description, branch.description_localizations);
    return [{ path, description, options }];
  }

  return permitted(discord, user, channel, SLASH).flatMap((command) => flatten("/", command));
}

/** What `user` finds under Apps on any member. */
export function appsFor(discord: FakeDiscord, user: User, channel: Channel): App[] {
  return permitted(discord, user, channel, USER_COMMAND).map(({ name, name_localizations }) => ({
    name,
    label: inLanguageOf(user, name, name_localizations),
  }));
}

function inLanguageOf({ locale }: User, text: string, translations: Translations): string {
  return translations?.[locale] ?? text;
}

function permitted(discord: FakeDiscord, user: User, channel: Channel, type: number) {
  const held = BigInt(bitSet(channel.permissionsOf(user)));
  const roles = [...(channel.guild?.members.get(user.id)?.roles ?? [])];
  if (roles.some(({ allowedCommands }) => allowedCommands))
    return discord.commandsIn(channel, type);
  // "0" keeps a command for administrators, and nobody here is one.
  const allowed = (needed: string | null) =>
    needed === null || !channel.guild || (needed !== "0" && (BigInt(needed) & ~held) === 0n);
  return discord
    .commandsIn(channel, type)
    .filter((command) => allowed(command.default_member_permissions));
}
