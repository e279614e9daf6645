import type { Refusal } from "../../discord/refusal.ts";
import type { Answer, Context } from "../../discord/reply.ts";
import { homeOf, serverOf } from "./server.ts";
import { refuse } from "./texts/index.ts";

/** A refusal if this server confines play to another channel. */
export async function outOfBounds({ tx, interaction }: Context): Promise<Refusal | null> {
  const { channel } = await serverOf(tx, homeOf(interaction));
  const inside =
    channel === null || channel === interaction.channelId || channel === interaction.parentId;
  return inside ? null : refuse("wrong-channel", channel);
}

export function inServer<Args>(run: (ctx: Context, guildId: string, args: Args) => Answer) {
  return async (ctx: Context, args: Args): Answer => {
    const guildId = homeOf(ctx.interaction);
    return guildId === null ? refuse("needs-server") : run(ctx, guildId, args);
  };
}

/** Checked on every use: a server can open a command to anyone, and buttons have no permissions. */
export function asManager<Args>(run: (ctx: Context, guildId: string, args: Args) => Answer) {
  return inServer<Args>(async (ctx, guildId, args) =>
    ctx.interaction.manager ? run(ctx, guildId, args) : refuse("not-manager"),
  );
}

/** The users whom a message here may notify. */
export async function pingable({ tx, interaction }: Context, ...userIds: string[]) {
  return (await serverOf(tx, homeOf(interaction))).pings ? userIds : [];
}
