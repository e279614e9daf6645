import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from "discord.js";
import { english, LANGUAGES } from "../../i18n/languages.ts";
import type { Parts } from "../feature.ts";
import type { Localize } from "./options.ts";
import { described, type Subcommand } from "./subcommand.ts";

export type Definition =
  | RESTPostAPIChatInputApplicationCommandsJSONBody
  | RESTPostAPIContextMenuApplicationCommandsJSONBody;

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

const localize: Localize = (text) => ({
  text: text(english),
  localizations: Object.fromEntries(
    [...LANGUAGES.values()].flatMap((t) => t.language.locales.map((locale) => [locale, text(t)])),
  ),
});

/** What is registered with Discord. `npm run commands` copies it to commands.json. */
export function commandDefinitions({
  commands,
  userCommands,
}: Pick<Parts, "commands" | "userCommands">): Definition[] {
  const under = (name: Subcommand["parent"]) =>
    commands.filter(({ parent }) => parent === name).map((command) => command.define(localize));
  return [
    {
      type: ApplicationCommandType.ChatInput,
      name: "rps",
      ...described(localize, (t) => t.commands.rps),
      integration_types: [GuildInstall, UserInstall],
      contexts: [Guild, BotDM, PrivateChannel],
      options: under("rps"),
    },
    {
      type: ApplicationCommandType.ChatInput,
      name: "rps-admin",
      ...described(localize, (t) => t.commands.admin),
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
      integration_types: [GuildInstall],
      contexts: [Guild],
      options: under("rps-admin"),
    },
    ...userCommands.map(
      ({ name, label }): Definition => ({
        type: ApplicationCommandType.User,
        name,
        name_localizations: localize(label).localizations,
        integration_types: [GuildInstall, UserInstall],
        contexts: [Guild, BotDM, PrivateChannel],
      }),
    ),
  ];
}
