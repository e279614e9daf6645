import type { Transaction } from "../../db/transaction.ts";
import { paragraphs } from "../../discord/text.ts";
import { boxOrder, type Row, winnerOf } from "../../game/league/order.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { namesByPlayer } from "../players/names.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { MEDALS, NAME_IN_A_ROW, tableLines } from "../standings/embed.ts";
import { isCalledOff } from "../tournaments/tournament.ts";
import type { League, LeagueBox } from "./league.ts";

const MARKS = { up: "🔼", down: "🔽", new: "🆕", left: "🚪" };
const FOOTNOTES = { between: "¹", points: "²", seed: "³" };

type Mark = keyof typeof MARKS;

export type NameOf = (player: string) => string;

export function namesIn(tx: Transaction, t: Catalogue, { boxes, guildId }: League) {
  const players = boxes.flatMap((box) => box.players);
  return namesByPlayer(tx, t, players, guildId, NAME_IN_A_ROW);
}

function markOf({ last }: League, box: number, { player, left }: Row<string>): Mark | null {
  if (left) return "left";
  if (last.length === 0 || player === DELETED_PLAYER) return null;
  const before = last.find((each) => each.player === player);
  if (!before) return "new";
  return before.box === box ? null : before.box > box ? "up" : "down";
}

/** Two who have no result yet need no explaining. */
function footnoteOf(row: Row<string>, next: Row<string> | undefined) {
  const played = [row, next].some((each) => each && each.wins + each.losses > 0);
  return played && row.ahead !== "wins" && row.ahead !== "left" ? row.ahead : null;
}

const annotated = (league: League, box: LeagueBox) =>
  boxOrder(box).map((row, at, rows) => ({
    ...row,
    mark: markOf(league, league.boxes.indexOf(box), row),
    footnote: footnoteOf(row, rows[at + 1]),
  }));

const signed = (points: number) => `${points > 0 ? "+" : points < 0 ? "−" : ""}${Math.abs(points)}`;

/** A box's table, under its name if there are others. `viewer` is a player key. */
export function boxLines(
  t: Catalogue,
  league: League,
  box: LeagueBox,
  nameOf: NameOf,
  viewer?: string,
): string[] {
  const winner = league.ended && !isCalledOff(league) ? winnerOf(box) : null;
  const rows = annotated(league, box).map((row, at) => {
    const { player, seat, wins, losses, points, mark, footnote } = row;
    return {
      figures: [String(at + 1), `${wins}-${losses}`, signed(points)],
      medal: seat === winner?.seat ? MEDALS[0] : undefined,
      name: [nameOf(player), footnote && FOOTNOTES[footnote], mark && MARKS[mark]]
        .filter(Boolean)
        .join(" "),
      own: player === viewer,
    };
  });
  const name = t.league.box({ box: league.boxes.indexOf(box) + 1 });
  const [heading, ...lines] = tableLines([t.standings.columns.record, "+/−"], rows);
  return [league.boxes.length > 1 ? `${heading} ${name}` : `${heading}`, ...lines];
}

/** Explains the figures, and only those signs that these boxes show. */
export function legendOf(t: Catalogue, league: League, boxes = league.boxes): string {
  const rows = boxes.flatMap((box) => annotated(league, box));
  const footnotes = new Set(rows.flatMap(({ footnote }) => footnote ?? []));
  const marks = new Set(rows.flatMap(({ mark }) => mark ?? []));
  return paragraphs([
    t.league.legend,
    ...[...footnotes].map((each) => `${FOOTNOTES[each]} ${t.league.ahead[each]}`).sort(),
    [...marks].map((each) => `${MARKS[each]}\u00a0${t.league.marks[each]}`).join(" · "),
  ]);
}
