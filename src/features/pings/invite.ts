import type { Context } from "../../discord/reply.ts";
import { HOUR } from "../../runtime/clock.ts";
import { unwilling } from "../challenges/actions.ts";
import { whyNoRoom } from "../matches/slow.ts";
import { enrol, sessionOf } from "../players/session.ts";
import { homeOf, serverOf } from "../servers/server.ts";
import { REST_HOURS, subscribedIn, subscriptions } from "./subscription.ts";

const MOST_PINGS = 10;

/** Bounds one transaction, with room for some who must be passed over. */
const MOST_CONSIDERED = 30;

/** Picks the members whom the visitor's challenge pings, and notes that it has. */
export async function invite({ tx, interaction }: Context): Promise<string[]> {
  const guildId = homeOf(interaction);
  if (guildId === null || !(await serverOf(tx, guildId)).pings) return [];
  const { player } = await enrol(tx, interaction);
  const rested = tx.now - REST_HOURS * HOUR;

  async function consider(id: string) {
    const subscription = await tx.getIfSound(subscriptions, id);
    // The index may be a moment behind.
    if (!subscription || subscription.pingedAt > rested || subscription.player === player)
      return [];
    const session = await sessionOf(tx, subscription.player);
    if (!session || (await unwilling(tx, interaction, session.userId))) return [];
    // By the time they came, they would be refused.
    if (await whyNoRoom(tx, session, player)) return [];
    return [{ id, subscription, userId: session.userId }];
  }

  const due = await tx.range(subscribedIn(guildId), { max: rested, limit: MOST_CONSIDERED });
  const able = await Promise.all(due.map(({ member }) => consider(member)));
  const chosen = able.flat().slice(0, MOST_PINGS);
  for (const { id, subscription } of chosen)
    tx.put(subscriptions, id, { ...subscription, pingedAt: tx.now });
  return chosen.map(({ userId }) => userId);
}
