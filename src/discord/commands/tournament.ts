import { openLobby, relocate, runningTournament } from "../../club/lobby.ts";
import { serverOf } from "../../club/records/server.ts";
import { NAME_LENGTH, STARTS_MINUTES } from "../../club/records/tournament.ts";
import { isRefusal } from "../../club/refusal.ts";
import { inServer, outOfBounds } from "../guards.ts";
import { showBracket } from "../show.ts";
import { format, integer, words } from "./options.ts";
import { subcommand } from "./subcommand.ts";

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
