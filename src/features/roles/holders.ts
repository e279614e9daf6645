import type { Transaction } from "../../db/transaction.ts";
import type { LookUp, MemberRole } from "../../discord/api.ts";
import { fetchMember } from "../../discord/guild.ts";
import { sessionOf } from "../players/session.ts";
import { type Prize, playersOf, prizeId, prizes } from "./prize.ts";
import type { Roles } from "./rules.ts";

// The records say who should hold a prize. Only Discord knows who does.

export type Hold = "held" | "lost" | "left" | "unknown";

async function holdOf(lookUp: LookUp, { guildId, userId, roleId }: MemberRole): Promise<Hold> {
  const member = await fetchMember(lookUp, guildId, userId);
  if (typeof member === "string") return member === "gone" ? "left" : "unknown";
  return member.roles.includes(roleId) ? "held" : "lost";
}

/** Null if it has no champion, or has yet to reach them. */
export async function championsHold(tx: Transaction, lookUp: LookUp, prize: Prize) {
  const { guildId, roleId, holder, pending } = prize;
  const session = await sessionOf(tx, holder);
  if (!session || pending.includes(session.player)) return null;
  return holdOf(lookUp, { guildId, roleId, userId: session.userId });
}

/** The user ids of everyone who has the role from the bot, or may have. */
export async function championsOf(tx: Transaction, guildId: string, roleId: string) {
  const prize = await tx.getIfSound(prizes, prizeId({ guildId, roleId }));
  const players = prize ? playersOf(prize) : [];
  const sessions = await Promise.all(players.map((player) => sessionOf(tx, player)));
  return sessions.flatMap((session) => session?.userId ?? []);
}

/**
 * Whether anyone but these champions holds the role, or null if Discord does not say. Such a role has
 * another purpose, perhaps in a channel that is hidden from the bot.
 */
export async function isHeldByOthers(
  lookUp: LookUp,
  { guild, holderCounts }: Roles,
  roleId: string,
  champions: readonly string[],
): Promise<boolean | null> {
  const count = holderCounts[roleId] ?? 0;
  if (count === 0) return false;
  const holds = await Promise.all(
    champions.map((userId) => holdOf(lookUp, { guildId: guild.id, roleId, userId })),
  );
  if (count <= holds.filter((hold) => hold === "held").length) return false;
  return holds.includes("unknown") ? null : true;
}
