import { subcommand } from "../../discord/commands/subcommand.ts";
import { askToConfirm } from "../../discord/controls.ts";
import { privately } from "../../discord/reply.ts";
import { asManager } from "../servers/guards.ts";
import { serverOf } from "../servers/server.ts";

export const season = subcommand({
  name: "season",
  options: {},
  texts: (t) => t.commands.season,
  run: asManager(async ({ tx, t }, guildId) => {
    const { season } = await serverOf(tx, guildId);
    return privately(askToConfirm(t, t.admin.askSeason(season), "end-season", { season }));
  }),
});
