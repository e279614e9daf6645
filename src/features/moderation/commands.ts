import { userMention } from "discord.js";
import { flag, required, user } from "../../discord/commands/options.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { privately } from "../../discord/reply.ts";
import { asManager } from "../servers/guards.ts";
import { bar, voidDuel } from "./actions.ts";
import { refuse, texts } from "./texts/index.ts";

export const voidCommand = subcommand({
  parent: "rps-admin",
  name: "void",
  options: { player: required(user) },
  texts: (t) => texts(t).commands.void,
  run: asManager(async ({ tx, t }, guildId, { player }) =>
    (await voidDuel(tx, guildId, player.id))
      ? privately({ content: texts(t).voided })
      : refuse("no-duel-here"),
  ),
});

export const barCommand = subcommand({
  parent: "rps-admin",
  name: "bar",
  options: { player: required(user), lift: flag },
  texts: (t) => texts(t).commands.bar,
  run: asManager(async ({ tx, t }, guildId, { player, lift }) => {
    await bar(tx, guildId, player.id, !lift);
    return privately({ content: texts(t)[lift ? "unbarred" : "barred"](userMention(player.id)) });
  }),
});
