import { roleMention } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { type NamedRole, role } from "../../discord/commands/options.ts";
import type { Context } from "../../discord/reply.ts";
import { DAY } from "../../runtime/clock.ts";
import { amendServer, type Server, serverOf } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { prizesOffered } from "./hooks.ts";
import { lookUpRolesForManager, type RoleFacts } from "./look-up.ts";
import { beyondBot, unfitAsPrize } from "./offer.ts";
import { oweChanges } from "./pass.ts";
import { type Prize, playersOf, prizeId, prizes, prizesIn } from "./prize.ts";
import { findRole } from "./rules.ts";
import { refuse, texts } from "./texts/index.ts";

/** How long a failure is shown for a role that nothing offers any more. */
const SHOWN_FOR = 30 * DAY;

/** Keeps the settings within an embed. The rest show as these are mended. */
const MOST_WARNINGS = 6;

const known = (facts: RoleFacts | undefined) =>
  typeof facts?.roles === "object" ? facts.roles : undefined;

async function offeredIn(tx: Transaction, guildId: string): Promise<string[]> {
  const { championRole } = await serverOf(tx, guildId);
  const later = await Promise.all(tx.hooks(prizesOffered).map((each) => each(tx, guildId)));
  return [...(championRole === null ? [] : [championRole]), ...later.flat()];
}

export const hostsSetting: Setting<NamedRole, RoleFacts> = {
  prepare: lookUpRolesForManager,
  async lines({ t }, { hosts }, _, facts) {
    const [words, roles] = [texts(t), known(facts)];
    if (hosts === null) return [`🎤 ${words.noHosts}`];
    if (roles && !findRole(roles.guild, hosts)) return [`⚠️ ${words.hostsGone}`];
    return [`🎤 ${words.hosts(roleMention(hosts))}`, `-# ${words.allowHosts}`];
  },
  option: {
    name: "hosts",
    kind: role,
    about: (t) => texts(t).commands.settings.hosts,
    async set({ tx }, guildId, { id }) {
      if (id === guildId) return refuse("everyone-hosts");
      const prize = await tx.get(prizes, prizeId({ guildId, roleId: id }));
      const held = prize !== undefined && playersOf(prize).length > 0;
      if (held || (await offeredIn(tx, guildId)).includes(id))
        return refuse("is-prize", roleMention(id));
      await amendServer(tx, guildId, { hosts: id });
      return null;
    },
    clear: (tx, guildId) => amendServer(tx, guildId, { hosts: null }),
  },
};

/** What keeps any prize from passing. Looking is also what resumes a passing that had failed. */
export const prizeWarnings: Setting<never, RoleFacts> = {
  prepare: lookUpRolesForManager,
  async lines(ctx, server, guildId, facts) {
    const { tx } = ctx;
    const [offered, won] = await Promise.all([offeredIn(tx, guildId), prizesIn(tx, guildId)]);
    const stuck = won.filter(
      ({ pending, wonAt }) => pending.length > 0 && tx.now - wonAt < SHOWN_FOR,
    );
    const roleIds = new Set([...offered, ...stuck.map(({ roleId }) => roleId)]);
    const warnings = await Promise.all(
      [...roleIds].map((roleId) => {
        const prize = won.find((each) => each.roleId === roleId);
        return checkPrize(ctx, server, roleId, prize, facts);
      }),
    );
    return [...new Set(warnings.flat())].slice(0, MOST_WARNINGS).map((line) => `⚠️ ${line}`);
  },
};

async function checkPrize(
  { tx, t }: Context,
  { hosts, championRole }: Server,
  roleId: string,
  prize: Prize | undefined,
  facts: RoleFacts | undefined,
): Promise<string[]> {
  const [words, roles, mention] = [texts(t), known(facts), roleMention(roleId)];
  const role = roles && findRole(roles.guild, roleId);
  const fault = prize?.fault ?? null;
  if (fault === "role-gone" || (roles && !role)) {
    // Nobody has a deleted role, so once that has been said, nothing is left to remember.
    if (prize) tx.put(prizes, prizeId(prize), undefined);
    return [roleId === championRole ? words.championRoleGone : words.cupRoleGone];
  }
  const obstacle =
    role && (unfitAsPrize(roles, role, hosts) ?? beyondBot(roles, roles.botRoleIds, role));
  if (obstacle) return [obstacle.explain(t), ...(fault ? [words.stillOwed(mention)] : [])];

  if (prize) await oweChanges(tx, prize, prize.pending);
  if (fault === null) return [];
  if (fault === "two-factor") return [words.twoFactor(mention)];
  return [role ? words.passingNow(mention) : words.notPassed(mention)];
}
