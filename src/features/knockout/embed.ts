import { bold, channelMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Row, Screen } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import {
  type Bracket,
  championOf,
  contenders,
  isDrawnBye,
  isWalkover,
  PLAYERS,
  type Seed,
  stageOf,
  winnerOf,
} from "../../game/bracket/bracket.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { rematchAction } from "../matches/buttons.ts";
import { namesOf } from "../matches/embeds/names.ts";
import { versus } from "../matches/embeds/terms.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import type { MatchView } from "../matches/match-view.ts";
import { type Contestant, contestants, nameTexts } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import {
  closingLines,
  commonButtons,
  entrantLines,
  lobbyHome,
  lobbyRows,
  NAME_IN_THE_LOBBY,
  termLines,
  timeLines,
  titlesBy,
} from "../tournaments/embed.ts";
import { isCalledOff } from "../tournaments/tournament.ts";
import { checkInAction, readyAction } from "./buttons.ts";
import { CHECK_IN_AHEAD, type Cup, cups, expectedStart, isCheckingIn } from "./cup.ts";
import { NAME_IN_A_PAIRING } from "./names.ts";
import { tellOutcome } from "./outcome.ts";
import { pairingDuels } from "./pairing.ts";
import { withBracketPicture } from "./picture/index.ts";
import { roundName } from "./picture/words.ts";

/** All 32 pairings of the largest round, and some results. Within Discord's 4,096 characters. */
const MOST_LINES = 36;

export const label = (t: Catalogue) => t.knockout.unnamed;

export const { tournamentTitle, plainTitle } = titlesBy(label);

/** Null for a pairing with nothing to say: a bye in the draw, or one whose players are both unknown. */
function pairingLine(
  t: Catalogue,
  bracket: Bracket,
  index: number,
  nameOf: (seed: Seed) => string,
  live: boolean,
): string | null {
  const pairing = bracket.pairings[index];
  const seeds = contenders(bracket, index);
  if (!pairing || seeds.length === 0 || isDrawnBye(bracket, index)) return null;
  if (pairing.state === "done") return tellOutcome(t, pairing, seeds, nameOf, bold);
  const [higher = "?", lower = "?"] = seeds.map((seed) => {
    const ready = live && pairing.state === "due" && pairing.ready?.seed === seed;
    const name = bracket.withdrawn.includes(seed) ? `~~${nameOf(seed)}~~` : nameOf(seed);
    return `${name} ${ready ? "✅" : `(${seed + 1})`}`;
  });
  const icon = { waiting: "▫️", held: "⏸️", due: "⏳", playing: "🎾" }[
    live ? pairing.state : "waiting"
  ];
  return `${icon} ${versus(t, higher, lower)}`;
}

/** Every undecided pairing, and as many of the latest results as there is room for. */
function bracketLines(
  t: Catalogue,
  bracket: Bracket,
  players: readonly Contestant[],
  live: boolean,
): string[] {
  const names = nameTexts(t, players, NAME_IN_A_PAIRING);
  const nameOf = (seed: Seed) => names[seed] ?? "?";
  const all = bracket.pairings.flatMap(({ state }, index) => {
    const text = pairingLine(t, bracket, index, nameOf, live);
    return text ? [{ text, decided: state === "done", stage: stageOf(bracket, index) }] : [];
  });
  // Three who missed check-in take about as much room as a pairing.
  const room =
    MOST_LINES - Math.floor((Math.min(players.length, PLAYERS.max) - bracket.players) / 3);
  const dropped = all.filter(({ decided }) => decided).slice(0, Math.max(all.length - room, 0));
  const shown = all.filter((line) => !dropped.includes(line));
  return [
    ...(dropped.length > 0 ? [`-# ${t.knockout.earlier({ count: dropped.length })}`] : []),
    ...shown.map(({ text, stage }, at) =>
      stage === shown[at - 1]?.stage ? text : `\n**${roundName(t, stage)}**\n${text}`,
    ),
  ];
}

/** The entrants, and then those who missed check-in: named together, no two of them read alike. */
export function everyoneIn(tx: Transaction, cup: Cup, guildId: string | null = cup.guildId) {
  return contestants(tx, [...cup.entrants, ...cup.missedCheckIn], guildId);
}

function missedLines(t: Catalogue, cup: Cup, players: readonly Contestant[]) {
  if (cup.missedCheckIn.length === 0) return [];
  // With reserves in their seats, there is no room for their names.
  if (players.length > PLAYERS.max)
    return [`-# ${t.knockout.missedCheckIn({ names: String(cup.missedCheckIn.length) })}`];
  const names = nameTexts(t, players, NAME_IN_A_PAIRING).slice(cup.entrants.length);
  return [`-# ${t.knockout.missedCheckIn({ names: names.join(", ") })}`];
}

function lobbyLines(t: Catalogue, lobby: Cup, players: readonly Contestant[]): string[] {
  const [{ ended, opensAt, entrants, checkIn }, words] = [lobby, t.knockout];
  const names = nameTexts(t, players, NAME_IN_THE_LOBBY).map((name, at) =>
    checkIn?.present.includes(entrants[at] ?? "") ? `${name}\u00a0✅` : name,
  );
  const reserves = entrants.length - PLAYERS.max;
  const checking = isCheckingIn(lobby)
    ? `✅ **${words.checkInOpen}**`
    : `🔔 ${words.checkInAhead({ minutes: CHECK_IN_AHEAD / MINUTE })}`;
  return [
    ...(ended ? [] : timeLines(t, lobby, expectedStart(lobby))),
    ...(checkIn && !ended && opensAt === null ? [checking] : []),
    ...entrantLines(t, lobby, PLAYERS.max, names.slice(0, PLAYERS.max)),
    ...(reserves > 0 ? [`🪑 ${words.reserves({ count: reserves })}`] : []),
  ];
}

/** `players` are from `everyoneIn`. */
export function endingLines(t: Catalogue, cup: Cup, players: readonly Contestant[]): string[] {
  const [{ bracket, checkIn, ended }, words] = [cup, t.knockout];
  const name = nameTexts(t, players)[(bracket && championOf(bracket)) ?? -1] ?? "?";
  if (ended?.why !== "unplayed")
    return closingLines(
      t,
      cup,
      name,
      ended?.why === "too-few" && checkIn !== null && words.nobodyCame,
    );
  const final = bracket?.pairings.at(-1);
  const vacant = final?.state === "done" && final.winner === null;
  return closingLines(t, cup, name, vacant ? words.noChampion[final.by] : words.noTitle({ name }));
}

export function checkInButton(t: Catalogue, tournament: string) {
  return checkInAction.button(t.knockout.checkIn, { tournament }, SUCCESS);
}

export function readyButton(t: Catalogue, tournament: string) {
  return readyAction.button(t.knockout.ready, { tournament }, SUCCESS);
}

function buttonsOf(t: Catalogue, cup: Cup): Row[] {
  if (cup.ended) return [];
  const { leave, cancel } = commonButtons(t, cup);
  if (cup.bracket) return [row(readyButton(t, cup.id), leave, cancel)];
  return isCheckingIn(cup)
    ? lobbyRows(t, cup, true, checkInButton(t, cup.id))
    : lobbyRows(t, cup, !cup.checkIn);
}

/** `players` are from `everyoneIn`. */
function bracketMessage(t: Catalogue, tournament: Cup, players: readonly Contestant[]): Message {
  const { bracket, ended, format, threadId } = tournament;
  const lines = [
    tournamentTitle(t, tournament),
    ...endingLines(t, tournament, players),
    bracket || ended ? `-# ${t.game.formats[format]}` : `🎾 ${t.game.formatsExplained[format]}`,
    ...termLines(t, tournament),
    threadId && `🧵 ${t.knockout.playedIn({ thread: channelMention(threadId) })}`,
    ...missedLines(t, tournament, players),
    ...(bracket ? bracketLines(t, bracket, players, !ended) : lobbyLines(t, tournament, players)),
  ];
  // A mark stays on the line of its meaning.
  const legend = t.knockout.legend.replace(/(?<=· \S+) /g, "\u00a0");
  const held = bracket?.pairings.some(({ state }) => state === "held") && t.knockout.heldLegend;
  const embed = {
    description: paragraphs(lines),
    color: isCalledOff(tournament) ? COLOURS.quiet : COLOURS.trophy,
    footer: bracket && !ended ? { text: paragraphs([legend, held]) } : undefined,
  };
  return { embeds: [embed], components: buttonsOf(t, tournament) };
}

export const bracketScreen: Screen<Cup> = {
  table: cups,
  command: "tournament",
  language: catalogueOn,
  home: lobbyHome,
  async render(tx, t, tournament, on) {
    const players = await everyoneIn(tx, tournament, on.guildId);
    return withBracketPicture(t, tournament, players, bracketMessage(t, tournament, players));
  },
};

const noRematch = (t: Catalogue, match: string) =>
  rematchAction.button(t.matches.board.rematch, { match }, { disabled: true });

/** A pairing's board names its cup and round. */
export async function pairingExtra(
  tx: Transaction,
  t: Catalogue,
  view: MatchView,
): Promise<BoardExtra> {
  const [pairing, { result }] = [pairingDuels.read(view.event), view];
  const tournament = pairing && (await tx.getIfSound(cups, pairing.tournament));
  if (!tournament?.bracket || !pairing) return {};
  const stage = roundName(t, stageOf(tournament.bracket, pairing.index));
  const heading = { name: `🏆 ${plainTitle(t, tournament)} · ${stage}` };
  const undecided = result !== null && result.winner === null;
  const through =
    !tournament.ended && winnerOf(tournament.bracket.pairings[pairing.index]) !== null;
  return {
    heading,
    // A rematch would keep whoever went through from their next pairing.
    ...(through && { next: noRematch(t, view.id) }),
    ...(undecided && withoutWinner(t, view, tournament, pairing.index)),
  };
}

/** What a pairing's duel with no winner means for the bracket. */
function withoutWinner(t: Catalogue, view: MatchView, tournament: Cup, index: number): BoardExtra {
  const now = tournament.bracket?.pairings[index];
  if (!tournament.bracket || !now) return {};
  // A rematch would look like the pairing's replay, and count for nothing in the bracket.
  if (now.state !== "done") return tournament.ended ? {} : { next: readyButton(t, tournament.id) };
  if (now.winner === null) return { outcome: [t.knockout.neitherThrough] };
  if (now.by !== "seed" && !isWalkover(now)) return {};
  const tell = now.by === "seed" ? t.knockout.higherSeedThrough : t.knockout.walkover;
  const side = contenders(tournament.bracket, index)[0] === now.winner ? 0 : 1;
  return { outcome: [tell({ name: namesOf(t, view)[side] })] };
}
