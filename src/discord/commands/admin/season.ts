import { serverOf } from "../../../club/records/server.ts";
import { button, DANGER, row } from "../../embeds/controls.ts";
import { asManager } from "../../guards.ts";
import { privately } from "../../reply.ts";
import { subcommand } from "../subcommand.ts";

export const season = subcommand({
  name: "season",
  options: {},
  texts: (t) => t.commands.season,
  run: asManager(async ({ tx, t }, guildId) => {
    const { season } = await serverOf(tx, guildId);
    const confirm = button(t.admin.confirm, "end-season", { season }, DANGER);
    return privately({
      content: t.admin.askSeason(season),
      components: [row(confirm, button(t.admin.cancel, "keep-season", {}))],
    });
  }),
});
