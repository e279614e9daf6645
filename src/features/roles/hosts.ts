import type { Context } from "../../discord/reply.ts";
import { homeOf, serverOf } from "../servers/server.ts";

/** A manager, or a member with the server's `hosts` role. */
export async function isHost({ tx, interaction }: Context): Promise<boolean> {
  if (interaction.manager) return true;
  const { hosts } = await serverOf(tx, homeOf(interaction));
  return hosts !== null && interaction.roleIds.includes(hosts);
}
