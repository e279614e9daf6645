import type { Context } from "../../discord/reply.ts";
import { homeOf } from "../servers/server.ts";
import { chosenRoles } from "./chosen.ts";

/** A manager, or a member with the server's `hosts` role. */
export async function isHost({ tx, interaction }: Context): Promise<boolean> {
  if (interaction.manager) return true;
  const { hosts } = await chosenRoles.of(tx, homeOf(interaction));
  return hosts !== null && interaction.roleIds.includes(hosts);
}
