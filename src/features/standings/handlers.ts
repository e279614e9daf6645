import type { Fields } from "../../discord/button-id.ts";
import type { ClickInput } from "../../discord/interaction.ts";
import { publicCatalogue } from "../../discord/messages/show.ts";
import type { Answer, Context, Reply } from "../../discord/reply.ts";
import { sessions } from "../players/session.ts";
import { inServer } from "../servers/guards.ts";
import { standingsMessage } from "./embed.ts";
import type { Ladder, TableName } from "./standing.ts";
import { viewStandings } from "./standings-view.ts";

export interface Page extends Ladder {
  readonly table: TableName;
  readonly page: number;
}

export async function showStandings(
  ctx: Context,
  { table, page, ...ladder }: Page,
  as: Reply["as"],
  hidden: boolean,
): Answer {
  const viewer = await ctx.tx.get(sessions, ctx.interaction.person.id);
  const view = await viewStandings(ctx.tx, ladder, table, page, viewer?.player ?? null);
  return { as, message: standingsMessage(hidden ? ctx.t : await publicCatalogue(ctx), view) };
}

/** Whoever asked for the table turns its pages. Anyone else gets a copy of their own. */
export function onStandings(
  ctx: Context,
  { table, season, page }: Fields<"standings">,
  click: ClickInput,
): Answer {
  const own = click.onPrivateMessage || click.ownerId === ctx.interaction.person.id;
  const show = inServer((_, guildId) =>
    showStandings(
      ctx,
      { guildId, season, table, page },
      own ? "update" : "private",
      !own || click.onPrivateMessage,
    ),
  );
  return show(ctx, null);
}
