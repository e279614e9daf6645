import type { Transaction } from "../../db/transaction.ts";
import { blocksOf } from "../players/blocks.ts";
import { exporting } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";

/** What is stored about a user, as JSON data. */
export async function exportData(tx: Transaction, userId: string): Promise<object> {
  const { everyone, blocked, hidden } = await blocksOf(tx, userId);
  const choices = {
    userId,
    refusesChallenges: everyone,
    blockedMembers: blocked.length,
    hiddenFromStandings: hidden,
  };
  const session = await tx.get(sessions, userId);
  if (!session) return choices;

  const { name, username, nicknames } = session;
  const parts = await Promise.all(tx.hooks(exporting).map((part) => part(tx, session)));
  return Object.assign({ ...choices, name, username, nicknames }, ...parts);
}
