import { ApplicationCommandOptionType as OptionType } from "discord.js";
import { type CommandOption, isBranch, SLASH, USER_COMMAND } from "../limits/commands.ts";
import { lengthOf } from "../limits/text.ts";
import { CHANNEL_TYPES } from "../payloads.ts";
import type { Command, Commands } from "../world/commands.ts";
import { Channel } from "../world/entities.ts";
import type { Role } from "../world/role.ts";
import type { User } from "../world/user.ts";
import { type Action, contextOf, resolvedJson } from "./payload.ts";

export type OptionValue = string | number | boolean | User | Channel | Role;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

const isUser = (value?: OptionValue): value is User =>
  typeof value === "object" && "username" in value;
const isRole = (value?: OptionValue): value is Role =>
  typeof value === "object" && "managed" in value;
const isChannel = (value?: OptionValue) => value instanceof Channel;

/** The commands of one type that a client offers in `channel`, the server's own first. */
export function commandsIn(commands: Commands, channel: Channel, type = SLASH): Command[] {
  const own = channel.guild?.installed ? commands.list(channel.guild) : [];
  const shared = commands.list().filter(({ contexts, integration_types }) => {
    const installed =
      channel.kind === "bot-dm" || integration_types?.includes(channel.installed ? 0 : 1);
    return installed && (contexts?.includes(contextOf(channel)) ?? true);
  });
  return [...own, ...shared].filter((command) => command.type === type);
}

/** Throws for whatever Discord's client would not send. With `focused`, that option is still being typed. */
export function commandAction(
  commands: Commands,
  user: User,
  channel: Channel,
  line: string,
  values: OptionValues,
  focused?: string,
): Action {
  const [name, ...words] = line.replace(/^\//, "").trim().split(/\s+/);
  const path = [name, ...words].join(" ");
  const command = commandsIn(commands, channel).find((offered) => offered.name === name);
  if (!command) throw new Error(`There is no command /${name} in ${channel.name}.`);
  const options = descend(path, command.options ?? [], words, (offered) =>
    focused === undefined ? fill(path, offered, values) : fillSoFar(path, offered, values, focused),
  );
  const given = Object.values(values);
  const roles = given.filter(isRole);
  const stray = roles.find((role) => !channel.guild?.roles.includes(role));
  if (stray) throw new Error(`There is no role ${stray.name} in ${channel.name}.`);
  const data = {
    id: command.id,
    name,
    type: SLASH,
    ...(command.guild_id && { guild_id: command.guild_id }),
    ...(options.length > 0 && { options }),
    ...resolvedJson(channel, user, given.filter(isUser), given.filter(isChannel), roles),
  };
  return { user, channel, command: path, typing: focused !== undefined, host: null, data };
}

/** A pick from the Apps menu of `target`. */
export function userCommandAction(
  commands: Commands,
  user: User,
  channel: Channel,
  name: string,
  target: User,
): Action {
  const command = commandsIn(commands, channel, USER_COMMAND).find((it) => it.name === name);
  if (!command) throw new Error(`There is no user command "${name}" in ${channel.name}.`);
  const data = {
    id: command.id,
    name,
    type: USER_COMMAND,
    ...(command.guild_id && { guild_id: command.guild_id }),
    target_id: target.id,
    ...resolvedJson(channel, user, [target]),
  };
  return { user, channel, command: name, target, host: null, data };
}

function descend(
  path: string,
  offered: readonly CommandOption[],
  words: readonly string[],
  leaves: (offered: readonly CommandOption[]) => object[],
): object[] {
  const [word, ...rest] = words;
  if (word === undefined) {
    if (offered.some(isBranch)) throw new Error(`/${path} needs a subcommand.`);
    return leaves(offered);
  }
  const branch = offered.find((option) => isBranch(option) && option.name === word);
  if (!branch) throw new Error(`There is no command /${path}.`);
  return [
    { type: branch.type, name: word, options: descend(path, branch.options ?? [], rest, leaves) },
  ];
}

function fill(path: string, offered: readonly CommandOption[], values: OptionValues): object[] {
  const missing = offered.find(({ name, required }) => required && values[name] === undefined);
  if (missing) throw new Error(`/${path} requires the option "${missing.name}".`);
  return Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const option = offered.find((other) => other.name === name);
    if (!option) throw new Error(`/${path} has no option "${name}".`);
    const wanted = unmetNeed(option, value);
    if (wanted) throw new Error(`The option "${name}" of /${path} must be ${wanted}.`);
    return [{ type: option.type, name, value: typeof value === "object" ? value.id : value }];
  });
}

/** Required options may still be missing, and the focused one may be empty or too long. */
function fillSoFar(
  path: string,
  offered: readonly CommandOption[],
  { ...values }: OptionValues,
  focused: string,
): object[] {
  const option = offered.find(({ name, autocomplete }) => name === focused && autocomplete);
  if (!option) throw new Error(`/${path} has no option "${focused}" with autocomplete.`);
  const unrequired = offered.map((each) => ({ ...each, required: false }));
  return [
    ...fill(path, unrequired, { ...values, [focused]: undefined }),
    { type: option.type, name: focused, value: String(values[focused] ?? ""), focused: true },
  ];
}

function unmetNeed(option: CommandOption, value: OptionValue): string | null {
  const choices = option.choices?.map((choice): OptionValue => choice.value);
  if (choices) return choices.includes(value) ? null : `one of ${choices.join(", ")}`;
  switch (option.type) {
    case OptionType.String: {
      const [min, max] = [option.min_length ?? 1, option.max_length ?? 6000];
      const fits = typeof value === "string" && lengthOf(value) >= min && lengthOf(value) <= max;
      return fits ? null : `text of ${min} to ${max} characters`;
    }
    case OptionType.Integer: {
      if (!Number.isInteger(value)) return "a whole number";
      const [min, max] = [option.min_value ?? -Infinity, option.max_value ?? Infinity];
      return typeof value === "number" && value >= min && value <= max
        ? null
        : `a number from ${min} to ${max}`;
    }
    case OptionType.Boolean:
      return typeof value === "boolean" ? null : "true or false";
    case OptionType.User:
      return isUser(value) ? null : "a user";
    case OptionType.Role:
      return isRole(value) ? null : "a role";
    case OptionType.Channel: {
      const fits =
        isChannel(value) &&
        value.guild &&
        (option.channel_types?.includes(CHANNEL_TYPES[value.kind]) ?? true);
      return fits ? null : "a server channel of a kind that it accepts";
    }
    default:
      return "left out, as the fake Discord does not model its type";
  }
}
