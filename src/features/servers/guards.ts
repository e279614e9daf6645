import type { Refusal } from "../../discord/refusal.ts";
import type { Answer, Context } from "../../discord/reply.ts";
import { homeOf } from "../players/people.ts";
import { serverOf } from "./server.ts";

/** A refusal if this server confines play to another channel. */
export async function outOfBounds({ tx, interaction }: Context): Promise<Refusal | null> {
  const { channel } = await serverOf(tx, homeOf(interaction));
  const inside =
    channel === null || channel === interaction.channelId || channel === interaction.parentId;
  return inside ? null : { refused: "wrong-channel", channelId: channel };
}

/** A refusal unless a board for two can be posted here. A duel may stay where it has `begun`. */
export async function unfitForDuel(
  ctx: Context,
  begun?: { channelId: string },
): Promise<Refusal | null> {
  const { canPostPublicly, alone, channelId } = ctx.interaction;
  if (alone) return { refused: "rival-cannot-see" };
  if (!canPostPublicly) return { refused: "cannot-post-publicly" };
  return begun?.channelId === channelId ? null : outOfBounds(ctx);
}

export function inServer<Args>(run: (ctx: Context, guildId: string, args: Args) => Answer) {
  return async (ctx: Context, args: Args): Answer => {
    const guildId = homeOf(ctx.interaction);
    return guildId === null ? { refused: "needs-server" } : run(ctx, guildId, args);
  };
}

/** Checked on every use: a server can open a command to anyone, and buttons have no permissions. */
export function asManager<Args>(run: (ctx: Context, guildId: string, args: Args) => Answer) {
  return inServer<Args>(async (ctx, guildId, args) =>
    ctx.interaction.manager ? run(ctx, guildId, args) : { refused: "not-manager" },
  );
}
