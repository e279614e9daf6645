import { roleMention, TimestampStyles, time } from "discord.js";
import {
  choice,
  type NamedChannel,
  type NamedRole,
  role,
  textChannel,
} from "../../discord/commands/options.ts";
import { fromNow } from "../../i18n/markup.ts";
import { chosenRoles } from "../roles/chosen.ts";
import { postingObstacle } from "../roles/look-up.ts";
import { offerPrize } from "../roles/offer.ts";
import { isChannelGone, unfitForPosts } from "../servers/channels.ts";
import { serverOf } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { chosenSeasons, SEASON_LENGTHS, type SeasonLength } from "./chosen.ts";
import { noteManagersChannel, podiumChannels, scheduleOf } from "./schedule.ts";

export const seasonsSetting: Setting<SeasonLength> = {
  async lines({ tx, t }, guildId) {
    const [{ season }, { seasons }] = [
      await serverOf(tx, guildId),
      await chosenSeasons.of(tx, guildId),
    ];
    const { settings, lengths } = t.seasons;
    const { endsAt } = await scheduleOf(tx, guildId);
    const end =
      endsAt === null
        ? settings.endsByHand({ season })
        : settings.ends({
            season,
            when: time(new Date(endsAt), TimestampStyles.LongDateShortTime),
            fromNow: fromNow(endsAt),
          });
    return [`📅 ${settings.seasons({ length: lengths[seasons] })}`, `-# ${end}`];
  },
  option: {
    name: "seasons",
    kind: choice(SEASON_LENGTHS, (t, length) => t.seasons.lengths[length]),
    about: (t) => t.seasons.commands.seasons,
    async set(ctx, guildId, seasons) {
      await chosenSeasons.amend(ctx.tx, guildId, { seasons });
      await noteManagersChannel(ctx, guildId);
      return null;
    },
    clear: (tx, guildId) => chosenSeasons.amend(tx, guildId, { seasons: "manual" }),
  },
};

export const resultsSetting: Setting<NamedChannel> = {
  async lines(ctx, guildId) {
    const { channel } = await serverOf(ctx.tx, guildId);
    const { results } = await chosenSeasons.of(ctx.tx, guildId);
    const { settings } = ctx.t.seasons;
    const [next] = await podiumChannels(ctx.tx, guildId);
    const [obstacle, gone] = next
      ? await Promise.all([
          postingObstacle(ctx, guildId, next, "results"),
          isChannelGone(ctx, guildId, next),
        ])
      : [];
    // Discord does not list threads, so a channel that nobody chose is not taken for gone.
    if (obstacle && (results || !gone)) return [`⚠️ ${obstacle}`];
    const chosen = results ?? (gone ? null : channel);
    return [`📣 ${chosen ? settings.results({ channelId: chosen }) : settings.resultsWherePlayed}`];
  },
  option: {
    name: "results",
    kind: textChannel,
    about: (t) => t.seasons.commands.results,
    async set(ctx, guildId, chosen) {
      await chosenSeasons.amend(ctx.tx, guildId, { results: chosen.id });
      return unfitForPosts(ctx, chosen, "results");
    },
    clear: (tx, guildId) => chosenSeasons.amend(tx, guildId, { results: null }),
  },
};

/** `roles/` warns of whatever keeps it from passing. */
export const championRoleSetting: Setting<NamedRole> = {
  async lines({ tx, t }, guildId) {
    const { championRole } = await chosenRoles.of(tx, guildId);
    const { settings } = t.seasons;
    const prize = championRole ? roleMention(championRole) : `**${settings.noRole}**`;
    return [`👑 ${settings.championRole({ role: prize })}`];
  },
  option: {
    name: "champion-role",
    kind: role,
    about: (t) => t.seasons.commands.championRole,
    async set(ctx, guildId, named) {
      await chosenRoles.amend(ctx.tx, guildId, { championRole: named.id });
      return offerPrize(ctx, guildId, named);
    },
    clear: (tx, guildId) => chosenRoles.amend(tx, guildId, { championRole: null }),
  },
};
