import type { Transaction } from "../../db/transaction.ts";
import { type FormatName, isRateable } from "../../game/rules/format.ts";
import type { Pair } from "../../game/rules/move.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../runtime/clock.ts";
import { createdAt } from "../../runtime/ids.ts";
import { pairAtLimit } from "../players/blocks.ts";
import { homeOf, saveSession, type Visit } from "../players/people.ts";
import type { Session } from "../players/session.ts";
import { serverOf } from "../servers/server.ts";
import type { Unrated } from "./fields.ts";
import type { DuelTerms, MatchRecord } from "./match.ts";
import { newMatch } from "./new-match.ts";
import { saveMatch } from "./save.ts";

const ACCOUNT_AGE_DAYS = 7;

/** Whether a duel counts is settled before it starts. `userIds` has one id for an open challenge. */
export async function whyUnrated(
  tx: Transaction,
  visit: Visit,
  format: FormatName,
  userIds: readonly string[],
): Promise<Unrated | null> {
  const home = homeOf(visit);
  if (home === null) return "no-server";
  if (!isRateable(format)) return "short";
  if (userIds.some((id) => tx.now - createdAt(id) < ACCOUNT_AGE_DAYS * DAY)) return "new-account";
  return (await pairAtLimit(tx, home, userIds)) ? "pair-limit" : null;
}

export interface Agreement extends Partial<Pick<MatchRecord, "id" | "board" | "revision">> {
  readonly format: FormatName;
  readonly stakes: string | null;
  /** A reason that is already known. */
  readonly unrated: Unrated | null;
  readonly pairing?: DuelTerms["pairing"];
}

/** A duel that has just begun, and the player who had been waiting for it. */
export interface Meeting {
  readonly match: MatchRecord;
  /** A user id. */
  readonly waiting: string;
  /** Milliseconds. */
  readonly waited: number;
}

/** A whole draw waits for a pairing, so it is shown less patience. */
export const PATIENCE = {
  duel: { idle: HOUR, inFirstRound: false },
  pairing: { idle: 3 * MINUTE, inFirstRound: true },
};

/** Both players must be free. */
export async function startDuel(
  tx: Transaction,
  visit: Visit,
  [first, second]: Pair<Session>,
  { stakes, unrated: known, pairing = null, ...particulars }: Agreement,
): Promise<MatchRecord> {
  const { clock } = await serverOf(tx, homeOf(visit));
  const unrated =
    known ?? (await whyUnrated(tx, visit, particulars.format, [first.userId, second.userId]));
  const timing = { reply: clock * SECOND, ...(pairing ? PATIENCE.pairing : PATIENCE.duel) };
  const match = newMatch(visit, tx.now, {
    ...particulars,
    players: [first.player, second.player],
    duel: { timing, pairing, stakes, unrated, ratings: null },
  });
  for (const session of [first, second]) saveSession(tx, { ...session, duel: match.id });
  return saveMatch(tx, match);
}
