import { choice, format, freeText, integer } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { inServer, outOfBounds } from "../servers/guards.ts";
import { amendServer, ORGANISERS, type Server, serverOf } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { checkAccess } from "./access.ts";
import { showBracket } from "./handlers.ts";
import { openLobby, relocate, runningTournament } from "./lobby.ts";
import { refuse, texts } from "./texts/index.ts";
import { NAME_LENGTH, STARTS_MINUTES } from "./tournament.ts";

export const organisersSetting: Setting<Server["organisers"]> = {
  lines: async ({ t }, { organisers }) => [`🏆 ${texts(t).organisers(texts(t).who[organisers])}`],
  option: {
    name: "organisers",
    kind: choice(ORGANISERS, (t, who) => texts(t).who[who]),
    about: (t) => texts(t).commands.organisers,
    set: ({ tx }, guildId, organisers) => amendServer(tx, guildId, { organisers }).then(() => null),
  },
};

export const tournamentCommand = subcommand({
  name: "tournament",
  options: { format, name: freeText(NAME_LENGTH), starts: integer(STARTS_MINUTES) },
  texts: (t) => texts(t).commands.tournament,
  prepare: checkAccess,
  run: inServer(async (ctx, guildId, terms, access) => {
    const { tx, interaction } = ctx;
    const running = await runningTournament(tx, guildId);
    if (running?.channelId === interaction.channelId) return showBracket(ctx, running, "public");
    // Only a manager may move it: a player could move it out of everyone else's sight.
    if (running && !interaction.manager) {
      return refuse("tournament-elsewhere", running.channelId);
    }

    const refusal = await outOfBounds(ctx);
    if (refusal) return refusal;
    if (!interaction.botCanPost) return refuse("bot-cannot-post");
    if (access?.shutOut) return refuse(access.shutOut);
    if (running) {
      await relocate(tx, running, interaction.channelId);
      return showBracket(ctx, running, "public");
    }

    const { organisers } = await serverOf(tx, guildId);
    if (organisers === "managers" && !interaction.manager) return refuse("managers-organise");
    const locale = interaction.publicLocale;
    const opened = await openLobby(tx, interaction, { ...terms, guildId, locale });
    return isRefusal(opened) ? opened : showBracket(ctx, opened, "public");
  }),
});
