import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { english } from "../../i18n/catalogue.ts";
import { helpFor } from "./help.ts";
import { move } from "./move.ts";
import type { Localize } from "./options.ts";
import { play } from "./play.ts";
import { resign } from "./resign.ts";
import { score } from "./score.ts";
import { described, type Subcommand } from "./subcommand.ts";

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const GAME = [play, move, score, resign];
const RPS = [...GAME, helpFor(GAME)];

export const SUBCOMMANDS: ReadonlyMap<string, Subcommand> = new Map(
  RPS.map((command) => [`rps ${command.name}`, command]),
);

const localize: Localize = (text) => ({ text: text(english), localizations: {} });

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
  ];
}
