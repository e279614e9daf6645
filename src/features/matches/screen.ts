import type { Transaction } from "../../db/transaction.ts";
import { show } from "../../discord/messages/show.ts";
import type { Context, Reply, Screen, Subject } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { catalogueOn } from "../servers/language.ts";
import { withChart } from "./chart/chart.ts";
import { boardButtons, boardEmbed, namesOf } from "./embeds/board.ts";
import { boardExtras } from "./hooks.ts";
import { type MatchRecord, matches } from "./match.ts";
import { viewMatch } from "./match-view.ts";
import { type Seat, sideIn } from "./seat.ts";
import { texts } from "./texts/index.ts";

/** A match's view, and its board in a language. */
export async function renderBoard(
  tx: Transaction,
  t: Catalogue,
  match: MatchRecord,
  guildId: string | null,
) {
  const view = await viewMatch(tx, match, guildId);
  const adding = view.duel && view.result ? tx.hooks(boardExtras) : [];
  const extras = await Promise.all(adding.map((add) => add(tx, t, view)));
  return { view, embed: boardEmbed(t, view, extras), components: boardButtons(t, view, extras) };
}

export const boardScreen: Screen<MatchRecord> = {
  table: matches,
  command: "rps play",
  language: catalogueOn,
  isPrivate: (match) => match.kind === "solo" && match.private,
  // A pairing's clock runs from its first round, whether or not anyone has asked for its board.
  home({ kind, result, venue: { guildId, channelId, locale } }) {
    return kind === "pairing" && !result ? { guildId, channelId, locale } : null;
  },
  async render(tx, t, match, on) {
    const { view, embed, components } = await renderBoard(tx, t, match, on.guildId);
    const message = { embeds: [embed], components };
    const { story } = view;
    if (!story) return { message };
    const caption = `📈 ${texts(t).story.chart(namesOf(t, view)[0])}`;
    return { message, illustrated: () => withChart(message, story, caption) };
  },
};

export const boardOf = (id: string): Subject => ({ screen: boardScreen, id });

export function showMatch(ctx: Context, seat: Seat, as: Reply["as"]): Promise<Reply> {
  return show(ctx, boardOf(seat.match.id), as, { side: sideIn(seat) });
}

/** The board without its buttons, in the member's own language. */
export async function boardCopy({ tx, t, interaction }: Context, match: MatchRecord) {
  return (await renderBoard(tx, t, match, interaction.guildId)).embed;
}
