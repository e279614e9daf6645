import { z } from "zod";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { shownFields } from "../../discord/messages/message-ref.ts";
import { notShownIn, serversShowing } from "../../discord/messages/servers.ts";
import { endOfDay } from "../../game/daily/calendar.ts";
import { type History, isFinished, isSolved, MOST_ROUNDS } from "../../game/daily/rule.ts";
import { ROUNDS_PATTERN, readRounds } from "../../game/match/rounds.ts";
import { HOUR } from "../../runtime/clock.ts";

/** An attempt that was begun before midnight can be finished for so long after it. */
export const closesAt = (day: number) => endOfDay(day) + HOUR;

const ofADay = ({ day }: { readonly day: number }) => ({ at: closesAt(day) });

/** By day. Written by its first attempt, so that an upgrade cannot change a day that has begun. */
export const puzzles: Table<{ readonly day: number; readonly version: number }> = {
  name: "puzzle",
  schema: z.object({ day: z.int(), version: z.int() }),
  deadline: ofADay,
};

/** By day and keyed hash of the user, so that deleting one's data gives no second attempt. */
export const attempted: Table<{ readonly day: number }> = {
  name: "attempted",
  schema: z.object({ day: z.int() }),
  deadline: ofADay,
};

const attemptSchema = z.object({
  id: z.string(),
  day: z.int(),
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
  streak: z.object({ current: z.int(), best: z.int(), lastDay: z.int() }),
});

export type Solver = Readonly<z.infer<typeof solverSchema>>;

/** By player key: their counters, which outlast the attempts. */
export const solvers: Table<Solver> = {
  name: "solver",
  schema: solverSchema,
  entries: (_, player) => [ownerEntry(player, "solver", player)],
};

export async function solverOf(tx: Transaction, player: string): Promise<Solver> {
  return (
    (await tx.get(solvers, player)) ?? {
      played: 0,
      solved: {},
      streak: { current: 0, best: 0, lastDay: 0 },
    }
  );
}
