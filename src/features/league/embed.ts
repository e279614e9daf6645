import { channelMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row } from "../../discord/controls.ts";
import type { Row, Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { BOX_SIZE, isDropped, LEAGUE_SIZE } from "../../game/league/boxes.ts";
import { championOf, winnerOf } from "../../game/league/order.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { contestants, nameTexts } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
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
  titlesBy,
} from "../tournaments/embed.ts";
import { isCalledOff } from "../tournaments/tournament.ts";
import { boxLines, legendOf, type NameOf, namesIn } from "./box-lines.ts";
import { fixturesIn, type League, type LeagueBox, leagues, nextRoundAt } from "./league.ts";
import { myFixturesButton } from "./my-fixtures.ts";

/** In characters: about two screens of a phone. */
const ROOM_FOR_BOXES = 1500;

export const label = (t: Catalogue) => t.league.name;

const { tournamentTitle } = titlesBy(label);

async function lobbyLines(tx: Transaction, t: Catalogue, lobby: League): Promise<string[]> {
  const [words, { entrants, guildId, series }] = [t.league, lobby];
  const names = nameTexts(t, await contestants(tx, entrants, guildId), NAME_IN_THE_LOBBY);
  return [
    `📅 ${words.howItWorks({ most: BOX_SIZE })}`,
    ...(series ? [`🔼 ${words.staysIn}`] : []),
    `🎾 ${t.game.formatsExplained[lobby.format]}`,
    ...termLines(t, lobby),
    ...timeLines(t, lobby),
    `-# ${words.noCheckIn({ least: LEAGUE_SIZE.min })}`,
    ...entrantLines(t, lobby, LEAGUE_SIZE.max, names),
  ];
}

function runningLines(t: Catalogue, league: League): string[] {
  const [words, { threadId, closesAt, newcomers }, next] = [t.league, league, nextRoundAt(league)];
  return [
    ...(threadId ? [`🧵 ${words.playedIn({ thread: channelMention(threadId) })}`] : []),
    ...(next < closesAt ? [`📅 ${words.nextRound({ when: fromNow(next) })}`] : []),
    `⏳ ${words.closes({ when: fromNow(closesAt) })}`,
    ...termLines(t, league),
    ...(newcomers.length > 0 ? [`👥 ${words.newcomers({ count: newcomers.length })}`] : []),
  ];
}

/** Every box, with the fixtures in play: by name if there is room, and otherwise counted. */
function boxesText(t: Catalogue, league: League, nameOf: NameOf): string {
  const inPlay = ({ players, fixtures }: LeagueBox) =>
    fixtures
      .filter(({ match, verdict }) => match && !verdict && !league.ended)
      .map(({ seats }) => seats.map((seat) => nameOf(players[seat] ?? "")).join("\u00a0–\u00a0"));
  const text = (tell: (pairs: string[]) => string) =>
    paragraphs(
      ...league.boxes.map((box) => [
        ...boxLines(t, league, box, nameOf),
        inPlay(box).length > 0 && `-# 🎾 ${t.league.playing({ fixtures: tell(inPlay(box)) })}`,
      ]),
    );
  const named = text((pairs) => pairs.join(", "));
  return named.length <= ROOM_FOR_BOXES ? named : text(({ length }) => String(length));
}

function outcomeLines(t: Catalogue, league: League, nameOf: NameOf): string[] {
  const [words, { ended, boxes, entrants }] = [t.league, league];
  const instead =
    ended?.why === "unplayed"
      ? words.noTitle
      : ended?.why === "too-few" && words.tooFew({ least: LEAGUE_SIZE.min });
  const byLot = fixturesIn(league).filter(({ verdict }) => verdict?.ending === "lot").length;
  return [
    ...closingLines(t, league, nameOf(championOf(boxes) ?? ""), instead),
    ...(isCalledOff(league) && ended?.next && entrants.length > 0 ? [`-# ${words.stayIn}`] : []),
    ...(byLot > 0 ? [`-# 🎲 ${words.byLot({ count: byLot })}`] : []),
  ];
}

/** The podium: the champion, each box's winner, and who has lost their place. */
export async function endingLines(tx: Transaction, t: Catalogue, league: League) {
  const [words, { boxes, ended }, nameOf] = [t.league, league, await namesIn(tx, t, league)];
  if (isCalledOff(league)) return outcomeLines(t, league, nameOf);
  const winners = boxes.flatMap((box, at) => {
    const winner = winnerOf(box);
    if (!winner) return [];
    const { player, wins, losses } = winner;
    return `🥇 **${nameOf(player)}** · ${wins}-${losses} · ${words.box({ box: at + 1 })}`;
  });
  const dropped = boxes.flatMap((box) =>
    box.players.filter((_, seat) => isDropped(box, seat) && !box.left.includes(seat)).map(nameOf),
  );
  const [only] = boxes.length === 1 ? boxes : [];
  const places = only
    ? [...boxLines(t, league, only, nameOf), ...smallPrint(legendOf(t, league))]
    : [winners.length > 0 && `**${words.boxWinners}**`, ...winners];
  const out = ended?.next && dropped.length > 0 && words.dropped({ names: dropped.join(", ") });
  return [paragraphs(outcomeLines(t, league, nameOf), places, [out ? `💤 ${out}` : null])];
}

const smallPrint = (text: string) => text.split("\n").map((line) => `-# ${line}`);

function buttonsOf(t: Catalogue, league: League): Row[] {
  const { ended, begun, series } = league;
  if (ended) return [];
  if (!begun) return lobbyRows(t, league, !series);
  const { join, leave, cancel } = commonButtons(t, league);
  return [row(myFixturesButton(t, league.id)), row(...(series ? [join] : []), leave, cancel)];
}

export const leagueScreen: Screen<League> = {
  table: leagues,
  command: "tournament",
  language: catalogueOn,
  home: (league) => (league.begun && !league.ended ? placeOf(league) : lobbyHome(league)),
  async render(tx, t, league) {
    const [{ begun, ended }, nameOf] = [league, await namesIn(tx, t, league)];
    const lines = ended
      ? outcomeLines(t, league, nameOf)
      : begun
        ? runningLines(t, league)
        : await lobbyLines(tx, t, league);
    const embed = {
      description: paragraphs(
        [tournamentTitle(t, league), ...lines],
        [boxesText(t, league, nameOf)],
      ),
      color: isCalledOff(league) ? COLOURS.quiet : COLOURS.trophy,
      footer: begun ? { text: legendOf(t, league) } : undefined,
    };
    return { message: { embeds: [embed], components: buttonsOf(t, league) } };
  },
};
