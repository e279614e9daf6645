import {
  channel,
  choice,
  flag,
  format,
  integer,
  type Option,
} from "../../discord/commands/options.ts";
import { type Subcommand, subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS } from "../../discord/controls.ts";
import { privately } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { type Catalogue, LANGUAGES } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import { asManager } from "./guards.ts";
import { amendServer, CLOCK_SECONDS, type Server, serverOf } from "./server.ts";
import { refuse, texts } from "./texts/index.ts";

/** A later feature's line in the settings, and the option that changes it, if one does. */
export interface Setting {
  line(t: Catalogue, server: Server): string;
  readonly option?: {
    /** Also the field of the server that it sets. */
    readonly name: keyof Server;
    readonly kind: Option<unknown>;
    about(t: Catalogue): string;
  };
}

export const moreSettings = new Hook<Setting>();

const AUTOMATIC = "auto";

const languageName = (t: Catalogue, code: string) =>
  LANGUAGES.get(code)?.language.name ?? texts(t).automatic;

function ownLines(t: Catalogue, server: Server): string[] {
  const words = texts(t);
  return [
    `⏱️ ${words.clock(server.clock)}`,
    `🎾 ${words.format(t.game.formats[server.format])}`,
    `📍 ${server.channel ? words.channel(server.channel) : words.anywhere}`,
    server.pings ? `🔔 ${words.pingsOn}` : `🔕 ${words.pingsOff}`,
    `🌐 ${words.language(languageName(t, server.language ?? AUTOMATIC))}`,
  ];
}

export function settingsCommand(more: readonly Setting[]): Subcommand {
  const options = more.flatMap(({ option }) => option ?? []);
  return subcommand({
    parent: "rps-admin",
    name: "settings",
    options: {
      clock: integer(CLOCK_SECONDS),
      format,
      channel,
      anywhere: flag,
      pings: flag,
      language: choice([AUTOMATIC, ...LANGUAGES.keys()], languageName),
      ...Object.fromEntries(options.map(({ name, kind }) => [name, kind])),
    },
    texts: (t) => ({
      ...texts(t).commands.settings,
      ...Object.fromEntries(options.map(({ name, about }) => [name, about(t)])),
    }),
    run: asManager(async ({ tx, t }, guildId, { anywhere, ...asked }) => {
      if (anywhere && asked.channel) return refuse("channel-and-anywhere");

      const wanted: Partial<Server> = {
        ...asked,
        channel: anywhere ? null : asked.channel,
        language: asked.language === AUTOMATIC ? null : asked.language,
      };
      const changes = Object.entries(wanted).filter(([, value]) => value !== undefined);
      if (changes.length > 0) await amendServer(tx, guildId, Object.fromEntries(changes));
      const server = await serverOf(tx, guildId);
      const lines = [...ownLines(t, server), ...more.map(({ line }) => line(t, server))];
      return privately({
        content: changes.length > 0 ? `✅ ${texts(t).saved}` : "",
        embeds: [
          {
            title: texts(t).title,
            description: paragraphs(lines, [`-# ${texts(t).howToChange}`]),
            color: COLOURS.quiet,
          },
        ],
      });
    }),
  });
}
