import { roleMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { type NamedRole, role } from "../../discord/commands/options.ts";
import type { Role } from "../../discord/guild.ts";
import { refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { DAY } from "../../runtime/clock.ts";
import type { Setting } from "../servers/settings.ts";
import { type ChosenRoles, chosenRoles } from "./chosen.ts";
import { championsHold, championsOf, isHeldByOthers } from "./holders.ts";
import { prizesOffered } from "./hooks.ts";
import { type KnownRoles, knownRoles } from "./look-up.ts";
import { beyondBot, unfitAsPrize } from "./offer.ts";
import { oweChanges } from "./pass.ts";
import { type Prize, prizeId, prizes, prizesIn } from "./prize.ts";
import { findRole } from "./rules.ts";

/** How long anything is said of a role that nothing offers any more. */
const SHOWN_FOR = 30 * DAY;

/** Keeps the settings within an embed. The rest show as these are mended. */
const MOST_WARNINGS = 6;

async function offeredIn(tx: Transaction, guildId: string): Promise<string[]> {
  const { championRole } = await chosenRoles.of(tx, guildId);
  const later = await Promise.all(tx.hooks(prizesOffered).map((each) => each(tx, guildId)));
  return [...(championRole === null ? [] : [championRole]), ...later.flat()];
}

export const hostsSetting: Setting<NamedRole> = {
  async lines(ctx, guildId) {
    const { hosts } = await chosenRoles.of(ctx.tx, guildId);
    const words = ctx.t.roles;
    if (hosts === null) return [`🎤 ${words.noHosts}`];
    const roles = await knownRoles(ctx, guildId);
    if (roles && !findRole(roles.guild, hosts)) return [`⚠️ ${words.hostsGone}`];
    return [`🎤 ${words.hosts({ role: roleMention(hosts) })}`, `-# ${words.allowHosts}`];
  },
  option: {
    name: "hosts",
    kind: role,
    about: (t) => t.roles.commands.settings.hosts,
    async set({ tx, lookUp }, guildId, { id }) {
      if (id === guildId) return refuse("roles", "everyone-hosts");
      const prize = await tx.get(prizes, prizeId({ guildId, roleId: id }));
      const hold = prize && (await championsHold(tx, lookUp, prize));
      const held = prize?.pending.length || hold === "held" || hold === "unknown";
      if (held || (await offeredIn(tx, guildId)).includes(id))
        return refuse("roles", "is-prize", { role: roleMention(id) });
      await chosenRoles.amend(tx, guildId, { hosts: id });
      return null;
    },
    clear: (tx, guildId) => chosenRoles.amend(tx, guildId, { hosts: null }),
  },
};

/** What keeps any prize from passing. Looking is also what resumes a passing that had failed. */
export const prizeWarnings: Setting<never> = {
  async lines(ctx, guildId) {
    const { tx } = ctx;
    const [offered, won] = await Promise.all([offeredIn(tx, guildId), prizesIn(tx, guildId)]);
    const current = won.filter(
      ({ roleId, wonAt }) => offered.includes(roleId) || tx.now - wonAt < SHOWN_FOR,
    );
    const stuck = current.filter(({ pending }) => pending.length > 0);
    const roleIds = new Set([...offered, ...stuck.map(({ roleId }) => roleId)]);
    if (roleIds.size === 0 && current.length === 0) return [];
    const [chosen, roles] = [await chosenRoles.of(tx, guildId), await knownRoles(ctx, guildId)];
    const warnings = await Promise.all([
      ...[...roleIds].map((roleId) => {
        const prize = won.find((each) => each.roleId === roleId);
        return checkPrize(ctx, chosen, roleId, prize, roles);
      }),
      ...current.map((prize) => checkHolders(ctx, prize, roles)),
    ]);
    return [
      ...(offered.length > 0 ? [`🎁 ${ctx.t.roles.unseenChannels}`] : []),
      ...[...new Set(warnings.flat())].slice(0, MOST_WARNINGS).map((line) => `⚠️ ${line}`),
    ];
  },
};

/** It is only said: a manager may have given or taken the role on purpose. */
async function checkHolders(
  { tx, t, lookUp }: Context,
  prize: Prize,
  roles: KnownRoles | undefined,
) {
  if (!roles || !findRole(roles.guild, prize.roleId)) return [];
  const mention = roleMention(prize.roleId);
  const champions = await championsOf(tx, prize.guildId, prize.roleId);
  const [hold, shared] = await Promise.all([
    championsHold(tx, lookUp, prize),
    isHeldByOthers(lookUp, roles, prize.roleId, champions),
  ]);
  return [
    ...(shared ? [refuse("roles", "held-by-others", { role: mention }).explain(t)] : []),
    ...(hold === "left" ? [t.roles.championLeft({ role: mention })] : []),
    ...(hold === "lost" ? [t.roles.championLost({ role: mention })] : []),
  ];
}

async function obstacleTo(
  { tx, lookUp }: Context,
  roles: KnownRoles,
  role: Role,
  hosts: string | null,
) {
  const obstacle = unfitAsPrize(roles, role, hosts) ?? beyondBot(roles, roles.botRoleIds, role);
  if (obstacle) return obstacle;
  const champions = await championsOf(tx, roles.guild.id, role.id);
  const held = await isHeldByOthers(lookUp, roles, role.id, champions);
  return held ? refuse("roles", "held-by-others", { role: roleMention(role.id) }) : null;
}

async function checkPrize(
  ctx: Context,
  { hosts, championRole }: ChosenRoles,
  roleId: string,
  prize: Prize | undefined,
  roles: KnownRoles | undefined,
): Promise<string[]> {
  const { tx, t } = ctx;
  const [words, mention] = [t.roles, roleMention(roleId)];
  const role = roles && findRole(roles.guild, roleId);
  const fault = prize?.fault ?? null;
  if (fault === "role-gone" || (roles && !role)) {
    // Nobody has a deleted role, so once that has been said, nothing is left to remember.
    if (prize) tx.put(prizes, prizeId(prize), undefined);
    return [roleId === championRole ? words.championRoleGone : words.cupRoleGone];
  }
  const obstacle = role && (await obstacleTo(ctx, roles, role, hosts));
  if (obstacle)
    return [obstacle.explain(t), ...(fault ? [words.stillOwed({ role: mention })] : [])];

  if (prize) await oweChanges(tx, prize, prize.pending);
  if (fault === null) return [];
  if (fault === "two-factor") return [words.twoFactor({ role: mention })];
  return [role ? words.passingNow({ role: mention }) : words.notPassed({ role: mention })];
}
