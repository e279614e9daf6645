import type { Transaction } from "../../db/transaction.ts";
import { COLOURS, DANGER, PRIMARY, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Row, Screen } from "../../discord/reply.ts";
import { asTextWithPicks } from "../../discord/text.ts";
import {
  type Bracket,
  championOf,
  contenders,
  PLAYERS,
  type Seed,
  stageOf,
} from "../../game/bracket/bracket.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { namesOf } from "../matches/embeds/names.ts";
import { versus } from "../matches/embeds/terms.ts";
import type { BoardExtra } from "../matches/hooks.ts";
import type { MatchView } from "../matches/match-view.ts";
import { type Contestant, contestants, nameTexts } from "../players/names.ts";
import { catalogueOn } from "../servers/language.ts";
import { cancelAction, joinAction, leaveAction, readyAction, startAction } from "./buttons.ts";
import { withBracketPicture } from "./picture/index.ts";
import { texts } from "./texts/index.ts";
import { LOBBY_LASTS, type Tournament, tournaments } from "./tournament.ts";

/** Two names and their seeds fit one line on a phone. */
const NAME_IN_A_PAIRING = 10;
const NAME_IN_THE_LOBBY = 16;

/** All 32 pairings of the largest round, and some results. Within Discord's 4,096 characters. */
const MOST_LINES = 36;

/** A heading for a description: a title would show the name's escapes, and not its emoji. */
export function tournamentTitle(t: Catalogue, { name }: Tournament): string {
  return `### 🏆 ${name ? asTextWithPicks(name) : texts(t).unnamed}`;
}

function stageName(t: Catalogue, places: number): string {
  const words = texts(t);
  return places === 2 || places === 4 || places === 8
    ? words.stages[places]
    : words.roundOf(places);
}

/** Null for a pairing with nothing to say: a bye, or one whose players are both unknown. */
function pairingLine(
  t: Catalogue,
  bracket: Bracket,
  index: number,
  nameOf: (seed: Seed) => string,
): string | null {
  const pairing = bracket.pairings[index];
  const seeds = contenders(bracket, index);
  if (!pairing || seeds.length === 0) return null;
  if (pairing.state === "done") {
    const loser = seeds.find((seed) => seed !== pairing.winner);
    if (pairing.by === "bye" || loser === undefined) return null;
    return texts(t).decided[pairing.by](`**${nameOf(pairing.winner)}**`, nameOf(loser));
  }
  const [higher = "?", lower = "?"] = seeds.map((seed) => {
    const ready = pairing.state === "due" && pairing.ready?.seed === seed;
    const name = bracket.withdrawn.includes(seed) ? `~~${nameOf(seed)}~~` : nameOf(seed);
    return `${name} ${ready ? "✅" : `(${seed + 1})`}`;
  });
  const icon = { waiting: "▫️", due: "⏳", playing: "🎾" }[pairing.state];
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
  const dropped = all
    .filter(({ decided }) => decided)
    .slice(0, Math.max(all.length - MOST_LINES, 0));
  const shown = all.filter((line) => !dropped.includes(line));
  return [
    ...(dropped.length > 0 ? [`-# ${texts(t).earlier(dropped.length)}`] : []),
    ...shown.map(({ text, stage }, at) =>
      stage === shown[at - 1]?.stage ? text : `\n**${stageName(t, stage)}**\n${text}`,
    ),
  ];
}

function lobbyLines(
  t: Catalogue,
  { startsAt, openedAt, ended }: Tournament,
  players: readonly Contestant[],
): string[] {
  const words = texts(t);
  const when = startsAt
    ? words.startsAt(fromNow(startsAt))
    : words.startsByHand(fromNow(openedAt + LOBBY_LASTS));
  return [
    ...(ended ? [] : [`⏳ ${when}`]),
    `\n**${words.entrants(players.length, PLAYERS.max)}**`,
    nameTexts(t, players, NAME_IN_THE_LOBBY).join(", "),
  ];
}

export function championLine(t: Catalogue, players: readonly Contestant[], seed: Seed): string {
  return `## 👑 ${texts(t).champion(nameTexts(t, players)[seed] ?? "?")}`;
}

function closingLines(
  t: Catalogue,
  { ended, bracket }: Tournament,
  players: readonly Contestant[],
): string[] {
  if (!ended) return [];
  if (ended.why !== "won") return [`\n**${texts(t).closed[ended.why]}**`];
  const seed = bracket && championOf(bracket);
  return seed === null ? [] : [championLine(t, players, seed)];
}

export function readyButton(t: Catalogue, tournament: string) {
  return readyAction.button(texts(t).ready, { tournament }, SUCCESS);
}

function buttonsOf(t: Catalogue, { id: tournament, bracket, ended }: Tournament): Row[] {
  if (ended) return [];
  const words = texts(t);
  const leave = leaveAction.button(words.leave, { tournament });
  const cancel = cancelAction.button(words.cancel, { tournament }, DANGER);
  if (bracket) return [row(readyButton(t, tournament), leave, cancel)];
  const join = joinAction.button(words.join, { tournament }, SUCCESS);
  return [row(join, leave), row(startAction.button(words.start, { tournament }, PRIMARY), cancel)];
}

/** `players` are the entrants, in the tournament's order. */
function bracketMessage(
  t: Catalogue,
  tournament: Tournament,
  players: readonly Contestant[],
): Message {
  const { bracket, ended, format } = tournament;
  const lines = [
    tournamentTitle(t, tournament),
    bracket ? `-# ${t.game.formats[format]}` : `🎾 ${t.game.formatsExplained[format]}`,
    ...(bracket ? bracketLines(t, bracket, players) : lobbyLines(t, tournament, players)),
    ...closingLines(t, tournament, players),
  ];
  const embed = {
    description: lines.filter(Boolean).join("\n"),
    color: ended && ended.why !== "won" ? COLOURS.quiet : COLOURS.trophy,
    footer: bracket && !ended ? { text: texts(t).legend } : undefined,
  };
  return { embeds: [embed], components: buttonsOf(t, tournament) };
}

export const bracketScreen: Screen<Tournament> = {
  table: tournaments,
  command: "rps tournament",
  language: catalogueOn,
  async render(tx, t, tournament, on) {
    const entrants = await contestants(tx, tournament.entrants, on.guildId);
    return withBracketPicture(t, tournament, entrants, bracketMessage(t, tournament, entrants));
  },
};

/** What a pairing's duel with no winner means for the bracket. */
export async function pairingExtra(
  tx: Transaction,
  t: Catalogue,
  view: MatchView,
): Promise<BoardExtra> {
  const { pairing, result } = view;
  if (!pairing || !result || result.winner !== null) return {};
  const tournament = await tx.getIfSound(tournaments, pairing.tournament);
  const now = tournament?.bracket?.pairings[pairing.index];
  if (!tournament?.bracket || !now) return {};
  // A rematch would look like the pairing's replay, and count for nothing in the bracket.
  if (now.state !== "done") return tournament.ended ? {} : { next: readyButton(t, tournament.id) };
  if (now.by !== "seed" && now.by !== "walkover") return {};
  const tell = now.by === "seed" ? texts(t).higherSeedThrough : texts(t).walkover;
  const side = contenders(tournament.bracket, pairing.index)[0] === now.winner ? 0 : 1;
  return { outcome: [tell(namesOf(t, view)[side])] };
}
