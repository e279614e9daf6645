import { action, countField } from "../../discord/button-id.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { askToConfirm } from "../../discord/controls.ts";
import { inPlace, privately } from "../../discord/reply.ts";
import { asManager } from "../servers/guards.ts";
import { amendServer, serverOf } from "../servers/server.ts";
import { refuse, texts } from "./texts/index.ts";

const endSeasonAction = action("end-season", { season: countField });

export const seasonCommand = subcommand({
  parent: "rps-admin",
  name: "season",
  options: {},
  texts: (t) => texts(t).commands.season,
  run: asManager(async ({ tx, t }, guildId) => {
    const { season } = await serverOf(tx, guildId);
    return privately(askToConfirm(t, texts(t).askSeason(season), endSeasonAction, { season }));
  }),
});

/** The button names the season to end, so that a second click cannot end the next. */
export const onEndSeason = endSeasonAction.handledBy(
  asManager(async ({ tx, t }, guildId, { season }) => {
    if ((await serverOf(tx, guildId)).season !== season) return refuse("season-ended", season);
    await amendServer(tx, guildId, { season: season + 1 });
    return inPlace({ content: texts(t).seasonStarted(season + 1) });
  }),
);
