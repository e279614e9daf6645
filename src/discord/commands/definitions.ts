import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { helpFor } from "../../features/help/index.ts";
import { play } from "../../features/matches/handlers/play.ts";
import { score } from "../../features/matches/handlers/score.ts";
import { barCommand } from "../../features/moderation/commands.ts";
import { settings } from "../../features/servers/settings.ts";
import { season } from "../../features/standings/season.ts";
import { stats } from "../../features/standings/stats.ts";
import { tournament } from "../../features/tournaments/command.ts";
import { english, LANGUAGES } from "../../i18n/languages.ts";
import { voidCommand } from "./admin/void.ts";
import { move } from "./move.ts";
import { open } from "./open.ts";
import type { Localize } from "./options.ts";
import { privacy } from "./privacy.ts";
import { resign } from "./resign.ts";
import { standings } from "./standings.ts";
import { described, type Subcommand } from "./subcommand.ts";

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const GAME = [play, move, score, resign, open, standings, stats, tournament, privacy];
const RPS = [...GAME, helpFor(GAME)];

const ADMIN = [settings, voidCommand, barCommand, season];

export const SUBCOMMANDS: ReadonlyMap<string, Subcommand> = new Map([
  ...RPS.map((command) => [`rps ${command.name}`, command] as const),
  ...ADMIN.map((command) => [`rps-admin ${command.name}`, command] as const),
]);

const localize: Localize = (text) => ({
  text: text(english),
  localizations: Object.fromEntries(
    [...LANGUAGES.values()].flatMap((t) => t.language.locales.map((locale) => [locale, text(t)])),
  ),
});

/** What is registered with Discord. `npm run commands` copies it to commands.json. */
export function commandDefinitions(): Definition[] {
  return [
    {
      type: ApplicationCommandType.ChatInput,
      name: "rps",
      ...described(localize, (t) => t.commands.rps),
      integration_types: [
        ApplicationIntegrationType.GuildInstall,
        ApplicationIntegrationType.UserInstall,
      ],
      contexts: [
        InteractionContextType.Guild,
        InteractionContextType.BotDM,
        InteractionContextType.PrivateChannel,
      ],
      options: RPS.map((command) => command.define(localize)),
    },
    {
      type: ApplicationCommandType.ChatInput,
      name: "rps-admin",
      ...described(localize, (t) => t.commands.admin),
      default_member_permissions: String(PermissionFlagsBits.ManageGuild),
      integration_types: [ApplicationIntegrationType.GuildInstall],
      contexts: [InteractionContextType.Guild],
      options: ADMIN.map((command) => command.define(localize)),
    },
  ];
}
