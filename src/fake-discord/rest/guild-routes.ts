import { channelJson, memberJson, overwritesJson, roleJson, userJson } from "../payloads.ts";
import { refusal } from "../refusal.ts";
import type { Guild, Member } from "../world/entities.ts";
import type { Role } from "../world/role.ts";
import type { World } from "../world/world.ts";
import { botRoute, NO_CONTENT, ok, type Route } from "./route.ts";

const MEMBER_ROLE = "/guilds/*/members/*/roles/*";

/** A server's roles, and the channels that the bot can view, if it is a member. */
export function guildRoutes(world: World): Route[] {
  function guildAt(id: string): Guild {
    const guild = world.guilds.get(id);
    if (!guild?.hasBot) throw refusal("unknownGuild");
    return guild;
  }

  function changeRole(method: "PUT" | "DELETE"): Route {
    return botRoute(method, MEMBER_ROLE, (_request, guildId, userId, roleId) => {
      const guild = guildAt(guildId);
      const role = guild.roles.find(({ id }) => id === roleId);
      if (!role || role === guild.everyone) throw refusal("unknownRole");
      const { user } = memberAt(guild, userId);
      if (!mayGive(guild, memberAt(guild, world.bot.id), role)) throw refusal("missingPermissions");
      if (guild.demandsTwoFactor) throw refusal("twoFactorRequired");
      if (method === "PUT") guild.giveRole(user, role);
      else guild.takeRole(user, role);
      return NO_CONTENT;
    });
  }

  return [
    botRoute("GET", "/guilds/*", (_request, id) => {
      const guild = guildAt(id);
      const roles = guild.roles.map((role) => roleJson(guild, role));
      // A server that was given no manager belongs to nobody in the world.
      return ok({ id, name: guild.name, owner_id: guild.owner?.id ?? "0", roles });
    }),
    botRoute("GET", "/guilds/*/channels", (_request, id) => {
      const guild = guildAt(id);
      const channels = [...guild.channels].filter((each) => !each.parent && each.admits(world.bot));
      return ok(
        channels.map((channel) => ({
          ...channelJson(channel),
          permission_overwrites: overwritesJson(guild, channel, world.bot),
        })),
      );
    }),
    botRoute("GET", "/guilds/*/roles/member-counts", (_request, id) => {
      const guild = guildAt(id);
      const roles = guild.roles.filter((role) => role !== guild.everyone);
      return ok(Object.fromEntries(roles.map((role) => [role.id, guild.holdersOf(role).length])));
    }),
    botRoute("GET", "/guilds/*/members/*", (_request, guildId, userId) => {
      const member = memberAt(guildAt(guildId), userId);
      return ok({ ...memberJson(member), user: userJson(member.user) });
    }),
    changeRole("PUT"),
    changeRole("DELETE"),
  ];
}

function memberAt(guild: Guild, userId: string): Member {
  const member = guild.members.get(userId);
  if (!member) throw refusal("unknownMember");
  return member;
}

function mayGive(guild: Guild, giver: Member, role: Role): boolean {
  const own = [guild.everyone, ...giver.roles];
  return (
    !role.managed &&
    own.some(
      ({ permissions }) => permissions.has("ManageRoles") || permissions.has("Administrator"),
    ) &&
    own.some((each) => guild.roles.indexOf(each) > guild.roles.indexOf(role))
  );
}
