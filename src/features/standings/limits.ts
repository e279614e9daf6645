import { SnowflakeUtil } from "discord.js";
import { z } from "zod";
import { serverInId } from "../../db/indexes.ts";
import { hashOf } from "../../db/secret.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { ACCOUNT_DAYS, RATED_PER_DAY } from "../../game/ratings/limits.ts";
import { isRateable } from "../../game/rules/format.ts";
import { DAY } from "../../runtime/clock.ts";
import type { Proposal } from "../matches/hooks.ts";
import type { Unrated } from "../matches/match.ts";
import { liveDuels } from "../matches/seat.ts";
import { sessions } from "../players/session.ts";
import { homeOf } from "../servers/server.ts";

/** By server and keyed hashes of a pair, so it outlasts a deletion: when their rated duels ended. */
export const ratedDuels: Table<{ readonly times: readonly number[] }> = {
  name: "rated",
  indexVersion: 2,
  servers: serverInId,
  schema: z.object({ times: z.array(z.number()) }),
  deadline: ({ times }) => ({ at: Math.max(...times) + DAY }),
};

async function ratedToday(tx: Transaction, guildId: string, userIds: readonly string[]) {
  const hashes = await Promise.all(userIds.map((userId) => hashOf(tx, userId)));
  const id = [guildId, ...hashes.sort()].join(":");
  const times = (await tx.get(ratedDuels, id))?.times ?? [];
  return { id, times: times.filter((at) => at > tx.now - DAY) };
}

export async function countRatedDuel(tx: Transaction, guildId: string, userIds: readonly string[]) {
  const { id, times } = await ratedToday(tx, guildId, userIds);
  tx.put(ratedDuels, id, { times: [...times, tx.now] });
}

/** One that is under way has been promised its rating, and so holds a place. */
async function ratedUnderWay(tx: Transaction, guildId: string, userIds: readonly string[]) {
  const [first, second] = await Promise.all(userIds.map((userId) => tx.get(sessions, userId)));
  if (!second) return [];
  return (await liveDuels(tx, first)).filter(
    (duel) =>
      duel.kind !== "solo" &&
      !duel.unrated &&
      duel.players.includes(second.player) &&
      homeOf(duel.venue) === guildId,
  );
}

export async function reasonNotToRate(
  tx: Transaction,
  { guildId, format, userIds }: Proposal,
): Promise<Unrated | null> {
  if (guildId === null) return "no-server";
  if (!isRateable(format)) return "short";
  const isNew = (id: string) => tx.now - SnowflakeUtil.timestampFrom(id) < ACCOUNT_DAYS * DAY;
  if (userIds.some(isNew)) return "new-account";
  const { times } = await ratedToday(tx, guildId, userIds);
  const underWay = await ratedUnderWay(tx, guildId, userIds);
  return times.length + underWay.length >= RATED_PER_DAY ? "pair-limit" : null;
}
