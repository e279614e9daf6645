import { z } from "zod";
import { ownerEntry, serverInId } from "../../db/indexes.ts";
import { type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { shownFields } from "../../discord/messages/message-ref.ts";
import { notShownIn, serversShowing } from "../../discord/messages/servers.ts";
import { endOfDay } from "../../game/daily/calendar.ts";
import { type History, isFinished, isSolved, MOST_ROUNDS } from "../../game/daily/rule.ts";
import { ROUNDS_PATTERN, readRounds } from "../../game/match/rounds.ts";
import { HOUR } from "../../runtime/clock.ts";
import { DEFAULT_ZONE } from "../calendar/zones.ts";

/** An attempt that was begun before midnight can be finished for so long after it. */
export const closesAt = ({ endsAt }: Attempt) => endsAt + HOUR;

/** By then it is no longer yesterday's in any zone. */
const ofADay = ({ day }: { readonly day: number }) => ({ at: endOfDay(day + 2) });

/** By day. Written by its first attempt, so that an upgrade cannot change a day that has begun. */
export const puzzles: Table<{ readonly day: number; readonly version: number }> = {
  name: "puzzle",
  schema: z.object({ day: z.int(), version: z.int() }),
  indexVersion: 2,
  deadline: ofADay,
};

/** By day and keyed hash of the user, so that deleting one's data gives no second attempt. */
export const attempted: Table<{ readonly day: number }> = {
  name: "attempted",
  schema: z.object({ day: z.int() }),
  indexVersion: 2,
  deadline: ofADay,
};

const attemptSchema = z.object({
  id: z.string(),
  day: z.int(),
  /** The end of its day, in the most western zone where it has been opened. */
  endsAt: z.number(),
  version: z.int(),
  player: z.string(),
  rounds: z.string().max(MOST_ROUNDS).regex(ROUNDS_PATTERN),
  /** The servers where its board has been opened, and whether each may list the player. */
  listed: z.record(z.string(), z.boolean()),
  /** Days solved in a row, once it is finished. */
  streak: z.int(),
  ...shownFields,
});

export type Attempt = Readonly<z.infer<typeof attemptSchema>>;

export const attemptId = (day: number, player: string) => `${day}:${player}`;
export const dailyIndex = (guildId: string, day: number) => `daily:${guildId}:${day}`;

/** Fewer rounds score higher, and an unsolved puzzle nothing. */
export const meritOf = (history: History) =>
  isSolved(history) ? MOST_ROUNDS + 1 - history.length : 0;

export const attempts: Table<Attempt> = {
  name: "attempt",
  schema: attemptSchema,
  upgrades: [
    upgrade(z.looseObject({ day: z.int() }), (old) => ({ ...old, endsAt: endOfDay(old.day) })),
  ],
  indexVersion: 2,
  servers: (attempt) => [...Object.keys(attempt.listed), ...serversShowing(attempt)],
  withoutServer(attempt, guildId) {
    const { [guildId]: _, ...listed } = attempt.listed;
    return { ...notShownIn(attempt, guildId), listed };
  },
  entries({ day, player, rounds, listed }, id) {
    const history = readRounds(rounds);
    const listing = isFinished(history)
      ? Object.keys(listed).filter((guildId) => listed[guildId])
      : [];
    const rows = listing.map((guildId) => ({
      index: dailyIndex(guildId, day),
      member: player,
      score: meritOf(history),
    }));
    return [ownerEntry(player, "attempt", id), ...rows];
  },
  deadline: ofADay,
};

const shareSchema = z.object({ id: z.string(), day: z.int(), player: z.string(), ...shownFields });

export type Share = Readonly<z.infer<typeof shareSchema>>;

/** By attempt and channel: a result that has been posted there. */
export const shares: Table<Share> = {
  name: "share",
  schema: shareSchema,
  indexVersion: 2,
  servers: serversShowing,
  entries: ({ player }, id) => [ownerEntry(player, "share", id)],
  deadline: ofADay,
};

const solverSchema = z.object({
  /** Puzzles begun. */
  played: z.int(),
  /** How many were solved, by the rounds that they took. */
  solved: z.record(z.string(), z.int()),
  streak: z.object({ current: z.int(), best: z.int(), lastDay: z.int(), lastAt: z.number() }),
  /** Of the server where they last opened a puzzle. It sets their day outside servers. */
  zone: z.string(),
  /** The last puzzle finished under release 1.1, which forgot attempts while they were still live in the west. */
  spentTo: z.int().optional(),
});

export type Solver = Readonly<z.infer<typeof solverSchema>>;

/** By player key: their counters, which outlast the attempts. */
export const solvers: Table<Solver> = {
  name: "solver",
  schema: solverSchema,
  upgrades: [
    upgrade(z.looseObject({ streak: z.looseObject({ lastDay: z.int() }) }), (old) => ({
      ...old,
      streak: { ...old.streak, lastAt: endOfDay(old.streak.lastDay) },
      zone: DEFAULT_ZONE,
      spentTo: old.streak.lastDay,
    })),
  ],
  entries: (_, player) => [ownerEntry(player, "solver", player)],
};

export async function solverOf(tx: Transaction, player: string): Promise<Solver> {
  return (
    (await tx.get(solvers, player)) ?? {
      played: 0,
      solved: {},
      streak: { current: 0, best: 0, lastDay: 0, lastAt: 0 },
      zone: DEFAULT_ZONE,
    }
  );
}

const circleSchema = z.object({
  /** The day that was running when the server last changed its zone. It is not cut short. */
  held: z.object({ day: z.int(), endsAt: z.number() }).nullable(),
  /** The days on which a listed member solved it, back to the start of the present run. */
  solvedOn: z.array(z.int()).readonly(),
  recap: z.object({ channelId: z.string(), at: z.number() }).nullable(),
  /** The last puzzle whose recap has fallen due. */
  recapped: z.int(),
});

export type Circle = Readonly<z.infer<typeof circleSchema>>;

/** By server id: the daily as its members share it. */
export const circles: Table<Circle> = {
  name: "circle",
  schema: circleSchema,
  servers: serverInId,
  deadline: ({ recap }) => recap && { at: recap.at },
};

export async function circleOf(tx: Transaction, guildId: string): Promise<Circle> {
  return (await tx.get(circles, guildId)) ?? { held: null, solvedOn: [], recap: null, recapped: 0 };
}

export async function amendCircle(tx: Transaction, guildId: string, changes: Partial<Circle>) {
  tx.put(circles, guildId, { ...(await circleOf(tx, guildId)), ...changes });
}
