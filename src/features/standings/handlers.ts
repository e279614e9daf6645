import { choice, integer } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import type { Answer, Context, Reply } from "../../discord/reply.ts";
import { sessions } from "../players/session.ts";
import { inServer, outOfBounds } from "../servers/guards.ts";
import { publicCatalogue } from "../servers/language.ts";
import { standingsAction, standingsMessage } from "./embed.ts";
import { currentLadder } from "./ladder.ts";
import { type Ladder, RANKINGS, type Ranking } from "./standing.ts";
import { viewStandings } from "./standings-view.ts";
import { refuse, texts } from "./texts/index.ts";

type Page = Ladder & { readonly ranking: Ranking; readonly page: number };

async function showStandings(
  ctx: Context,
  { ranking, page, ...ladder }: Page,
  as: Reply["as"],
  hidden: boolean,
): Answer {
  const viewer = await ctx.tx.get(sessions, ctx.interaction.person.id);
  const view = await viewStandings(ctx.tx, ladder, ranking, page, viewer?.player ?? null);
  return { as, message: standingsMessage(hidden ? ctx.t : await publicCatalogue(ctx), view) };
}

export const standingsCommand = subcommand({
  name: "standings",
  options: {
    table: choice(RANKINGS, (t, ranking) => texts(t).rankings[ranking]),
    season: integer({ min: 1, max: 1_000_000 }),
  },
  texts: (t) => texts(t).commands.standings,
  run: inServer(async (ctx, guildId, { table: ranking = "duels", season: asked }) => {
    const current = (await currentLadder(ctx.tx, guildId)).season;
    const season = asked ?? current;
    if (season > current) return refuse("no-such-season", current);
    // Outside the server's channel for play, they are shown without cluttering the room.
    const hidden = (await outOfBounds(ctx)) !== null;
    const page = { guildId, season, ranking, page: 1 };
    return showStandings(ctx, page, hidden ? "private" : "public", hidden);
  }),
});

/** Whoever asked for the standings turns their pages. Anyone else gets a copy of their own. */
export const onStandings = standingsAction.handledBy((ctx, fields, click) => {
  const own = click.onPrivateMessage || click.ownerId === ctx.interaction.person.id;
  const hidden = !own || click.onPrivateMessage;
  const turn = inServer((_, guildId) =>
    showStandings(ctx, { guildId, ...fields }, own ? "update" : "private", hidden),
  );
  return turn(ctx, null);
});
