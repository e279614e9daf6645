import { fetchChannel } from "../../discord/guild.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import type { Answer, Context } from "../../discord/reply.ts";
import { permissionNames } from "./channels.ts";
import { homeOf, pingableIn, serverOf } from "./server.ts";

/** A refusal if this server confines play to another channel. One that has been deleted confines nothing. */
export async function outOfBounds({ tx, interaction, lookUp }: Context): Promise<Refusal | null> {
  const { channel } = await serverOf(tx, homeOf(interaction));
  const inside =
    channel === null || channel === interaction.channelId || channel === interaction.parentId;
  if (inside || (await fetchChannel(lookUp, channel)) === "gone") return null;
  return refuse("servers", "wrong-channel", { channelId: channel });
}

/** A refusal if Discord would show a public answer to nobody but the member. */
export function unseenByOthers({ t, interaction: { memberLacks } }: Context): Refusal | null {
  return memberLacks.length > 0
    ? refuse("servers", "unseen", { permissions: permissionNames(t, memberLacks) })
    : null;
}

type ServerHandler<Args> = (ctx: Context, guildId: string, args: Args) => Answer;

export function inServer<Args>(run: ServerHandler<Args>) {
  return async (ctx: Context, args: Args): Answer => {
    const guildId = homeOf(ctx.interaction);
    return guildId === null ? refuse("servers", "needs-server") : run(ctx, guildId, args);
  };
}

/** Checked on every use: a server can open a command to anyone, and buttons have no permissions. */
export function asManager<Args>(run: ServerHandler<Args>) {
  return inServer<Args>(async (ctx, guildId, args) =>
    ctx.interaction.manager ? run(ctx, guildId, args) : refuse("servers", "not-manager"),
  );
}

/** The users whom a message here may notify. */
export async function pingable({ tx, interaction }: Context, ...userIds: string[]) {
  return pingableIn(tx, homeOf(interaction), userIds);
}
