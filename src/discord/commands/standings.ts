import { inServer, outOfBounds } from "../../features/servers/guards.ts";
import { showStandings } from "../../features/standings/handlers.ts";
import { currentLadder } from "../../features/standings/ladder.ts";
import { TABLE_NAMES } from "../../features/standings/standing.ts";
import { choice, integer } from "./options.ts";
import { subcommand } from "./subcommand.ts";

export const standings = subcommand({
  name: "standings",
  options: {
    table: choice(TABLE_NAMES, (t, table) => t.standings.tables[table]),
    season: integer({ min: 1, max: 1_000_000 }),
  },
  texts: (t) => t.commands.standings,
  run: inServer(async (ctx, guildId, { table = "duels", season: asked }) => {
    const current = (await currentLadder(ctx.tx, guildId)).season;
    const season = asked ?? current;
    if (season > current) return { refused: "no-such-season", current };
    // Outside the server's channel for play, the table is shown without cluttering the room.
    const hidden = (await outOfBounds(ctx)) !== null;
    return showStandings(
      ctx,
      { guildId, season, table, page: 1 },
      hidden ? "private" : "public",
      hidden,
    );
  }),
});
