import { format, integer, words } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { showBracket } from "../../discord/messages/show.ts";
import { isRefusal } from "../../discord/refusal.ts";
import { inServer, outOfBounds } from "../servers/guards.ts";
import { serverOf } from "../servers/server.ts";
import { openLobby, relocate, runningTournament } from "./lobby.ts";
import { NAME_LENGTH, STARTS_MINUTES } from "./tournament.ts";

export const tournament = subcommand({
  name: "tournament",
  options: { format, name: words(NAME_LENGTH), starts: integer(STARTS_MINUTES) },
  texts: (t) => t.commands.tournament,
  run: inServer(async (ctx, guildId, terms) => {
    const { tx, interaction } = ctx;
    const running = await runningTournament(tx, guildId);
    if (running?.channelId === interaction.channelId) return showBracket(ctx, running, "public");
    // Only a manager may move it: a player could move it out of everyone else's sight.
    if (running && !interaction.manager) {
      return { refused: "tournament-elsewhere", channelId: running.channelId };
    }

    const refusal = await outOfBounds(ctx);
    if (refusal) return refusal;
    if (!interaction.botCanPost) return { refused: "bot-cannot-post" };
    if (running) {
      await relocate(tx, running, interaction.channelId);
      return showBracket(ctx, running, "public");
    }

    const { organisers } = await serverOf(tx, guildId);
    if (organisers === "managers" && !interaction.manager) return { refused: "managers-organise" };
    const locale = interaction.publicLocale;
    const opened = await openLobby(tx, interaction, { ...terms, guildId, locale });
    return isRefusal(opened) ? opened : showBracket(ctx, opened, "public");
  }),
});
