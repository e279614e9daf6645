import { z } from "zod";
import { KEPT_FOR } from "../../db/deadline.ts";
import { formatSchema, textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { shownFields } from "../../discord/messages/message-ref.ts";
import { callingFields, waitSchema } from "../../discord/waits/waiting.ts";
import { DECIDERS, type Pairing, PLAYERS, VACANCIES } from "../../game/bracket/bracket.ts";
import { nextDeadline } from "../../game/bracket/knockout.ts";
import { awaitsCall, deadlineOf } from "../../game/wait.ts";
import { DAY, MINUTE } from "../../runtime/clock.ts";
import { type DuelRecord, matches } from "../matches/match.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { TOURNAMENT_UPGRADES } from "./upgrades.ts";

export const NAME_LENGTH = 60;
export const STARTS_MINUTES = { min: 1, max: 7 * 24 * 60 };

/** Tournaments and series in one server. */
export const MOST_EVENTS = 5;

/** A lobby that nobody starts must not keep its server from opening another. */
export const LOBBY_LASTS = DAY;

/** Before the start. */
export const CHECK_IN_AHEAD = 10 * MINUTE;

export const NOT_OPEN = { wait: null, present: [] };

const decided = z.object({ state: z.literal("done"), score: textOrNull });

const pairing = z.discriminatedUnion("state", [
  z.object({ state: z.literal("waiting") }),
  z.object({
    state: z.literal("held"),
    since: z.number(),
    replays: z.int(),
    checkedAt: z.number(),
  }),
  z.object({
    state: z.literal("due"),
    wait: waitSchema,
    ready: z.object({ seed: z.int(), at: z.number() }).nullable(),
    replays: z.int(),
  }),
  z.object({
    state: z.literal("playing"),
    match: z.string(),
    replays: z.int(),
    checkedAt: z.number(),
  }),
  z.discriminatedUnion("by", [
    decided.extend({ winner: z.int(), by: z.enum(DECIDERS) }),
    decided.extend({ winner: z.null(), by: z.enum(VACANCIES) }),
  ]),
]);

const tournamentSchema = z.object({
  id: z.string(),
  guildId: z.string(),
  /** Where the bracket is. Pairings are called and played there, unless it has a thread. */
  channelId: z.string(),
  /** Whether the bot could give it one, when last seen. */
  mayThread: z.boolean(),
  threadId: textOrNull,
  /** When the thread is next looked at, since Discord does not say if it is deleted or locked. */
  lookAt: z.number(),
  /** The server's Discord locale, for messages that answer no interaction. */
  locale: z.string(),
  name: textOrNull,
  format: formatSchema,
  /** A player key. */
  organiser: z.string(),
  /** Player keys: in order of joining, and then of seed. */
  entrants: z.array(z.string()).max(PLAYERS.max).readonly(),
  /** Player keys of those who joined, and were left out of the draw. */
  missedCheckIn: z.array(z.string()).max(PLAYERS.max).readonly(),
  openedAt: z.number(),
  startsAt: z.number().nullable(),
  /** Only for a cup that was given a time of day, and until it is seeded. */
  checkIn: z
    .object({
      /** Null until it opens. */
      wait: waitSchema.nullable(),
      present: z.array(z.string()).readonly(),
    })
    .nullable(),
  /** A series is its next cup, which hands it on as it ends. */
  series: z
    .object({
      /** The start of its first cup, and the zone in which that hour is kept. */
      first: z.number(),
      zone: z.string(),
      /** The channel that holds its own, if that is a thread: Discord lists no threads. */
      parentId: textOrNull,
      emptyWeeks: z.int(),
      /** The last lobby could not be posted. */
      unseen: z.boolean(),
    })
    .nullable(),
  /** Set while a later cup of a series is waiting to post its lobby. */
  opensAt: z.number().nullable(),
  /** Passes to the champion. */
  role: textOrNull,
  /** The seeds who have won a pairing in which they threw. Only they can take the title. */
  proven: z.array(z.int()).readonly(),
  /** Null in the lobby. */
  bracket: z
    .object({
      players: z.int(),
      withdrawn: z.array(z.int()).readonly(),
      pairings: z.array(pairing).readonly(),
    })
    .nullable(),
  ended: z
    .object({
      at: z.number(),
      why: z.enum([
        "won",
        "unplayed",
        "cancelled",
        "unstarted",
        "too-few",
        "unreachable",
        "missed",
      ]),
      /** The start of the next cup in its series. */
      next: z.number().nullable(),
    })
    .nullable(),
  /** The matches that settled nothing, whose boards offer Ready until their pairing is decided. */
  undecided: z.array(z.object({ match: z.string(), index: z.int() })).readonly(),
  ...shownFields,
  ...callingFields,
});

export type Tournament = Readonly<z.infer<typeof tournamentSchema>>;

export type Ending = NonNullable<Tournament["ended"]>["why"];

/** Lists the tournaments that a player has entered and that have not ended, in every server. */
export const enteredBy = (player: string) => `entered:${player}`;

export const isCalledOff = ({ ended }: Tournament) =>
  ended !== null && ended.why !== "won" && ended.why !== "unplayed";

export const isCheckingIn = ({ checkIn }: Tournament) => Boolean(checkIn?.wait);

/** Where its pairings are called and played. */
export const courtOf = ({ threadId, channelId }: Tournament) => threadId ?? channelId;

/** The first calls wait for the thread. */
export const awaitsThread = ({ mayThread, threadId, bracket, ended }: Tournament) =>
  mayThread && threadId === null && bracket !== null && !ended;

export const isHeldIn = ({ threadId, channelId }: Tournament, here: string) =>
  here === channelId || here === threadId;

export async function duelOf(tx: Transaction, pairing: Pairing | undefined) {
  return tx.getIfSound(matches, pairing?.state === "playing" ? pairing.match : null);
}

export async function inPlay(tx: Transaction, { bracket }: Tournament): Promise<DuelRecord[]> {
  const found = await Promise.all((bracket?.pairings ?? []).map((each) => duelOf(tx, each)));
  return found.flatMap((match) => (match?.kind === "pairing" && !match.result ? match : []));
}

export const notCheckedIn = ({ entrants, checkIn }: Tournament) =>
  checkIn ? entrants.filter((player) => !checkIn.present.includes(player)) : [];

/** Null unless check-in is open, and somebody has yet to answer. */
export const checkInWait = (cup: Tournament) =>
  (!cup.ended && notCheckedIn(cup).length > 0 && cup.checkIn?.wait) || null;

/** The start to show: its own, unless a late call has put it off. */
export function expectedStart(cup: Tournament): number | null {
  const wait = checkInWait(cup);
  return wait && !awaitsCall(wait) ? deadlineOf(wait) : cup.startsAt;
}

export function nextStep(tournament: Tournament): number | null {
  const { bracket, threadId, lookAt, opensAt, startsAt, openedAt } = tournament;
  if (bracket) {
    const next = nextDeadline(bracket);
    return threadId === null ? next : Math.min(next ?? lookAt, lookAt);
  }
  if (opensAt !== null || startsAt === null) return opensAt ?? openedAt + LOBBY_LASTS;
  if (tournament.checkIn && !isCheckingIn(tournament)) return startsAt - CHECK_IN_AHEAD;
  const wait = checkInWait(tournament);
  return wait ? deadlineOf(wait) : startsAt;
}

export const tournaments: Table<Tournament> = {
  name: "tournament",
  schema: tournamentSchema,
  upgrades: TOURNAMENT_UPGRADES,
  indexVersion: 3,
  servers: ({ guildId }) => [guildId],
  entries: ({ organiser, entrants, missedCheckIn, ended }, id) =>
    [...new Set([organiser, ...entrants, ...missedCheckIn])]
      .filter((player) => player !== DELETED_PLAYER)
      .flatMap((player) => [
        ownerEntry(player, "tournament", id),
        ...(ended || missedCheckIn.includes(player)
          ? []
          : [{ index: enteredBy(player), member: id, score: 0 }]),
      ]),
  deadline(tournament) {
    if (tournament.ended) return { at: tournament.ended.at + KEPT_FOR };
    const at = nextStep(tournament);
    return at === null ? null : { at, clockIn: tournament.guildId };
  },
};
