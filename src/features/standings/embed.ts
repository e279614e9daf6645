import { button, COLOURS, PRIMARY, row } from "../../discord/controls.ts";
import type { Message } from "../../discord/reply.ts";
import { nameText } from "../../discord/text.ts";
import { LEVELS_BY_MERIT } from "../../game/opponents/levels.ts";
import { isProvisional } from "../../game/ratings/rating.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import type { Standing, TableName } from "./standing.ts";
import type { StandingsView, TableRow } from "./standings-view.ts";

const NAME_IN_A_ROW = 14;

function figuresOf(table: TableName, { duels, soloWins }: Standing): string[] {
  if (table === "solo" || !duels)
    return LEVELS_BY_MERIT.map((level) => String(soloWins[level] ?? 0));
  const { rating, tally } = duels;
  return [
    `${Math.round(rating.rating)}${isProvisional(rating) ? "?" : " "}`,
    `${tally.win}-${tally.loss}`,
  ];
}

/** Figures come before names, in a code span, so that any name aligns. */
function tableLines(t: Catalogue, table: TableName, rows: readonly TableRow[]): string[] {
  const cellsOf = ({ place, standing }: TableRow) => [`${place}.`, ...figuresOf(table, standing)];
  const width = (column: number) =>
    Math.max(...rows.map((each) => cellsOf(each)[column]?.length ?? 0));
  return rows.map((each) => {
    const figures = cellsOf(each).map((cell, column) => cell.padStart(width(column)));
    const name = nameText(t, each.who, NAME_IN_A_ROW);
    const idle =
      table === "duels" && each.standing.duels?.activity === "idle" ? ` (${t.standings.idle})` : "";
    return `\` ${figures.join(" ")} \` ${each.own ? `**${name}** ◂` : name}${idle}`;
  });
}

export function standingsMessage(t: Catalogue, view: StandingsView): Message {
  const { table, season, page, pages, rows, below } = view;
  const texts = t.standings;
  const lines = tableLines(t, table, below ? [...rows, below] : rows);
  if (below) lines.splice(-1, 0, "⋯");

  const levels = LEVELS_BY_MERIT.map((level) => t.game.levels[level]).join(", ");
  const legend = table === "duels" ? texts.legend.duels : texts.legend.solo(levels);
  const other = table === "duels" ? "solo" : "duels";
  const turn = (key: "previous" | "next", to: number) =>
    button(
      texts[key],
      "standings",
      { table, season, page: to, key },
      { disabled: to < 1 || to > pages },
    );
  return {
    embeds: [
      {
        title: texts.title(texts.tables[table], season),
        description: lines.join("\n") || texts.empty[table],
        color: COLOURS.trophy,
        footer: rows.length > 0 ? { text: `${texts.page(page, pages)} · ${legend}` } : undefined,
      },
    ],
    components: [
      row(
        turn("previous", page - 1),
        turn("next", page + 1),
        button(
          texts.tables[other],
          "standings",
          { table: other, season, page: 1, key: "table" },
          PRIMARY,
        ),
      ),
    ],
  };
}
