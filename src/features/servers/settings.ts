import { channel, choice, flag, format, integer } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { COLOURS } from "../../discord/controls.ts";
import { privately } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { LANGUAGES } from "../../i18n/languages.ts";
import { asManager } from "./guards.ts";
import { amendServer, CLOCK_SECONDS, ORGANISERS, type Server, serverOf } from "./server.ts";

const AUTOMATIC = "auto";

const languageName = (t: Catalogue, code: string) =>
  LANGUAGES.get(code)?.language.name ?? t.admin.automatic;

const language = choice([AUTOMATIC, ...LANGUAGES.keys()], languageName);
const organisers = choice(ORGANISERS, (t, who) => t.admin.who[who]);

function settingLines(t: Catalogue, server: Server): string[] {
  const { admin, game } = t;
  return [
    admin.clock(server.clock),
    admin.format(game.formats[server.format]),
    server.channel ? admin.channel(server.channel) : admin.anywhere,
    server.pings ? admin.pingsOn : admin.pingsOff,
    admin.language(languageName(t, server.language ?? AUTOMATIC)),
    admin.organisers(admin.who[server.organisers]),
    admin.season(server.season),
  ];
}

export const settings = subcommand({
  name: "settings",
  options: {
    clock: integer(CLOCK_SECONDS),
    format,
    channel,
    anywhere: flag,
    pings: flag,
    language,
    organisers,
  },
  texts: (t) => t.commands.settings,
  run: asManager(async ({ tx, t }, guildId, { anywhere, ...asked }) => {
    if (anywhere && asked.channel) return { refused: "channel-and-anywhere" };

    const wanted: Partial<Server> = {
      ...asked,
      channel: anywhere ? null : asked.channel,
      language: asked.language === AUTOMATIC ? null : asked.language,
    };
    const changes = Object.entries(wanted).filter(([, value]) => value !== undefined);
    const changed = changes.length > 0;
    const server = await (changed
      ? amendServer(tx, guildId, Object.fromEntries(changes))
      : serverOf(tx, guildId));
    return privately({
      content: changed ? t.admin.saved : "",
      embeds: [
        {
          title: t.admin.title,
          description: settingLines(t, server).join("\n"),
          color: COLOURS.quiet,
        },
      ],
    });
  }),
});
