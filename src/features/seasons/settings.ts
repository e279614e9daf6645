import { roleMention, TimestampStyles, time } from "discord.js";
import {
  choice,
  type NamedChannel,
  type NamedRole,
  role,
  textChannel,
} from "../../discord/commands/options.ts";
import { lackToPost, type PostingPermission, permissionsIn } from "../../discord/guild.ts";
import type { Context } from "../../discord/reply.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { fromNow } from "../../i18n/markup.ts";
import { lookUpRolesForManager, type RoleFacts } from "../roles/look-up.ts";
import { offerPrize } from "../roles/offer.ts";
import { type ChannelFacts, isChannelGone } from "../servers/channels.ts";
import { amendServer, SEASON_LENGTHS, type Server } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { noteManagersChannel, podiumChannels, scheduleOf } from "./schedule.ts";
import { refuse, texts } from "./texts/index.ts";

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

function cannotPost(t: Catalogue, channelId: string, lacking: readonly PostingPermission[]) {
  if (lacking.length === 0) return null;
  const names = lacking.map((permission) => `**${texts(t).permissions[permission]}**`);
  return refuse("cannot-post", channelId, new Intl.ListFormat(t.code).format(names));
}

/** What would keep the next podium from its channel. Discord does not list threads, so they pass. */
async function podiumObstacle({ tx, t, interaction }: Context, guildId: string, facts?: RoleFacts) {
  if (typeof facts?.roles !== "object") return null;
  const { guild, channels, botRoleIds } = facts.roles;
  const [channelId] = await podiumChannels(tx, guildId);
  const channel = channels.find(({ id }) => id === channelId);
  if (!channel) return null;
  const held = permissionsIn(guild, channel, interaction.botId, botRoleIds);
  return cannotPost(t, channel.id, lackToPost(held));
}

export const resultsSetting: Setting<NamedChannel, RoleFacts & ChannelFacts> = {
  prepare: lookUpRolesForManager,
  async lines(ctx, { results, channel }, guildId, facts) {
    const { settings } = texts(ctx.t);
    if (results && isChannelGone(results, facts)) return [`⚠️ ${settings.lostChannel}`];
    const obstacle = await podiumObstacle(ctx, guildId, facts);
    if (obstacle) return [`⚠️ ${obstacle.explain(ctx.t)}`];
    const chosen = results ?? (channel && !isChannelGone(channel, facts) ? channel : null);
    return [`📣 ${chosen ? settings.results(chosen) : settings.resultsWherePlayed}`];
  },
  option: {
    name: "results",
    kind: textChannel,
    about: (t) => texts(t).commands.results,
    async set({ tx, t }, guildId, { id, botLacks }) {
      await amendServer(tx, guildId, { results: id });
      return cannotPost(t, id, botLacks);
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
