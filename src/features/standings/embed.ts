import type { Transaction } from "../../db/transaction.ts";
import { action, countField, idField } from "../../discord/button-id.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import { columnsOf, paragraphs } from "../../discord/text.ts";
import { LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { isProvisional } from "../../game/ratings/rating.ts";
import { played } from "../../game/ratings/tally.ts";
import { eachSide, type Side } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import { matches } from "../matches/match.ts";
import type { MatchView } from "../matches/match-view.ts";
import { nameTexts } from "../players/names.ts";
import { sessionOf } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import type { RankingPage } from "./hooks.ts";
import { isPlaced, type Order, PLACED_AFTER } from "./standing.ts";
import type { RankedRow, StandingsView } from "./standings-view.ts";
import { texts } from "./texts/index.ts";

export const NAME_IN_A_ROW = 12;

export const MEDALS = ["🥇", "🥈", "🥉"];

export const standingsAction = action("standings", {
  ranking: idField,
  season: countField,
  page: countField,
  /** Keeps two buttons that lead to the same page distinct, as Discord requires. */
  key: idField,
});

/** Each player's new rating. One who is out of the standings has theirs kept off the board too. */
export async function ratingChanges(
  tx: Transaction,
  _: Catalogue,
  { id, duel }: MatchView,
): Promise<BoardExtra> {
  const match = duel?.ratings && (await tx.get(matches, id));
  if (!match) return {};
  const changeFor = async (side: Side) => {
    const [rating, session] = [duel?.ratings?.[side], await sessionOf(tx, match.players[side])];
    if (!rating || !session || session.hidden) return null;
    if (await isBarred(tx, match.venue.guildId, session.userId)) return null;
    const [before, after] = [Math.round(rating.before), Math.round(rating.after)];
    return `· ${after} (${after < before ? "−" : "+"}${Math.abs(after - before)})`;
  };
  return { beside: await Promise.all(eachSide(changeFor)) };
}

const hasPlace = (order: Order, { standing }: RankedRow) => order !== "duels" || isPlaced(standing);

function cellsOf(order: Order, each: RankedRow): string[] {
  const { duels, soloWins } = each.standing;
  const place = hasPlace(order, each) ? String(each.place) : "-";
  if (order === "solo" || !duels)
    return [place, ...LEVELS_BY_MERIT.map((level) => String(soloWins[level] ?? 0))];
  const doubt = order === "proven" ? (isProvisional(duels.rating) ? "?" : " ") : "";
  return [
    place,
    `${Math.round(duels.rating.rating)}${doubt}`,
    `${duels.tally.win}-${duels.tally.loss}`,
  ];
}

function noteOn(t: Catalogue, order: Order, each: RankedRow): string {
  const { duels } = each.standing;
  if (order === "solo" || !duels) return "";
  if (!hasPlace(order, each)) return ` · ${texts(t).progress(played(duels.tally), PLACED_AFTER)}`;
  return duels.activity === "idle" ? ` (${texts(t).idle})` : "";
}

/** Figures come before names, in a code span, so that any name aligns. `gap` is where rows are left out. */
export function rankedLines(
  t: Catalogue,
  order: Order,
  rows: readonly RankedRow[],
  gap = -1,
): string[] {
  const { columns, unplaced } = texts(t);
  const headings =
    order === "solo"
      ? LEVELS_BY_MERIT.map((level) => columns[level])
      : [columns.rating, columns.record];
  const [heading = "", ...figures] = columnsOf([
    ["#", ...headings],
    ...rows.map((each) => cellsOf(order, each)),
  ]);
  const names = nameTexts(
    t,
    rows.map(({ who }) => who),
    NAME_IN_A_ROW,
  );
  const firstUnplaced = rows.findIndex((each) => !hasPlace(order, each));
  const lines = rows.flatMap((each, at) => {
    const medal = (hasPlace(order, each) && MEDALS[each.place - 1]) || [];
    const name = each.own ? `**${names[at]}** ◂` : names[at];
    return [
      ...(at === gap ? ["⋯"] : []),
      ...(at === firstUnplaced ? [`-# ${unplaced(PLACED_AFTER)}`] : []),
      [figures[at], medal, name].flat().join(" ") + noteOn(t, order, each),
    ];
  });
  return [`**${heading}**`, ...lines];
}

export function seasonPage(t: Catalogue, view: StandingsView): RankingPage {
  const { ranking, order, season, page, pages, rows, below } = view;
  const words = texts(t);
  const listed = below ? [...rows, below] : rows;
  return {
    title: words.title(words.rankings[ranking], season),
    description:
      rows.length > 0
        ? rankedLines(t, order, listed, rows.length).join("\n")
        : words.empty[ranking],
    legend: words.legend[order === "proven" ? "earlier" : order],
    page,
    pages,
  };
}

/** `labels` are those of every ranking, by name. */
export function standingsMessage(
  t: Catalogue,
  { ranking, season }: { readonly ranking: string; readonly season: number },
  { title, description, legend, page, pages }: RankingPage,
  labels: ReadonlyMap<string, string>,
): Message {
  const words = texts(t);
  const turn = (key: "previous" | "next", to: number) =>
    standingsAction.button(
      words[key],
      { ranking, season, page: to, key },
      { disabled: to < 1 || to > pages },
    );
  const swaps = [...labels]
    .filter(([name]) => name !== ranking)
    .map(([name, label]) =>
      standingsAction.button(label, { ranking: name, season, page: 1, key: "table" }),
    );
  const turns = pages > 1 ? [row(turn("previous", page - 1), turn("next", page + 1))] : [];
  const footer = { text: paragraphs([pages > 1 && words.page(page, pages), legend]) };
  return {
    embeds: [{ title: `🏅 ${title}`, description, color: COLOURS.trophy, footer }],
    components: [...turns, row(...swaps)],
  };
}
