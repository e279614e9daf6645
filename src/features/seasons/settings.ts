import { roleMention, TimestampStyles, time } from "discord.js";
import {
  choice,
  type NamedChannel,
  type NamedRole,
  role,
  textChannel,
} from "../../discord/commands/options.ts";
import { fromNow } from "../../i18n/markup.ts";
import { lookUpRolesForManager, postingObstacle, type RoleFacts } from "../roles/look-up.ts";
import { offerPrize } from "../roles/offer.ts";
import { type ChannelFacts, isChannelGone, unfitForPosts } from "../servers/channels.ts";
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

export const resultsSetting: Setting<NamedChannel, RoleFacts & ChannelFacts> = {
  prepare: lookUpRolesForManager,
  async lines(ctx, { results, channel }, guildId, facts) {
    const { settings } = texts(ctx.t);
    // Discord does not list threads, so a channel that nobody chose is not taken for gone.
    const [next] = await podiumChannels(ctx.tx, guildId);
    const checked = results ?? (next && !isChannelGone(next, facts) ? next : null);
    const obstacle = checked && postingObstacle(ctx, checked, "results", facts);
    if (obstacle) return [`⚠️ ${obstacle}`];
    const chosen = results ?? (channel && !isChannelGone(channel, facts) ? channel : null);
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
export const championRoleSetting: Setting<NamedRole, RoleFacts> = {
  prepare: lookUpRolesForManager,
  async lines({ t }, { championRole }) {
    const { settings } = texts(t);
    const prize = championRole ? roleMention(championRole) : `**${settings.noRole}**`;
    return [`👑 ${settings.championRole(prize)}`];
  },
  option: {
    name: "champion-role",
    kind: role,
    about: (t) => texts(t).commands.championRole,
    async set(ctx, guildId, named, facts) {
      await amendServer(ctx.tx, guildId, { championRole: named.id });
      return offerPrize(ctx, guildId, named, facts);
    },
    clear: (tx, guildId) => amendServer(tx, guildId, { championRole: null }),
  },
};
