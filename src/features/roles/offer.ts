import { channelMention, inlineCode, roleMention } from "discord.js";
import type { NamedRole } from "../../discord/commands/options.ts";
import type { Role } from "../../discord/guild.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { chosenRoles } from "./chosen.ts";
import { championsOf, isHeldByOthers } from "./holders.ts";
import { lookUpRoles } from "./look-up.ts";
import { findRole, lackToGive, moderationOf, type Roles } from "./rules.ts";

/** Enough to find the switches by, where an administrator's role would list twenty. */
const PERMISSIONS_NAMED = 3;

/** Why nobody may win this role, whoever offers it. */
export function unfitAsPrize(roles: Roles, role: Role, hosts: string | null): Refusal | null {
  const mention = roleMention(role.id);
  if (role.id === roles.guild.id) return refuse("roles", "everyone-prize");
  if (role.managed) return refuse("roles", "managed", { role: mention });
  if (role.id === hosts) return refuse("roles", "is-hosts", { role: mention });
  const moderation = moderationOf(roles, role);
  if (!moderation) return null;
  const { channelId, permissions } = moderation;
  const named = permissions
    .slice(0, PERMISSIONS_NAMED)
    .map((name) => inlineCode(name))
    .join(", ");
  return channelId === null
    ? refuse("roles", "moderates", { role: mention, permissions: named })
    : refuse("roles", "moderates-channel", {
        role: mention,
        permissions: named,
        channel: channelMention(channelId),
      });
}

export function beyondBot({ guild }: Roles, botRoleIds: readonly string[], role: Role) {
  const lack = lackToGive(guild, botRoleIds, role);
  return lack && refuse("roles", `bot-lacks-${lack}`, { role: roleMention(role.id) });
}

/** Null if the member may make this role a prize. */
export async function offerPrize(
  ctx: Context,
  guildId: string,
  named: NamedRole,
): Promise<Refusal | null> {
  const { tx, interaction, lookUp } = ctx;
  const roles = await lookUpRoles(ctx, guildId);
  if (roles === "failed") return refuse("roles", "try-again");
  if (typeof roles === "string") return refuse("roles", "bot-not-in-server");
  const role = findRole(roles.guild, named.id);
  if (!role) return refuse("roles", "role-gone");

  const owner = roles.guild.owner_id === interaction.person.id;
  const lack = owner ? null : lackToGive(roles.guild, interaction.roleIds, role);
  const obstacle =
    unfitAsPrize(roles, role, (await chosenRoles.of(tx, guildId)).hosts) ??
    (lack && refuse("roles", `member-lacks-${lack}`, { role: roleMention(role.id) })) ??
    beyondBot(roles, roles.botRoleIds, role);
  if (obstacle) return obstacle;

  const held = await isHeldByOthers(
    lookUp,
    roles,
    role.id,
    await championsOf(tx, guildId, role.id),
  );
  if (held === null) return refuse("roles", "try-again");
  return held ? refuse("roles", "held-by-others", { role: roleMention(role.id) }) : null;
}
