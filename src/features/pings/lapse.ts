import { alarm } from "../../db/alarm.ts";
import { ownedBy, readOwned } from "../../db/indexes.ts";
import type { Transaction } from "../../db/transaction.ts";
import { DAY } from "../../runtime/clock.ts";
import { matches } from "../matches/match.ts";
import { MATCH, sessionOf } from "../players/session.ts";
import { IDLE_DAYS, type Subscription, subscriptions } from "./subscription.ts";

/** Of a player's newest. It bounds one transaction. */
const MOST_MATCHES = 200;

/** Only a match in that server counts, so that one who has left it is let go. A puzzle is of no server. */
async function lastPlayed(tx: Transaction, { guildId, player }: Subscription): Promise<number> {
  const newest = await tx.range(ownedBy(player), { descending: true, limit: MOST_MATCHES });
  const ids = newest.map(readOwned).filter(({ table }) => table === matches.name);
  const found = await Promise.all(ids.map(({ id }) => tx.getIfSound(matches, id)));
  const here = found.flatMap((match) =>
    match && matches.servers?.(match, match.id).includes(guildId) ? match.activeAt : [],
  );
  const other = (await sessionOf(tx, player))?.lastGame;
  return Math.max(0, ...here, other && other.kind !== MATCH ? other.at : 0);
}

/** Play is looked up once a month, so that no throw has to note it. */
export const lapseAlarm = alarm(subscriptions, async (tx, subscription, id) => {
  const activeAt = await lastPlayed(tx, subscription);
  const active = tx.now - activeAt < IDLE_DAYS * DAY;
  tx.put(subscriptions, id, active ? { ...subscription, activeAt } : undefined);
});
