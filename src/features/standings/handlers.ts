import { choice, integer } from "../../discord/commands/options.ts";
import { type Subcommand, subcommand } from "../../discord/commands/subcommand.ts";
import { refuse, refuseUnknown } from "../../discord/refusal.ts";
import type { Answer, Context, Reply } from "../../discord/reply.ts";
import { type Catalogue, english } from "../../i18n/languages.ts";
import { sessions } from "../players/session.ts";
import { inServer, outOfBounds } from "../servers/guards.ts";
import { publicCatalogue } from "../servers/language.ts";
import { seasonPage, standingsAction, standingsMessage } from "./embed.ts";
import { type OtherRanking, otherRankings } from "./hooks.ts";
import { currentLadder } from "./ladder.ts";
import { type Ladder, RANKINGS } from "./standing.ts";
import { viewStandings } from "./standings-view.ts";

type Wanted = Ladder & { readonly ranking: string; readonly page: number };

function labelsOf(
  t: Catalogue,
  others: readonly OtherRanking[],
  from?: string,
): Map<string, string> {
  return new Map([
    ...RANKINGS.map((name) => [name, t.standings.rankings[name]] as const),
    ...others
      .filter(({ reachedFrom }) => !reachedFrom || reachedFrom === from)
      .map(({ name, label }) => [name, label(t)] as const),
  ]);
}

async function render(ctx: Context, t: Catalogue, { ranking, page, ...ladder }: Wanted) {
  const { tx, interaction } = ctx;
  const own = RANKINGS.find((name) => name === ranking);
  if (!own)
    return tx
      .hooks(otherRankings)
      .find(({ name }) => name === ranking)
      ?.render(ctx, t, ladder.guildId, page);
  const viewer = await tx.get(sessions, interaction.person.id);
  return seasonPage(t, await viewStandings(tx, ladder, own, page, viewer?.player ?? null));
}

async function showStandings(
  ctx: Context,
  wanted: Wanted,
  as: Reply["as"],
  hidden: boolean,
): Answer {
  const t = hidden ? ctx.t : await publicCatalogue(ctx);
  const page = await render(ctx, t, wanted);
  if (!page) return refuseUnknown("unknown-button");
  return {
    as,
    message: standingsMessage(
      t,
      wanted,
      page,
      labelsOf(t, ctx.tx.hooks(otherRankings), wanted.ranking),
    ),
  };
}

export function standingsCommand(others: readonly OtherRanking[]): Subcommand {
  return subcommand({
    name: "standings",
    options: {
      table: choice(
        [...labelsOf(english, others).keys()],
        (t, name) => labelsOf(t, others).get(name) ?? name,
      ),
      season: integer({ min: 1, max: 1_000_000 }),
    },
    texts: (t) => t.standings.commands.standings,
    run: inServer(async (ctx, guildId, { table: ranking = "duels", season: asked }) => {
      if (asked && others.some(({ name }) => name === ranking))
        return refuse("standings", "no-seasons");
      const current = (await currentLadder(ctx.tx, guildId)).season;
      const season = asked ?? current;
      if (season > current) return refuse("standings", "no-such-season", { current });
      // Outside the server's channel for play, they are shown without cluttering the room.
      const hidden = (await outOfBounds(ctx)) !== null;
      return showStandings(
        ctx,
        { guildId, season, ranking, page: 1 },
        hidden ? "private" : "public",
        hidden,
      );
    }),
  });
}

/** Whoever asked for the standings turns their pages. Anyone else gets a copy of their own. */
export const onStandings = standingsAction.handledBy((ctx, fields, click) => {
  const own = click.onPrivateMessage || click.ownerId === ctx.interaction.person.id;
  const hidden = !own || click.onPrivateMessage;
  const turn = inServer((_, guildId) =>
    showStandings(ctx, { guildId, ...fields }, own ? "update" : "private", hidden),
  );
  return turn(ctx, null);
});
