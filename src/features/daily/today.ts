import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { dayAt, endOfDay } from "../../game/daily/calendar.ts";
import { zoned } from "../calendar/local-time.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { amendCircle, circleOf, solverOf } from "./records.ts";

/** The puzzle that is open somewhere. */
export interface Today {
  readonly day: number;
  readonly endsAt: number;
  readonly zone: string;
}

function todayIn(zone: string, now: number, earliest = 0): Today {
  const day = Math.max(earliest, dayAt(now + zoned(now, zone).offsetNanoseconds / 1e6));
  const endsAt = zoned(endOfDay(day), "UTC").toPlainDate().toZonedDateTime(zone).epochMilliseconds;
  return { day, endsAt, zone };
}

/** A change of zone neither goes back to an earlier puzzle, nor ends the present one early. */
export async function serversToday(tx: Transaction, guildId: string): Promise<Today> {
  const [{ timezone }, { held }] = await Promise.all([
    serverOf(tx, guildId),
    circleOf(tx, guildId),
  ]);
  const today = todayIn(timezone, tx.now, held?.day);
  if (!held || tx.now >= held.endsAt) return today;
  const endsAt = today.day === held.day ? Math.max(today.endsAt, held.endsAt) : held.endsAt;
  return { ...today, day: held.day, endsAt };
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
