import { userMention } from "discord.js";
import { bar } from "../../../club/moderation.ts";
import { asManager } from "../../guards.ts";
import { privately } from "../../reply.ts";
import { flag, required, user } from "../options.ts";
import { subcommand } from "../subcommand.ts";

export const barCommand = subcommand({
  name: "bar",
  options: { player: required(user), lift: flag },
  texts: (t) => t.commands.bar,
  run: asManager(async ({ tx, t }, guildId, { player, lift }) => {
    await bar(tx, guildId, player.id, !lift);
    return privately({ content: t.admin[lift ? "unbarred" : "barred"](userMention(player.id)) });
  }),
});
