import type { Transaction } from "../../db/transaction.ts";
import { claimants } from "../../game/ratings/title.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { type Ladder, rankingIndex, standingId, standings } from "../standings/standing.ts";

/** How far down the table a champion is looked for, which must fit in one decision. */
const CONTENDERS = 100;

/** Whoever is hidden or barred is not in the table. */
export async function championOf(tx: Transaction, ladder: Ladder): Promise<Session | null> {
  const top = await tx.range(rankingIndex(ladder, "duels"), {
    descending: true,
    limit: CONTENDERS,
  });
  const rows = await Promise.all(
    top.map(({ member }) => tx.getIfSound(standings, standingId(ladder, member))),
  );
  const table = rows.flatMap((row) =>
    row?.duels && !row.hidden ? { ...row.duels, player: row.player } : [],
  );
  for (const { player } of claimants(table)) {
    const session = await sessionOf(tx, player);
    if (session) return session;
  }
  return null;
}
