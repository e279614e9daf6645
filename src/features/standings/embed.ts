import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { action, countField, idField } from "../../discord/button-id.ts";
import { COLOURS, PRIMARY, row } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import { LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { isProvisional } from "../../game/ratings/rating.ts";
import { SIDES } from "../../game/rules/move.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { NAME_IN_A_SENTENCE, namesOf } from "../matches/embeds/board.ts";
import { matches } from "../matches/match.ts";
import type { MatchView } from "../matches/match-view.ts";
import { nameText } from "../players/names.ts";
import { sessionOf } from "../players/session.ts";
import { isBarred } from "../servers/bars.ts";
import { RANKINGS, type Ranking, type Standing } from "./standing.ts";
import type { RankedRow, StandingsView } from "./standings-view.ts";
import { texts } from "./texts/index.ts";

const NAME_IN_A_ROW = 14;

export const standingsAction = action("standings", {
  ranking: z.enum(RANKINGS),
  season: countField,
  page: countField,
  /** Keeps two buttons that lead to the same page distinct, as Discord requires. */
  key: idField,
});

/** A player who is out of the standings has their rating kept off the board too. */
export async function ratingLines(
  tx: Transaction,
  t: Catalogue,
  view: MatchView,
): Promise<string[]> {
  const match = await tx.get(matches, view.id);
  const names = namesOf(t, view, NAME_IN_A_SENTENCE);
  const lines: string[] = [];
  for (const side of SIDES) {
    const rating = view.duel?.ratings?.[side];
    const session = await sessionOf(tx, match?.players[side] ?? null);
    if (
      !rating ||
      !match ||
      !session ||
      session.hidden ||
      (await isBarred(tx, match.venue.guildId, session.userId))
    )
      continue;
    const [before, after] = [Math.round(rating.before), Math.round(rating.after)];
    const change = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
    lines.push(`\` ${String(after).padStart(4)} ${change.padStart(4)} \` ${names[side]}`);
  }
  return lines;
}

function figuresOf(ranking: Ranking, { duels, soloWins }: Standing): string[] {
  if (ranking === "solo" || !duels)
    return LEVELS_BY_MERIT.map((level) => String(soloWins[level] ?? 0));
  const { rating, tally } = duels;
  return [
    `${Math.round(rating.rating)}${isProvisional(rating) ? "?" : " "}`,
    `${tally.win}-${tally.loss}`,
  ];
}

/** Figures come before names, in a code span, so that any name aligns. */
function rowLines(t: Catalogue, ranking: Ranking, rows: readonly RankedRow[]): string[] {
  const cellsOf = ({ place, standing }: RankedRow) => [
    `${place}.`,
    ...figuresOf(ranking, standing),
  ];
  const width = (column: number) =>
    Math.max(...rows.map((each) => cellsOf(each)[column]?.length ?? 0));
  return rows.map((each) => {
    const figures = cellsOf(each).map((cell, column) => cell.padStart(width(column)));
    const name = nameText(t, each.who, NAME_IN_A_ROW);
    const idle =
      ranking === "duels" && each.standing.duels?.activity === "idle" ? ` (${texts(t).idle})` : "";
    return `\` ${figures.join(" ")} \` ${each.own ? `**${name}** ◂` : name}${idle}`;
  });
}

export function standingsMessage(t: Catalogue, view: StandingsView): Message {
  const { ranking, season, page, pages, rows, below } = view;
  const words = texts(t);
  const lines = rowLines(t, ranking, below ? [...rows, below] : rows);
  if (below) lines.splice(-1, 0, "⋯");

  const levels = LEVELS_BY_MERIT.map((level) => t.game.levels[level]).join(", ");
  const legend = ranking === "duels" ? words.legend.duels : words.legend.solo(levels);
  const other = ranking === "duels" ? "solo" : "duels";
  const turn = (key: "previous" | "next", to: number) =>
    standingsAction.button(
      words[key],
      { ranking, season, page: to, key },
      { disabled: to < 1 || to > pages },
    );
  const title = words.title(words.rankings[ranking], season);
  const description = lines.join("\n") || words.empty[ranking];
  const footer = rows.length > 0 ? { text: `${words.page(page, pages)} · ${legend}` } : undefined;
  const swap = { ranking: other, season, page: 1, key: "table" } as const;
  const swapButton = standingsAction.button(words.rankings[other], swap, PRIMARY);
  return {
    embeds: [{ title, description, color: COLOURS.trophy, footer }],
    components: [row(turn("previous", page - 1), turn("next", page + 1), swapButton)],
  };
}
