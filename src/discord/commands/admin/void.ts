import { voidDuel } from "../../../features/moderation/actions.ts";
import { asManager } from "../../../features/servers/guards.ts";
import { privately } from "../../reply.ts";
import { required, user } from "../options.ts";
import { subcommand } from "../subcommand.ts";

export const voidCommand = subcommand({
  name: "void",
  options: { player: required(user) },
  texts: (t) => t.commands.void,
  run: asManager(async ({ tx, t }, guildId, { player }) =>
    (await voidDuel(tx, guildId, player.id))
      ? privately({ content: t.admin.voided })
      : { refused: "no-duel-here" },
  ),
});
