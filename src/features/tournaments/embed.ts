import { roleMention } from "discord.js";
import { DANGER, PRIMARY, row, SUCCESS } from "../../discord/controls.ts";
import type { Place } from "../../discord/messages/message-ref.ts";
import type { Row } from "../../discord/reply.ts";
import { asPlainText, asTextWithPicks, clip } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { dateAndTime, fromNow } from "../../i18n/markup.ts";
import { timeInZone } from "../calendar/local-time.ts";
import { cancelAction, joinAction, leaveAction, startAction } from "./buttons.ts";
import { isLastEmptyWeek, MOST_EMPTY_WEEKS } from "./series.ts";
import { LOBBY_LASTS, type Tournament } from "./tournament.ts";

// The parts from which each style makes its message.

export const NAME_IN_THE_LOBBY = 16;

/** The ways to name a tournament, whose style gives a `label` for one that has no name. */
export function titlesBy(label: (t: Catalogue) => string) {
  const nameOf = (t: Catalogue, { name }: Tournament) => (name ? asTextWithPicks(name) : label(t));
  return {
    nameOf,
    /** A heading for a description: a title would show the name's escapes, and not its emoji. */
    tournamentTitle: (t: Catalogue, tournament: Tournament) => `### 🏆 ${nameOf(t, tournament)}`,
    /** For a button, a thread or an author line. Short enough for each, though every letter be an emoji. */
    plainTitle: (t: Catalogue, { name }: Tournament) =>
      name ? clip(asPlainText(name), 36) : label(t),
  };
}

/** Its style may have put off the start. */
export function timeLines(t: Catalogue, lobby: Tournament, startsAt = lobby.startsAt): string[] {
  const [{ openedAt, opensAt, scheduled, typedIn }, words] = [lobby, t.tournaments];
  if (startsAt === null)
    return [`⏳ ${words.startsByHand({ when: fromNow(openedAt + LOBBY_LASTS) })}`];
  if (!scheduled) return [`⏳ ${words.startsAt({ when: fromNow(startsAt) })}`];
  const start = `⏳ ${words.startsAt({ when: `${dateAndTime(startsAt)} (${fromNow(startsAt)})` })}`;
  // Each reader sees the start in their own zone, so this shows the organiser how it was meant.
  const asRead = typedIn === null ? [] : [`-# 🌐 ${timeInZone(t, startsAt, typedIn)}`];
  return [
    start,
    ...asRead,
    ...(opensAt === null ? [] : [`🚪 ${words.opensAt({ when: fromNow(opensAt) })}`]),
  ];
}

/** With the zone whose clock changes it follows. */
export const weeklyLine = (t: Catalogue, zone: string) =>
  `🔁 ${t.tournaments.weekly} · \`${zone.replace(/^[+-]/, "UTC$&")}\``;

const prizeLines = (t: Catalogue, { role }: Tournament) =>
  role ? [`🎖️ ${t.tournaments.prize({ role: roleMention(role) })}`] : [];

export function termLines(t: Catalogue, tournament: Tournament): string[] {
  const { series, begun, ended } = tournament;
  if (ended) return [];
  return [...(series && !begun ? [weeklyLine(t, series.zone)] : []), ...prizeLines(t, tournament)];
}

/** `names` may be only the first of them. Any beyond the `most` are not counted. */
export function entrantLines(
  t: Catalogue,
  lobby: Tournament,
  most: number,
  names: readonly string[],
) {
  const [length, words] = [Math.min(lobby.entrants.length, most), t.tournaments];
  const more = length > names.length ? ` ${words.more({ count: length - names.length })}` : "";
  return lobby.opensAt === null
    ? [`\n**${words.entrants({ count: length, most })}**`, names.join(", ") + more]
    : [];
}

type Closing = Exclude<NonNullable<Tournament["ended"]>["why"], "won" | "unplayed">;

export const whyClosed = (t: Catalogue, why: Closing) =>
  why === "unreachable" ? t.calledOff : t.tournaments.closed[why];

/** How it ended, and what becomes of its series. `instead` is its style's reason for having no champion. */
export function closingLines(
  t: Catalogue,
  tournament: Tournament,
  champion: string,
  instead?: string | false,
): string[] {
  const [{ ended, series }, words] = [tournament, t.tournaments];
  if (!ended) return [];
  const { why } = ended;
  const result =
    why === "won"
      ? [`## 👑 ${words.champion({ name: champion })}`, ...prizeLines(t, tournament)]
      : [`**${instead || (why === "unplayed" ? "" : whyClosed(t, why))}**`];
  const stopped = isLastEmptyWeek(tournament, why)
    ? words.seriesEmpty({ weeks: MOST_EMPTY_WEEKS })
    : words.seriesCancelled;
  const next = ended.next === null ? stopped : words.nextCup({ when: dateAndTime(ended.next) });
  return [...result, ...(series ? [`🔁 ${next}`] : [])];
}

export function commonButtons(t: Catalogue, { id: tournament }: Tournament) {
  const words = t.tournaments;
  return {
    join: joinAction.button(words.join, { tournament }, SUCCESS),
    leave: leaveAction.button(words.leave, { tournament }),
    start: startAction.button(words.start, { tournament }, PRIMARY),
    cancel: cancelAction.button(words.cancel, { tournament }, DANGER),
  };
}

/** `beside` stand with Join and Leave. */
export function lobbyRows(
  t: Catalogue,
  lobby: Tournament,
  mayStart: boolean,
  ...beside: Parameters<typeof row>
): Row[] {
  const { join, leave, start, cancel } = commonButtons(t, lobby);
  if (lobby.opensAt !== null) return [row(cancel)];
  return [row(join, leave, ...beside), mayStart ? row(start, cancel) : row(cancel)];
}

export const placeOf = ({ guildId, channelId, locale }: Tournament): Place => ({
  guildId,
  channelId,
  locale,
});

/** Nobody is there to ask for the lobby of a tournament that runs by itself. */
export const lobbyHome = (lobby: Tournament) =>
  lobby.scheduled && !lobby.begun && !lobby.ended && lobby.opensAt === null ? placeOf(lobby) : null;
