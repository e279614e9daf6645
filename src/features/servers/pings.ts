import { userMention } from "discord.js";
import type { Context, Message } from "../../discord/reply.ts";
import { MINUTE } from "../../runtime/clock.ts";
import type { Meeting } from "../matches/duel.ts";
import { homeOf } from "../players/people.ts";
import { serverOf } from "./server.ts";

/** The users whom a message here may notify. */
export async function pingable(
  { tx, interaction }: Context,
  ...userIds: string[]
): Promise<string[]> {
  return (await serverOf(tx, homeOf(interaction))).pings ? userIds : [];
}

/** A player who has waited longer than this may have looked away. */
const ATTENTION_SPAN = MINUTE;

/** The ping that tells a player who has waited that their duel has begun, if one is called for. */
export async function nudge(
  ctx: Context,
  { waiting, waited }: Meeting,
  text: (mention: string) => string,
): Promise<Message | undefined> {
  const pings = waited > ATTENTION_SPAN ? await pingable(ctx, waiting) : [];
  return pings.length > 0 ? { content: text(userMention(waiting)), pings } : undefined;
}
