import { z } from "zod";
import { ownerEntry, serverInId } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import { DAY } from "../../runtime/clock.ts";

export const REST_HOURS = 20;
export const IDLE_DAYS = 30;

const subscriptionSchema = z.object({
  guildId: z.string(),
  player: z.string(),
  /** Zero until the first. */
  pingedAt: z.number(),
  /** When they turned it on, or had last played when that was looked up. */
  activeAt: z.number(),
});

export type Subscription = Readonly<z.infer<typeof subscriptionSchema>>;

export const subscriptionId = (guildId: string, player: string) => `${guildId}:${player}`;

/** A server's subscriptions, those pinged longest ago first. */
export const subscribedIn = (guildId: string) => `subscribed:${guildId}`;

/** A member who has Ping me on, in one server. */
export const subscriptions: Table<Subscription> = {
  name: "subscription",
  schema: subscriptionSchema,
  servers: serverInId,
  entries: ({ guildId, player, pingedAt }, id) => [
    ownerEntry(player, "subscription", id),
    { index: subscribedIn(guildId), member: id, score: pingedAt },
  ],
  deadline: ({ activeAt }) => ({ at: activeAt + IDLE_DAYS * DAY }),
};
