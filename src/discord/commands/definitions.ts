import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  type RESTPostAPIContextMenuApplicationCommandsJSONBody,
} from "discord.js";
import { catalogueFor, LANGUAGES, languageFor, readCatalogue } from "../../i18n/languages.ts";
import type { Wording } from "../../i18n/wording.ts";
import { type Offered, parentOf } from "./offer.ts";
import type { Localize } from "./options.ts";
import { described } from "./subcommand.ts";

export type Definition =
  | RESTPostAPIChatInputApplicationCommandsJSONBody
  | RESTPostAPIContextMenuApplicationCommandsJSONBody;

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** Holds every language, for as long as it is itself held. English is Discord's default. */
function localizer(wording: Wording): Localize {
  const english = catalogueFor("en", wording);
  const others = LANGUAGES.filter((code) => code !== "en").flatMap((code) => {
    const t = readCatalogue(code, wording, "lazy");
    const locales = Object.values(Locale).filter((locale) => languageFor(locale) === code);
    return locales.map((locale) => ({ locale, t }));
  });
  return (text) => ({
    text: text(english),
    localizations: Object.fromEntries(others.map(({ locale, t }) => [locale, text(t)])),
  });
}

/** What is registered with Discord. `npm run commands` copies it to commands.json. */
export function commandDefinitions({
  name,
  wording,
  commands,
  userCommands,
}: Offered): Definition[] {
  const localize = localizer(wording);
  const under = (admin: boolean) =>
    commands.filter((each) => each.admin === admin).map((command) => command.define(localize));
  return [
    {
      type: ApplicationCommandType.ChatInput,
      name,
      ...described(localize, (t) => t.commands.rps),
      integration_types: [GuildInstall, UserInstall],
      contexts: [Guild, BotDM, PrivateChannel],
      options: under(false),
    },
    {
      type: ApplicationCommandType.ChatInput,
      name: parentOf(name, { admin: true }),
      ...described(localize, (t) => t.commands.admin),
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
      integration_types: [GuildInstall],
      contexts: [Guild],
      options: under(true),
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
