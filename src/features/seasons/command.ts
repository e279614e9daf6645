import { action, countField } from "../../discord/button-id.ts";
import { subcommand } from "../../discord/commands/subcommand.ts";
import { askToConfirm } from "../../discord/controls.ts";
import { refuse } from "../../discord/refusal.ts";
import { inPlace } from "../../discord/reply.ts";
import { paragraphs } from "../../discord/text.ts";
import { asManager } from "../servers/guards.ts";
import { serverOf } from "../servers/server.ts";
import { endSeason } from "./ending.ts";
import { noteManagersChannel, podiumChannels } from "./schedule.ts";

const endSeasonAction = action("end-season", { season: countField });

export const seasonCommand = subcommand({
  admin: true,
  name: "season",
  options: {},
  texts: (t) => t.seasons.commands.season,
  run: asManager(async ({ tx, t, interaction }, guildId) => {
    const { season } = await serverOf(tx, guildId);
    const [channelId = interaction.channelId] = await podiumChannels(tx, guildId);
    const question = paragraphs([t.seasons.ask({ season }), t.seasons.podiumGoesTo({ channelId })]);
    return askToConfirm(t, question, endSeasonAction, { season });
  }),
});

/** The button names the season to end, so that a second click cannot end the next. */
export const onEndSeason = endSeasonAction.handledBy(
  asManager(async (ctx, guildId, { season }) => {
    const { tx, t } = ctx;
    if ((await serverOf(tx, guildId)).season !== season)
      return refuse("seasons", "season-ended", { season });
    await noteManagersChannel(ctx, guildId);
    await endSeason(tx, guildId);
    return inPlace({ content: t.seasons.started({ season: season + 1 }) });
  }),
);
