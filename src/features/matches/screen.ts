import type { Transaction } from "../../db/transaction.ts";
import { show } from "../../discord/messages/show.ts";
import { withPicture } from "../../discord/picture.ts";
import type { Context, Reply, Screen, Subject } from "../../discord/reply.ts";
import { asPlainText, paragraphs } from "../../discord/text.ts";
import { isSlow } from "../../game/match/match.ts";
import { awaitsCall } from "../../game/wait.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { distinctNames } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import { chartFor, chartSvg } from "./chart/svg.ts";
import { liveBoard } from "./embeds/board.ts";
import { namedAs, namesOf } from "./embeds/names.ts";
import { finishedBoard, hasChart } from "./embeds/result.ts";
import { boardExtras } from "./hooks.ts";
import { type MatchRecord, matches } from "./match.ts";
import { viewMatch } from "./match-view.ts";
import { type Seat, sideIn } from "./seat.ts";

/** A match's view, and its board in a language. */
export async function renderBoard(
  tx: Transaction,
  t: Catalogue,
  match: MatchRecord,
  guildId: string | null,
) {
  const view = await viewMatch(tx, match, guildId);
  const extras =
    view.result || view.event
      ? await Promise.all(tx.hooks(boardExtras).map((add) => add(tx, t, view)))
      : [];
  return {
    view,
    message: view.result ? finishedBoard(t, view, view.result, extras) : liveBoard(t, view, extras),
  };
}

export const boardScreen: Screen<MatchRecord> = {
  table: matches,
  command: "play",
  commandFor: (match) => (isSlow(match) ? "score" : undefined),
  language: catalogueOn,
  isPrivate: (match) => match.private,
  leavesNoTrail: isSlow,
  // Others wait for a compulsory duel. If a call is owed, or it is slow, the call brings the board.
  home: (match) =>
    match.kind === "duel" &&
    match.compulsory &&
    !isSlow(match) &&
    !match.private &&
    !match.result &&
    !awaitsCall(match.wait)
      ? match.venue
      : null,
  async render(tx, t, match, on) {
    const { view, message } = await renderBoard(tx, t, match, on.guildId);
    const { story } = view;
    if (!story || !hasChart(view)) return { message };
    const words = t.matches.story;
    const side = view.result?.winner ?? 0;
    const [chart, name = ""] = [chartFor(side, story), distinctNames(t, view.contestants)[side]];
    const [lowest, highest] = [Math.min(...chart.chances), Math.max(...chart.chances)];
    const shown = namedAs(view, namesOf(t, view))[side];
    const alt = words.chartAlt({
      name: asPlainText(name),
      who: shown.who,
      lowest: t.chance(lowest),
      highest: t.chance(highest),
    });
    const caption = `-# 📈 ${words.chart(shown)}`;
    return {
      message,
      illustrated: () =>
        withPicture(message, { name: "chart.png", svg: chartSvg(chart), alt, caption }),
    };
  },
};

export const boardOf = (id: string): Subject => ({ screen: boardScreen, id });

export function showMatch(ctx: Context, seat: Seat, as: Reply["as"]): Promise<Reply> {
  return show(ctx, boardOf(seat.match.id), as, { side: sideIn(seat) });
}

/** The board without its buttons, in the member's own language. */
export async function boardCopy(
  { tx, t, interaction }: Context,
  match: MatchRecord,
  above?: string,
) {
  const { content, embeds } = (await renderBoard(tx, t, match, interaction.guildId)).message;
  return { content: paragraphs([above, content]), embeds };
}
