import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { dayAt, endOfDay } from "../../game/daily/calendar.ts";
import { HOUR } from "../../runtime/clock.ts";
import { zoned } from "../calendar/local-time.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { amendCircle, type Circle, circleOf, solverOf } from "./records.ts";

/** The puzzle that is open somewhere. */
export interface Today {
  readonly day: number;
  readonly endsAt: number;
  readonly zone: string;
}

/** A server that moves east catches up by days of this length, so that it misses no puzzle. */
const SHORTEST_DAY = 12 * HOUR;

function localEndOf(day: number, zone: string): number {
  return zoned(endOfDay(day), "UTC").toPlainDate().toZonedDateTime(zone).epochMilliseconds;
}

/** A change of zone neither goes back to an earlier puzzle, nor ends the `held` one early. */
export function todayIn(zone: string, now: number, held: Circle["held"] = null): Today {
  const local = dayAt(now + zoned(now, zone).offsetNanoseconds / 1e6);
  if (!held) return { day: local, endsAt: localEndOf(local, zone), zone };
  const mostTurns = Math.floor((now - held.endsAt) / SHORTEST_DAY) + 1;
  const turns = Math.max(0, Math.min(local - held.day, mostTurns));
  const day = held.day + turns;
  return { day, endsAt: Math.max(localEndOf(day, zone), held.endsAt + turns * SHORTEST_DAY), zone };
}

export async function serversToday(tx: Transaction, guildId: string): Promise<Today> {
  const [{ timezone }, { held }] = await Promise.all([
    serverOf(tx, guildId),
    circleOf(tx, guildId),
  ]);
  return todayIn(timezone, tx.now, held);
}

export async function holdToday(tx: Transaction, guildId: string): Promise<void> {
  const { day, endsAt } = await serversToday(tx, guildId);
  await amendCircle(tx, guildId, { held: { day, endsAt } });
}

export async function playersToday(tx: Transaction, player: string): Promise<Today> {
  return todayIn((await solverOf(tx, player)).zone, tx.now);
}

export function todayFor(tx: Transaction, visit: Visit, player: string): Promise<Today> {
  const guildId = homeOf(visit);
  return guildId === null ? playersToday(tx, player) : serversToday(tx, guildId);
}
