import { userMention } from "discord.js";
import { flag, required, user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { privately } from "../../discord/reply.ts";
import { asManager } from "../servers/guards.ts";
import { bar } from "./actions.ts";

export const barCommand = subcommand({
  name: "bar",
  options: { player: required(user), lift: flag },
  texts: (t) => t.commands.bar,
  run: asManager(async ({ tx, t }, guildId, { player, lift }) => {
    await bar(tx, guildId, player.id, !lift);
    return privately({ content: t.admin[lift ? "unbarred" : "barred"](userMention(player.id)) });
  }),
});
