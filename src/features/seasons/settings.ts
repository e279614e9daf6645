import { roleMention, TimestampStyles, time } from "discord.js";
import {
  choice,
  type NamedChannel,
  type NamedRole,
  role,
  textChannel,
} from "../../discord/commands/options.ts";
import { fromNow } from "../../i18n/markup.ts";
import { postingObstacle } from "../roles/look-up.ts";
import { offerPrize } from "../roles/offer.ts";
import { isChannelGone, unfitForPosts } from "../servers/channels.ts";
import { amendServer, SEASON_LENGTHS, type Server } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { noteManagersChannel, podiumChannels, scheduleOf } from "./schedule.ts";
import { texts } from "./texts/index.ts";

export const seasonsSetting: Setting<Server["seasons"]> = {
  async lines({ tx, t }, { season, seasons }, guildId) {
    const { settings, lengths } = texts(t);
    const { endsAt } = await scheduleOf(tx, guildId);
    const end =
      endsAt === null
        ? settings.endsByHand(season)
        : settings.ends(
            season,
            time(new Date(endsAt), TimestampStyles.LongDateShortTime),
            fromNow(endsAt),
          );
    return [`📅 ${settings.seasons(lengths[seasons])}`, `-# ${end}`];
  },
  option: {
    name: "seasons",
    kind: choice(SEASON_LENGTHS, (t, length) => texts(t).lengths[length]),
    about: (t) => texts(t).commands.seasons,
    async set(ctx, guildId, seasons) {
      await amendServer(ctx.tx, guildId, { seasons });
      await noteManagersChannel(ctx, guildId);
      return null;
    },
    clear: (tx, guildId) => amendServer(tx, guildId, { seasons: "manual" }),
  },
};

export const resultsSetting: Setting<NamedChannel> = {
  async lines(ctx, { results, channel }, guildId) {
    const { settings } = texts(ctx.t);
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
    return [`📣 ${chosen ? settings.results(chosen) : settings.resultsWherePlayed}`];
  },
  option: {
    name: "results",
    kind: textChannel,
    about: (t) => texts(t).commands.results,
    async set(ctx, guildId, chosen) {
      await amendServer(ctx.tx, guildId, { results: chosen.id });
      return unfitForPosts(ctx, chosen, "results");
    },
    clear: (tx, guildId) => amendServer(tx, guildId, { results: null }),
  },
};

/** `roles/` warns of whatever keeps it from passing. */
export const championRoleSetting: Setting<NamedRole> = {
  async lines({ t }, { championRole }) {
    const { settings } = texts(t);
    const prize = championRole ? roleMention(championRole) : `**${settings.noRole}**`;
    return [`👑 ${settings.championRole(prize)}`];
  },
  option: {
    name: "champion-role",
    kind: role,
    about: (t) => texts(t).commands.championRole,
    async set(ctx, guildId, named) {
      await amendServer(ctx.tx, guildId, { championRole: named.id });
      return offerPrize(ctx, guildId, named);
    },
    clear: (tx, guildId) => amendServer(tx, guildId, { championRole: null }),
  },
};
