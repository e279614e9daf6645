import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import type { Delivery, MemberRole, RoleDelivery } from "../../discord/api.ts";
import { type JobContext, job } from "../../discord/messages/jobs.ts";
import { sessionOf, sessions } from "../players/session.ts";
import { chosenRoles } from "./chosen.ts";
import { championsOf, isHeldByOthers } from "./holders.ts";
import { fetchRoles } from "./look-up.ts";
import { unfitAsPrize } from "./offer.ts";
import { type Prize, prizeId, prizes } from "./prize.ts";
import { findRole } from "./rules.ts";

type Outcome = Delivery & { readonly cause?: RoleDelivery["cause"] | "unfit" };

/** Takes the role from its holder and gives it to the player, after the commit, and so never in its way. */
export async function passPrize(
  tx: Transaction,
  guildId: string,
  roleId: string,
  player: string,
): Promise<void> {
  const [id, damaged] = [prizeId({ guildId, roleId }), tx.damaged.length];
  const before = await tx.getIfSound(prizes, id);
  if (tx.damaged.length > damaged || !(await sessionOf(tx, player))) return;

  const changing = before?.holder ? [before.holder, player] : [player];
  const pending = [...new Set([...(before?.pending ?? []), ...changing])];
  const prize = {
    guildId,
    roleId,
    holder: player,
    wonAt: tx.now,
    pending,
    fault: before?.fault ?? null,
  };
  tx.put(prizes, id, prize);
  await oweChanges(tx, prize, changing);
}

export function oweChange(
  tx: Transaction,
  { guildId, roleId }: Omit<MemberRole, "userId">,
  userId: string,
): void {
  roleChange.owe(tx, guildId, { guildId, roleId, userId });
}

export async function oweChanges(tx: Transaction, prize: Prize, players: readonly string[]) {
  for (const player of players) {
    const session = await sessionOf(tx, player);
    if (session) oweChange(tx, prize, session.userId);
  }
}

/**
 * Gives one member the role or takes it, whichever the record asks for when it runs. So it is safe to
 * repeat, and whatever order two champions' jobs run in, the last for each member leaves them right.
 */
export const roleChange = job(
  "role",
  z.object({ guildId: z.string(), roleId: z.string(), userId: z.string() }),
  async (target, ctx) => {
    const giving = await ctx.read((tx) => shouldHold(tx, target));
    const delivery = await (giving ? give(target, ctx) : ctx.api.takeRole(target));
    if (delivery.outcome === "failed" && !delivery.cause) return { delivery };
    return { delivery, settle: (tx) => settle(tx, target, giving, delivery) };
  },
);

async function shouldHold(tx: Transaction, target: MemberRole): Promise<boolean> {
  const prize = await tx.get(prizes, prizeId(target));
  return (await sessionOf(tx, prize?.holder ?? null))?.userId === target.userId;
}

/** The role may have gained powers or holders since it was offered. */
async function give(target: MemberRole, { api, read }: JobContext): Promise<Outcome> {
  const roles = await fetchRoles(api.lookUp, target.guildId);
  if (typeof roles === "string") return { outcome: roles === "hidden" ? "gone" : "failed" };
  const role = findRole(roles.guild, target.roleId);
  if (!role) return { outcome: "refused", cause: "role-gone" };
  const { hosts } = await read((tx) => chosenRoles.of(tx, target.guildId));
  if (unfitAsPrize(roles, role, hosts)) return { outcome: "refused", cause: "unfit" };

  const champions = await read((tx) => championsOf(tx, target.guildId, role.id));
  const held = await isHeldByOthers(api.lookUp, roles, role.id, champions);
  if (held === null) return { outcome: "failed" };
  // Worth trying again: the count may still include the champion who has just lost it.
  return held ? { outcome: "failed", cause: "unfit" } : api.giveRole(target);
}

async function settle(
  tx: Transaction,
  target: MemberRole,
  gave: boolean,
  { outcome, cause }: Outcome,
) {
  const id = prizeId(target);
  const prize = await tx.get(prizes, id);
  if (!prize) return;
  const player = (await tx.get(sessions, target.userId))?.player;
  const others = prize.pending.filter((each) => each !== player);

  // Won again meanwhile, so this request may have landed after the one that should undo it.
  if ((await shouldHold(tx, target)) !== gave) {
    tx.put(prizes, id, { ...prize, pending: player ? [...others, player] : others });
    return oweChange(tx, target, target.userId);
  }
  if (outcome !== "sent" && cause !== "member-gone")
    return tx.put(prizes, id, { ...prize, fault: cause ?? "forbidden" });

  tx.put(prizes, id, { ...prize, pending: others, fault: null });
  // What stood in the way has been mended, so earlier champions can be seen to.
  if (prize.fault) await oweChanges(tx, prize, others);
}
