import { serverOf } from "../../../club/records/server.ts";
import { askToConfirm } from "../../embeds/controls.ts";
import { asManager } from "../../guards.ts";
import { privately } from "../../reply.ts";
import { subcommand } from "../subcommand.ts";

export const season = subcommand({
  name: "season",
  options: {},
  texts: (t) => t.commands.season,
  run: asManager(async ({ tx, t }, guildId) => {
    const { season } = await serverOf(tx, guildId);
    return privately(askToConfirm(t, t.admin.askSeason(season), "end-season", { season }));
  }),
});
