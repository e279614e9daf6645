import { button, COLOURS, DANGER, PRIMARY, row, SUCCESS } from "../../discord/controls.ts";
import type { Message, Row } from "../../discord/reply.ts";
import { asText, nameText } from "../../discord/text.ts";
import {
  type Bracket,
  championOf,
  contenders,
  PLAYERS,
  type Seed,
  stageOf,
} from "../../game/bracket/bracket.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { fromNow } from "../../i18n/markup.ts";
import type { Contestant } from "../matches/match-view.ts";
import { LOBBY_LASTS, type Tournament } from "./tournament.ts";

/** Two names and their seeds fit one line on a phone. */
const NAME_IN_A_PAIRING = 10;
const NAME_IN_THE_LOBBY = 16;

/** All 32 pairings of the largest round, and some results. Within Discord's 4,096 characters. */
const MOST_LINES = 36;

export function tournamentTitle(t: Catalogue, { name }: Tournament): string {
  return `🏆 ${name ? asText(name) : t.tournament.unnamed}`;
}

function stageName({ tournament: texts }: Catalogue, places: number): string {
  return places === 2 || places === 4 || places === 8
    ? texts.stages[places]
    : texts.roundOf(places);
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
    return t.tournament.decided[pairing.by](`**${nameOf(pairing.winner)}**`, nameOf(loser));
  }
  const [higher = "?", lower = "?"] = seeds.map((seed) => {
    const ready = pairing.state === "due" && pairing.ready?.seed === seed;
    const name = bracket.withdrawn.includes(seed) ? `~~${nameOf(seed)}~~` : nameOf(seed);
    return `${name} ${ready ? "✅" : `(${seed + 1})`}`;
  });
  const icon = { waiting: "▫️", due: "⏳", playing: "🎾" }[pairing.state];
  return `${icon} ${t.board.title(higher, lower)}`;
}

/** Every undecided pairing, and as many of the latest results as there is room for. */
function bracketLines(t: Catalogue, bracket: Bracket, players: readonly Contestant[]): string[] {
  const nameOf = (seed: Seed) =>
    nameText(t, players[seed] ?? { kind: "deleted" }, NAME_IN_A_PAIRING);
  const all = bracket.pairings.flatMap(({ state }, index) => {
    const text = pairingLine(t, bracket, index, nameOf);
    return text ? [{ text, decided: state === "done", stage: stageOf(bracket, index) }] : [];
  });
  const dropped = all
    .filter(({ decided }) => decided)
    .slice(0, Math.max(all.length - MOST_LINES, 0));
  const shown = all.filter((line) => !dropped.includes(line));
  return [
    ...(dropped.length > 0 ? [`*${t.tournament.earlier(dropped.length)}*`] : []),
    ...shown.map(({ text, stage }, at) =>
      stage === shown[at - 1]?.stage ? text : `\n__${stageName(t, stage)}__\n${text}`,
    ),
  ];
}

function lobbyLines(
  t: Catalogue,
  { startsAt, openedAt, ended }: Tournament,
  players: readonly Contestant[],
): string[] {
  const texts = t.tournament;
  const when = startsAt
    ? texts.startsAt(fromNow(startsAt))
    : texts.startsByHand(fromNow(openedAt + LOBBY_LASTS));
  return [
    ...(ended ? [] : [`⏳ ${when}`]),
    `\n**${texts.entrants(players.length, PLAYERS.max)}**`,
    players.map((each) => nameText(t, each, NAME_IN_THE_LOBBY)).join(", "),
  ];
}

export function championLine(t: Catalogue, champion: Contestant): string {
  return `🏆 **${t.tournament.champion(nameText(t, champion))}**`;
}

function closingLines(
  t: Catalogue,
  { ended, bracket }: Tournament,
  players: readonly Contestant[],
): string[] {
  if (!ended) return [];
  if (ended.why !== "won") return [`\n**${t.tournament.closed[ended.why]}**`];
  const champion = players[(bracket && championOf(bracket)) ?? -1];
  return champion ? [`\n${championLine(t, champion)}`] : [];
}

export function readyButton(t: Catalogue, tournament: string) {
  return button(t.tournament.ready, "ready", { tournament }, SUCCESS);
}

function buttonsOf(t: Catalogue, { id: tournament, bracket, ended }: Tournament): Row[] {
  if (ended) return [];
  const texts = t.tournament;
  const leave = button(texts.leave, "leave", { tournament });
  const cancel = button(texts.cancel, "cancel", { tournament }, DANGER);
  if (bracket) return [row(readyButton(t, tournament), leave, cancel)];
  const join = button(texts.join, "join", { tournament }, SUCCESS);
  return [row(join, leave), row(button(texts.start, "start", { tournament }, PRIMARY), cancel)];
}

/** `players` are the entrants, in the tournament's order. */
export function bracketMessage(
  t: Catalogue,
  tournament: Tournament,
  players: readonly Contestant[],
): Message {
  const { bracket, ended, format } = tournament;
  const lines = [
    bracket ? t.game.formats[format] : `🎾 ${t.commands.formats[format]}`,
    ...(bracket ? bracketLines(t, bracket, players) : lobbyLines(t, tournament, players)),
    ...closingLines(t, tournament, players),
  ];
  return {
    embeds: [
      {
        title: tournamentTitle(t, tournament),
        description: lines.filter(Boolean).join("\n"),
        color: ended && ended.why !== "won" ? COLOURS.quiet : COLOURS.trophy,
        footer: bracket && !ended ? { text: t.tournament.legend } : undefined,
      },
    ],
    components: buttonsOf(t, tournament),
  };
}
