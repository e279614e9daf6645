import { setTimeout as sleep } from "node:timers/promises";
import { type REST, Routes } from "discord.js";
import { z } from "zod";
import { MINUTE } from "../../runtime/clock.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Host } from "../connection.ts";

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

/** `pause` makes what is left last until Discord's count resets. Without `spare`, even that may not do. */
export async function fetchLogins(rest: REST, shardCount: number | undefined) {
  const gateway = gatewaySchema.parse(await rest.get(Routes.gatewayBot()));
  const { total, remaining, reset_after } = gateway.session_start_limit;
  const starts = Math.floor((remaining - RESERVE) / (shardCount ?? gateway.shards));
  if (starts > 0 && remaining >= total * LOW) return { remaining, pause: 0, spare: true };
  return { remaining, pause: Math.max(1000, reset_after / Math.max(starts, 1)), spare: starts > 0 };
}

/** Waits until a login can be afforded. */
export async function paceLogins(rest: REST, shardCount: number | undefined, host: Host) {
  for (;;) {
    const { remaining, pause, spare } = await fetchLogins(rest, shardCount);
    if (pause === 0) return;
    host.say(
      `Only ${remaining} of today's logins are left, so the bot may be restarting in a loop. Waiting ${Math.ceil(pause / MINUTE)} min: Discord resets the token if they run out.`,
    );
    await sleep(pause);
    if (spare) return;
  }
}

/** Stops a running bot whose logins are running low. */
export async function checkLogins(rest: REST, shardCount: number | undefined, host: Host) {
  const logins = await fetchLogins(rest, shardCount).catch(() => null);
  if (!logins?.pause) return;
  host.fatal(
    new SetupError(
      `The gateway keeps logging in, and only ${logins.remaining} of today's logins are left. Start the bot again, and it will pace them.`,
    ),
  );
}
