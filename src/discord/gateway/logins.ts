import { type REST, Routes } from "discord.js";
import { z } from "zod";

const gatewaySchema = z.object({
  shards: z.number(),
  session_start_limit: z.object({
    total: z.number(),
    remaining: z.number(),
    reset_after: z.number(),
  }),
});

/** Never spent, since Discord resets the token of a bot that uses its last login. */
const RESERVE = 10;

/** Below this share of the day's logins, something is restarting in a loop. */
const LOW = 0.25;

export interface Logins {
  readonly remaining: number;
  /** Milliseconds to wait first, so that what is left lasts until Discord's count resets. */
  readonly pause: number;
  /** False if even after the pause there may be none to spare. */
  readonly spare: boolean;
}

export async function fetchLogins(rest: REST, shardCount: number | undefined): Promise<Logins> {
  const gateway = gatewaySchema.parse(await rest.get(Routes.gatewayBot()));
  const { total, remaining, reset_after } = gateway.session_start_limit;
  const starts = Math.floor((remaining - RESERVE) / (shardCount ?? gateway.shards));
  if (starts > 0 && remaining >= total * LOW) return { remaining, pause: 0, spare: true };
  return { remaining, pause: Math.max(1000, reset_after / Math.max(starts, 1)), spare: starts > 0 };
}
