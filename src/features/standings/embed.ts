import type { Transaction } from "../../db/transaction.ts";
import { action, countField, idField } from "../../discord/button-id.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import { columnsOf, paragraphs } from "../../discord/text.ts";
import { LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { shownRating } from "../../game/ratings/title.ts";
import { eachSide, type Side } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import { matches } from "../matches/match.ts";
import type { MatchView } from "../matches/match-view.ts";
import { isUnlisted } from "../players/listing.ts";
import { nameTexts } from "../players/names.ts";
import { sessionOf } from "../players/session.ts";
import type { RankingPage } from "./hooks.ts";
import type { Ranking } from "./standing.ts";
import { IDLE_DAYS, type Placing, type RankedRow, type StandingsView } from "./standings-view.ts";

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
    if (!rating || !session) return null;
    if (await isUnlisted(tx, match.venue.guildId, session.userId)) return null;
    const [before, after] = [Math.round(rating.before), Math.round(rating.after)];
    return `· ${after} (${after < before ? "−" : "+"}${Math.abs(after - before)})`;
  };
  return { beside: await Promise.all(eachSide(changeFor)) };
}

/** A medal takes a win. Nobody is in the solo table without one. */
export function medalOf(ranking: Ranking, { place, standing }: Placing): string | undefined {
  return ranking === "solo" || standing.duels?.tally.win ? MEDALS[place - 1] : undefined;
}

function figuresOf(ranking: Ranking, { standing: { duels, soloWins } }: RankedRow): string[] {
  if (ranking === "solo" || !duels)
    return LEVELS_BY_MERIT.map((level) => String(soloWins[level] ?? 0));
  return [String(shownRating(duels)), `${duels.tally.win}-${duels.tally.loss}`];
}

interface TableRow {
  /** From the place on. */
  readonly figures: readonly string[];
  readonly medal: string | undefined;
  readonly name: string | undefined;
  readonly own: boolean;
  readonly idle?: boolean;
}

/** Figures come before names, in a code span, so that any name aligns. */
export function tableLines(headings: readonly string[], rows: readonly TableRow[]): string[] {
  const [heading, ...cells] = columnsOf([["#", ...headings], ...rows.map((it) => it.figures)]);
  const lines = rows.map(({ medal, name, own, idle }, at) =>
    [cells[at], medal, own ? `**${name}** ◂` : name, idle && "💤"].filter(Boolean).join(" "),
  );
  return [`**${heading}**`, ...lines];
}

/** `gap` is where rows are left out. */
export function rankedLines(
  t: Catalogue,
  ranking: Ranking,
  rows: readonly RankedRow[],
  gap = -1,
): string[] {
  const { columns } = t.standings;
  const headings =
    ranking === "solo"
      ? LEVELS_BY_MERIT.map((level) => columns[level])
      : [columns.rating, columns.record];
  const everyone = rows.map(({ who }) => who);
  const names = nameTexts(t, everyone, NAME_IN_A_ROW);
  const table = rows.map((each, at) => {
    const figures = [String(each.place), ...figuresOf(ranking, each)];
    const medal = each.rank === null ? undefined : medalOf(ranking, { ...each, place: each.rank });
    return { ...each, figures, medal, name: names[at] };
  });
  const lines = tableLines(headings, table);
  return rows[gap] ? lines.toSpliced(gap + 1, 0, "⋯") : lines;
}

export function seasonPage(t: Catalogue, view: StandingsView): RankingPage {
  const { ranking, season, page, pages, rows, below } = view;
  const words = t.standings;
  const listed = below ? [...rows, below] : rows;
  return {
    title: words.title[ranking]({ season }),
    description:
      rows.length > 0
        ? rankedLines(t, ranking, listed, rows.length).join("\n")
        : words.empty[ranking],
    legend: paragraphs([
      words.legend[ranking],
      listed.some(({ idle }) => idle) && `💤 ${words.idle({ days: IDLE_DAYS })}`,
    ]),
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
  const words = t.standings;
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
  const footer = { text: paragraphs([pages > 1 && words.page({ page, pages }), legend]) };
  return {
    embeds: [{ title: `🏅 ${title}`, description, color: COLOURS.trophy, footer }],
    components: [...turns, row(...swaps)],
  };
}
