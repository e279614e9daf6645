import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import { rivalries } from "../matches/career.ts";
import { type Session, sessionOf } from "../players/session.ts";
import {
  isPlaced,
  type Ladder,
  meritIn,
  RIVALS_FOR_A_TITLE,
  rankingIndex,
  type Standing,
  standingId,
  standings,
} from "../standings/standing.ts";

/** How far down the table a champion is looked for, which must fit in one decision. */
const CONTENDERS = 100;

/** Of two who share a place, the one with more wins, and then the one who got there first. */
function byClaim(a: Standing, b: Standing): number {
  const gap = (figure: (each: Standing) => number | null | undefined) =>
    (figure(b) ?? 0) - (figure(a) ?? 0);
  return (
    gap((each) => meritIn("duels", each)) ||
    gap(({ duels }) => duels?.tally.win) ||
    -gap(({ duels }) => duels?.lastAt)
  );
}

/** Release 1.0 did not note a season's rivals. Its rows count everyone in the table whom the player has ever met. */
async function hasMetEnough(tx: Transaction, standing: Standing): Promise<boolean> {
  const { rivals, early, player } = standing;
  if (rivals === "enough") return true;
  if (!early) return false;
  const met = (await recordsOf(tx, rivalries, player)).flatMap(({ players }) =>
    players.filter((each) => each !== player),
  );
  const rows = await Promise.all(
    met.map((rival) => tx.get(standings, standingId(standing, rival))),
  );
  return rows.filter((row) => row?.duels).length >= RIVALS_FOR_A_TITLE;
}

/** The highest placed player who has met enough different rivals. Whoever is hidden or barred has no place. */
export async function championOf(tx: Transaction, ladder: Ladder): Promise<Session | null> {
  const top = await tx.range(rankingIndex(ladder, "duels"), {
    descending: true,
    limit: CONTENDERS,
  });
  const rows = await Promise.all(
    top.map(({ member }) => tx.getIfSound(standings, standingId(ladder, member))),
  );
  const placed = rows.flatMap((row) => (row && !row.hidden && isPlaced(row) ? row : []));
  for (const standing of placed.sort(byClaim)) {
    const session = (await hasMetEnough(tx, standing)) && (await sessionOf(tx, standing.player));
    if (session) return session;
  }
  return null;
}
