import { bold, channelMention, roleMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, DANGER, PRIMARY, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Row, Screen } from "../../discord/reply.ts";
import { asPlainText, asTextWithPicks, clip, paragraphs } from "../../discord/text.ts";
import {
  type Bracket,
  championOf,
  contenders,
  isDrawnBye,
  isWalkover,
  PLAYERS,
  type Seed,
  stageOf,
} from "../../game/bracket/bracket.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { dateAndTime, fromNow } from "../../i18n/markup.ts";
import { namesOf } from "../matches/embeds/names.ts";
import { versus } from "../matches/embeds/terms.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import type { MatchView } from "../matches/match-view.ts";
import { type Contestant, contestants, nameTexts } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import {
  cancelAction,
  checkInAction,
  joinAction,
  leaveAction,
  readyAction,
  startAction,
} from "./buttons.ts";
import { tellOutcome } from "./outcome.ts";
import { withBracketPicture } from "./picture/index.ts";
import { roundName } from "./picture/words.ts";
import { texts } from "./texts/index.ts";
import {
  type Ending,
  expectedStart,
  isCalledOff,
  isCheckingIn,
  LOBBY_LASTS,
  type Tournament,
  tournaments,
} from "./tournament.ts";

/** Two names and their seeds fit one line on a phone. */
const NAME_IN_A_PAIRING = 10;
const NAME_IN_THE_LOBBY = 16;

/** All 32 pairings of the largest round, and some results. Within Discord's 4,096 characters. */
const MOST_LINES = 36;

export const nameOf = (t: Catalogue, { name }: Tournament) =>
  name ? asTextWithPicks(name) : texts(t).unnamed;

/** A heading for a description: a title would show the name's escapes, and not its emoji. */
export const tournamentTitle = (t: Catalogue, tournament: Tournament) =>
  `### 🏆 ${nameOf(t, tournament)}`;

/** For a button, a thread or an author line. Short enough for each, though every letter be an emoji. */
export const plainTitle = (t: Catalogue, { name }: Tournament) =>
  name ? clip(asPlainText(name), 36) : texts(t).unnamed;

/** Null for a pairing with nothing to say: a bye in the draw, or one whose players are both unknown. */
function pairingLine(
  t: Catalogue,
  bracket: Bracket,
  index: number,
  nameOf: (seed: Seed) => string,
): string | null {
  const pairing = bracket.pairings[index];
  const seeds = contenders(bracket, index);
  if (!pairing || seeds.length === 0 || isDrawnBye(bracket, index)) return null;
  if (pairing.state === "done") return tellOutcome(t, pairing, seeds, nameOf, bold);
  const [higher = "?", lower = "?"] = seeds.map((seed) => {
    const ready = pairing.state === "due" && pairing.ready?.seed === seed;
    const name = bracket.withdrawn.includes(seed) ? `~~${nameOf(seed)}~~` : nameOf(seed);
    return `${name} ${ready ? "✅" : `(${seed + 1})`}`;
  });
  const icon = { waiting: "▫️", held: "⏸️", due: "⏳", playing: "🎾" }[pairing.state];
  return `${icon} ${versus(t, higher, lower)}`;
}

/** Every undecided pairing, and as many of the latest results as there is room for. */
function bracketLines(t: Catalogue, bracket: Bracket, players: readonly Contestant[]): string[] {
  const names = nameTexts(t, players, NAME_IN_A_PAIRING);
  const nameOf = (seed: Seed) => names[seed] ?? "?";
  const all = bracket.pairings.flatMap(({ state }, index) => {
    const text = pairingLine(t, bracket, index, nameOf);
    return text ? [{ text, decided: state === "done", stage: stageOf(bracket, index) }] : [];
  });
  // Three who missed check-in take about as much room as a pairing.
  const room = MOST_LINES - Math.floor((players.length - bracket.players) / 3);
  const dropped = all.filter(({ decided }) => decided).slice(0, Math.max(all.length - room, 0));
  const shown = all.filter((line) => !dropped.includes(line));
  return [
    ...(dropped.length > 0 ? [`-# ${texts(t).earlier(dropped.length)}`] : []),
    ...shown.map(({ text, stage }, at) =>
      stage === shown[at - 1]?.stage ? text : `\n**${roundName(t, stage)}**\n${text}`,
    ),
  ];
}

/** The entrants, and then those who missed check-in: named together, no two of them read alike. */
export function everyoneIn(tx: Transaction, cup: Tournament, guildId: string | null = cup.guildId) {
  return contestants(tx, [...cup.entrants, ...cup.missedCheckIn], guildId);
}

function missedLines(t: Catalogue, cup: Tournament, players: readonly Contestant[]) {
  if (cup.missedCheckIn.length === 0) return [];
  const names = nameTexts(t, players, NAME_IN_A_PAIRING).slice(cup.entrants.length);
  return [`-# ${texts(t).missedCheckIn(names.join(", "))}`];
}

function timeLines(t: Catalogue, lobby: Tournament): string[] {
  const [{ openedAt, opensAt, checkIn }, startsAt] = [lobby, expectedStart(lobby)];
  const words = texts(t);
  if (startsAt === null) return [`⏳ ${words.startsByHand(fromNow(openedAt + LOBBY_LASTS))}`];
  if (!checkIn) return [`⏳ ${words.startsAt(fromNow(startsAt))}`];
  const start = `⏳ ${words.startsAt(`${dateAndTime(startsAt)} (${fromNow(startsAt)})`)}`;
  if (opensAt !== null) return [start, `🚪 ${words.opensAt(fromNow(opensAt))}`];
  return [start, isCheckingIn(lobby) ? `✅ **${words.checkInOpen}**` : `🔔 ${words.checkInAhead}`];
}

/** With the zone whose clock changes it follows. */
export const weeklyLine = (t: Catalogue, zone: string) =>
  `🔁 ${texts(t).weekly} · \`${zone.replace(/^[+-]/, "UTC$&")}\``;

function termLines(t: Catalogue, { series, role, threadId, bracket, ended }: Tournament): string[] {
  const words = texts(t);
  return [
    series && !bracket && !ended && weeklyLine(t, series.zone),
    role && !ended && `🎖️ ${words.prize(roleMention(role))}`,
    threadId && `🧵 ${words.playedIn(channelMention(threadId))}`,
  ].filter((line) => typeof line === "string");
}

function lobbyLines(t: Catalogue, lobby: Tournament, players: readonly Contestant[]): string[] {
  const { ended, opensAt, entrants, checkIn } = lobby;
  const names = nameTexts(t, players, NAME_IN_THE_LOBBY).map((name, at) =>
    checkIn?.present.includes(entrants[at] ?? "") ? `${name}\u00a0✅` : name,
  );
  return [
    ...(ended ? [] : timeLines(t, lobby)),
    ...(opensAt === null
      ? [`\n**${texts(t).entrants(players.length, PLAYERS.max)}**`, names.join(", ")]
      : []),
  ];
}

function resultLines(
  t: Catalogue,
  tournament: Tournament,
  why: Ending,
  players: readonly Contestant[],
) {
  const words = texts(t);
  const { bracket, checkIn, role } = tournament;
  const last = bracket && championOf(bracket);
  const name = nameTexts(t, players)[last ?? -1] ?? "?";
  if (why === "unplayed") {
    const final = bracket?.pairings.at(-1);
    const vacant = final?.state === "done" && final.winner === null;
    return [`**${vacant ? words.noChampion[final.by] : words.noTitle(name)}**`];
  }
  if (why !== "won")
    return [`**${words.closed[why === "too-few" && checkIn ? "nobody-came" : why]}**`];
  return [
    `## 👑 ${words.champion(name)}`,
    ...(role ? [`🎖️ ${words.prize(roleMention(role))}`] : []),
  ];
}

/** How it ended, and what becomes of its series. */
export function closingLines(
  t: Catalogue,
  tournament: Tournament,
  players: readonly Contestant[],
): string[] {
  const { ended, series } = tournament;
  if (!ended) return [];
  const words = texts(t);
  const stopped = ended.why === "cancelled" ? words.seriesCancelled : words.seriesEmpty;
  const next = ended.next === null ? stopped : words.nextCup(dateAndTime(ended.next));
  return [...resultLines(t, tournament, ended.why, players), ...(series ? [`🔁 ${next}`] : [])];
}

export function checkInButton(t: Catalogue, tournament: string) {
  return checkInAction.button(texts(t).checkIn, { tournament }, SUCCESS);
}

export function readyButton(t: Catalogue, tournament: string) {
  return readyAction.button(texts(t).ready, { tournament }, SUCCESS);
}

function buttonsOf(t: Catalogue, cup: Tournament): Row[] {
  const { id: tournament, bracket, ended, opensAt, checkIn } = cup;
  if (ended) return [];
  const words = texts(t);
  const leave = leaveAction.button(words.leave, { tournament });
  const cancel = cancelAction.button(words.cancel, { tournament }, DANGER);
  if (bracket) return [row(readyButton(t, tournament), leave, cancel)];
  if (opensAt !== null) return [row(cancel)];
  const join = joinAction.button(words.join, { tournament }, SUCCESS);
  if (checkIn && !isCheckingIn(cup)) return [row(join, leave), row(cancel)];
  const present = checkIn ? [checkInButton(t, tournament)] : [];
  return [
    row(join, leave, ...present),
    row(startAction.button(words.start, { tournament }, PRIMARY), cancel),
  ];
}

/** `players` are from `everyoneIn`. */
function bracketMessage(
  t: Catalogue,
  tournament: Tournament,
  players: readonly Contestant[],
): Message {
  const { bracket, ended, format } = tournament;
  const lines = [
    tournamentTitle(t, tournament),
    ...closingLines(t, tournament, players),
    bracket ? `-# ${t.game.formats[format]}` : `🎾 ${t.game.formatsExplained[format]}`,
    ...termLines(t, tournament),
    ...missedLines(t, tournament, players),
    ...(bracket ? bracketLines(t, bracket, players) : lobbyLines(t, tournament, players)),
  ];
  // A mark stays on the line of its meaning.
  const legend = texts(t).legend.replace(/(?<=· \S+) /g, "\u00a0");
  const held = bracket?.pairings.some(({ state }) => state === "held") && texts(t).heldLegend;
  const embed = {
    description: paragraphs(lines),
    color: isCalledOff(tournament) ? COLOURS.quiet : COLOURS.trophy,
    footer: bracket && !ended ? { text: paragraphs([legend, held]) } : undefined,
  };
  return { embeds: [embed], components: buttonsOf(t, tournament) };
}

export const bracketScreen: Screen<Tournament> = {
  table: tournaments,
  command: "rps tournament",
  language: catalogueOn,
  // Nobody is there to ask for the lobby of a cup that runs by itself.
  home: (cup) =>
    cup.checkIn && !cup.ended && cup.opensAt === null
      ? { guildId: cup.guildId, channelId: cup.channelId, locale: cup.locale }
      : null,
  async render(tx, t, tournament, on) {
    const players = await everyoneIn(tx, tournament, on.guildId);
    const seeded = players.slice(0, tournament.entrants.length);
    return withBracketPicture(t, tournament, seeded, bracketMessage(t, tournament, players));
  },
};

/** The bracket as it stands, without its buttons. Its legend names one, so `t` must be the server's. */
export async function bracketCopy(tx: Transaction, t: Catalogue, tournament: Tournament) {
  return { embeds: bracketMessage(t, tournament, await everyoneIn(tx, tournament)).embeds };
}

/** A pairing's board names its cup and round. */
export async function pairingExtra(
  tx: Transaction,
  t: Catalogue,
  view: MatchView,
): Promise<BoardExtra> {
  const { pairing, result } = view;
  const tournament = pairing && (await tx.getIfSound(tournaments, pairing.tournament));
  if (!tournament?.bracket || !pairing) return {};
  const stage = roundName(t, stageOf(tournament.bracket, pairing.index));
  const heading = { name: `🏆 ${plainTitle(t, tournament)} · ${stage}` };
  const undecided = result !== null && result.winner === null;
  return { heading, ...(undecided && withoutWinner(t, view, tournament, pairing.index)) };
}

/** What a pairing's duel with no winner means for the bracket. */
function withoutWinner(
  t: Catalogue,
  view: MatchView,
  tournament: Tournament,
  index: number,
): BoardExtra {
  const now = tournament.bracket?.pairings[index];
  if (!tournament.bracket || !now) return {};
  // A rematch would look like the pairing's replay, and count for nothing in the bracket.
  if (now.state !== "done") return tournament.ended ? {} : { next: readyButton(t, tournament.id) };
  if (now.winner === null) return { outcome: [texts(t).neitherThrough] };
  if (now.by !== "seed" && !isWalkover(now)) return {};
  const tell = now.by === "seed" ? texts(t).higherSeedThrough : texts(t).walkover;
  const side = contenders(tournament.bracket, index)[0] === now.winner ? 0 : 1;
  return { outcome: [tell(namesOf(t, view)[side])] };
}
