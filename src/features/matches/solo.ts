import type { Transaction } from "../../db/transaction.ts";
import { type Level, newestComputer } from "../../game/opponents/levels.ts";
import type { FormatName } from "../../game/rules/format.ts";
import { newSecret } from "../../runtime/ids.ts";
import { enrol, saveSession, type Visit } from "../players/people.ts";
import { type MatchRecord, matches } from "./match.ts";
import { newMatch } from "./new-match.ts";

export interface SoloTerms {
  readonly format: FormatName;
  readonly level: Level;
  readonly private: boolean;
}

export const DEFAULT_SOLO: SoloTerms = { format: "match", level: "random", private: false };

/** Starts a match against the computer, or returns the live one that stands in its way. */
export async function startSolo(
  tx: Transaction,
  visit: Visit,
  terms: SoloTerms,
): Promise<{ readonly match: MatchRecord; readonly started: boolean }> {
  const session = await enrol(tx, visit.person, visit.guildId);
  const live = session.solo === null ? undefined : await tx.get(matches, session.solo);
  if (live) return { match: live, started: false };

  const match = newMatch(visit, tx.now, {
    format: terms.format,
    players: [session.player, null],
    computer: newestComputer(terms.level, newSecret()),
    private: terms.private,
  });
  tx.put(matches, match.id, match);
  saveSession(tx, { ...session, solo: match.id });
  return { match, started: true };
}
