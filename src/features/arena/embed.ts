import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import type { Row, Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { ON_FIRE_AT, WINS_FOR_THE_TITLE } from "../../game/arena/scoring.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { contestants, namesByPlayer, nameTexts } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import { MEDALS, NAME_IN_A_ROW, tableLines } from "../standings/embed.ts";
import { MOST_PINGED } from "../tournaments/announcements.ts";
import {
  closingLines,
  commonButtons,
  entrantLines,
  lobbyHome,
  lobbyRows,
  NAME_IN_THE_LOBBY,
  placeOf,
  termLines,
  timeLines,
} from "../tournaments/embed.ts";
import { isCalledOff } from "../tournaments/tournament.ts";
import { type Arena, arenas, endsAt, MOST_ENTRANTS, namedIn } from "./arena.ts";
import { fireOf, playNextButton, tournamentTitle } from "./boards.ts";

const NAMED_IN_THE_LOBBY = 30;

type NameOf = (player: string) => string;

const namesIn = (tx: Transaction, t: Catalogue, { table, guildId }: Arena) =>
  namesByPlayer(tx, t, [...new Set(namedIn(table))], guildId, NAME_IN_A_ROW);

function leaderLines(t: Catalogue, arena: Arena, nameOf: NameOf, most = Infinity): string[] {
  const { table, ended } = arena;
  const shown = table.leaders.slice(0, most);
  const rows = shown.map(({ player, points, duels, streak }, at) => ({
    figures: [at + 1, points, duels].map(String),
    medal: points > 0 && !isCalledOff(arena) ? MEDALS[at] : undefined,
    name: `${nameOf(player)} ${ended ? "" : fireOf(streak)}`.trim(),
    own: false,
  }));
  const { points, duels } = t.arena.columns;
  if (rows.length === 0) return [];
  const passed = shown.some(
    (above, at) =>
      above.wins >= WINS_FOR_THE_TITLE &&
      shown
        .slice(at)
        .some(({ wins, points }) => wins < WINS_FOR_THE_TITLE && points >= above.points),
  );
  const why = passed ? [`-# ${t.arena.winsFirst({ wins: WINS_FOR_THE_TITLE })}`] : [];
  return [...tableLines([points, duels], rows), ...why];
}

/** The podium, with as many of the leaders as are wanted. */
export async function endingLines(
  tx: Transaction,
  t: Catalogue,
  arena: Arena,
  most = MEDALS.length,
) {
  const [words, nameOf, { leaders, longest, entrants }] = [
    t.arena,
    await namesIn(tx, t, arena),
    arena.table,
  ];
  const leader = leaders[0] ? nameOf(leaders[0].player) : "?";
  const why = arena.ended?.why;
  const instead =
    why === "unplayed"
      ? words.noTitle({ name: leader, wins: WINS_FOR_THE_TITLE })
      : why === "too-few" && words.noDuels;
  return [
    ...closingLines(t, arena, leader, instead),
    ...leaderLines(t, arena, nameOf, most),
    ...(longest && longest.streak > 1
      ? [`🔥 ${words.longest({ name: nameOf(longest.player), wins: longest.streak })}`]
      : []),
    ...(entrants > 0 ? [`-# ${words.entrants({ count: entrants })}`] : []),
  ];
}

async function lobbyLines(tx: Transaction, t: Catalogue, lobby: Arena): Promise<string[]> {
  const [words, { entrants, guildId }] = [t.arena, lobby];
  const first = await contestants(tx, entrants.slice(0, NAMED_IN_THE_LOBBY), guildId);
  return [
    `🏟️ ${words.howItWorks({ minutes: lobby.minutes })}`,
    `🎾 ${t.game.formatsExplained[lobby.format]}`,
    ...termLines(t, lobby),
    ...timeLines(t, lobby),
    `-# ${entrants.length > MOST_PINGED ? words.firstArePinged({ most: MOST_PINGED }) : words.joinForPing}`,
    ...entrantLines(t, lobby, MOST_ENTRANTS, nameTexts(t, first, NAME_IN_THE_LOBBY)),
  ];
}

async function runningLines(tx: Transaction, t: Catalogue, arena: Arena): Promise<string[]> {
  const [words, nameOf, { playing, entrants, closing }] = [
    t.arena,
    await namesIn(tx, t, arena),
    arena.table,
  ];
  const unnamed = playing.count - playing.players.length;
  const names =
    playing.players.map(nameOf).join(", ") +
    (unnamed > 0 ? ` ${t.tournaments.more({ count: unnamed })}` : "");
  const leaders = leaderLines(t, arena, nameOf);
  const text = paragraphs(
    [
      `⏳ **${closing ? words.lastDuels : words.ends({ when: fromNow(endsAt(arena)) })}**`,
      ...termLines(t, arena),
    ],
    leaders.length > 0 ? leaders : [words.noResults],
    [
      playing.count > 0 && `🎾 ${words.playing({ names })}`,
      `-# ${entrants > 0 ? `${words.entrants({ count: entrants })} · ` : ""}${t.game.formats[arena.format]}`,
    ],
  );
  return [text];
}

function buttonsOf(t: Catalogue, arena: Arena): Row[] {
  if (arena.ended || arena.table.closing) return [];
  if (!arena.begun) return lobbyRows(t, arena, !arena.scheduled);
  // Not in the second row, where Start was: a second click on that must cancel nothing.
  return [row(playNextButton(t, arena.id), commonButtons(t, arena).cancel)];
}

export const arenaScreen: Screen<Arena> = {
  table: arenas,
  command: "tournament",
  language: catalogueOn,
  home: (arena) => (arena.begun && !arena.ended ? placeOf(arena) : lobbyHome(arena)),
  async render(tx, t, arena) {
    const { begun, ended } = arena;
    const lines = ended
      ? endingLines(tx, t, arena, Infinity)
      : begun
        ? runningLines(tx, t, arena)
        : lobbyLines(tx, t, arena);
    const embed = {
      description: paragraphs([tournamentTitle(t, arena), ...(await lines)]),
      color: isCalledOff(arena) ? COLOURS.quiet : COLOURS.trophy,
      footer: isCalledOff(arena) ? undefined : { text: t.arena.scoring({ streak: ON_FIRE_AT }) },
    };
    return { message: { embeds: [embed], components: buttonsOf(t, arena) } };
  },
};
