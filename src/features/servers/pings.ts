import type { Context } from "../../discord/reply.ts";
import { homeOf, serverOf } from "./server.ts";

/** The users whom a message here may notify. */
export async function pingable(
  { tx, interaction }: Context,
  ...userIds: string[]
): Promise<string[]> {
  return (await serverOf(tx, homeOf(interaction))).pings ? userIds : [];
}
