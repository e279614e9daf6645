import type { Message, OptionValues } from "../src/fake-discord/index.ts";
import { command, idOf } from "./play.ts";
import type { Player } from "./player.ts";
import type { Testbed } from "./testbed.ts";

export const offers = ({ components }: Message, action: string) =>
  components.some((row) =>
    row.components.some(({ custom_id }) => custom_id?.startsWith(`rps:${action}:`)),
  );

export const press = ({ discord }: Testbed, { user }: Player, on: Message, action: string) =>
  discord.click(user, on, { customId: idOf(on, action) });

/** The lobby, which becomes the table, and the manager who opened it. */
export async function openArena(testbed: Testbed, options: OptionValues) {
  const host = testbed.addPlayer();
  testbed.channel.guild?.addMember(host.user, { manager: true });
  const { board } = await command(testbed, host, "tournament", { style: "arena", ...options });
  return { host, table: board };
}
