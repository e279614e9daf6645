import { amendServer, CLOCK_SECONDS, type Server, serverOf } from "../../../club/records/server.ts";
import type { Catalogue } from "../../../i18n/catalogue.ts";
import { COLOURS } from "../../embeds/controls.ts";
import { asManager } from "../../guards.ts";
import { privately } from "../../reply.ts";
import { channel, flag, format, integer } from "../options.ts";
import { subcommand } from "../subcommand.ts";

function settingLines({ admin, game }: Catalogue, server: Server): string[] {
  return [
    admin.clock(server.clock),
    admin.format(game.formats[server.format]),
    server.channel ? admin.channel(server.channel) : admin.anywhere,
    server.pings ? admin.pingsOn : admin.pingsOff,
    admin.season(server.season),
  ];
}

export const settings = subcommand({
  name: "settings",
  options: { clock: integer(CLOCK_SECONDS), format, channel, anywhere: flag, pings: flag },
  texts: (t) => t.commands.settings,
  run: asManager(async ({ tx, t }, guildId, { anywhere, ...asked }) => {
    if (anywhere && asked.channel) return { refused: "channel-and-anywhere" };

    const wanted: Partial<Server> = anywhere ? { ...asked, channel: null } : asked;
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
