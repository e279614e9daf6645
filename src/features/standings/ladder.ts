import { alarm } from "../../db/deadline.ts";
import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Level } from "../../game/opponents/levels.ts";
import { NEWCOMER, rate } from "../../game/ratings/rating.ts";
import { NO_RESULTS, outcomeFor, tallied } from "../../game/ratings/tally.ts";
import { eachSide, type Pair, rivalOf, type Side } from "../../game/rules/move.ts";
import type { DuelTerms } from "../matches/match.ts";
import { countRatedDuel, isBarred } from "../players/blocks.ts";
import type { Session } from "../players/session.ts";
import { serverOf } from "../servers/server.ts";
import { type Ladder, type Standing, standingId, standings } from "./standing.ts";

export async function currentLadder(tx: Transaction, guildId: string): Promise<Ladder> {
  return { guildId, season: (await serverOf(tx, guildId)).season };
}

async function isHidden(tx: Transaction, session: Session, guildId: string): Promise<boolean> {
  return session.hidden || isBarred(tx, guildId, session.userId);
}

async function standingOf(tx: Transaction, session: Session, guildId: string): Promise<Standing> {
  const ladder = await currentLadder(tx, guildId);
  const { player } = session;
  const found = await tx.get(standings, standingId(ladder, player));
  return (
    found ?? {
      ...ladder,
      player,
      duels: null,
      soloWins: {},
      hidden: await isHidden(tx, session, guildId),
    }
  );
}

function save(tx: Transaction, standing: Standing): void {
  tx.put(standings, standingId(standing, standing.player), standing);
}

/** Each duel is one rating period, in the season in which it ends. */
export async function rateDuel(
  tx: Transaction,
  guildId: string,
  players: Pair<Session>,
  winner: Side | null,
): Promise<DuelTerms["ratings"]> {
  await countRatedDuel(
    tx,
    guildId,
    players.map(({ userId }) => userId),
  );
  const rows = await Promise.all(eachSide((side) => standingOf(tx, players[side], guildId)));
  const before = eachSide((side) => rows[side].duels?.rating ?? NEWCOMER);
  return eachSide((side) => {
    const outcome = outcomeFor(side, winner);
    const rating = rate(before[side], [{ rival: before[rivalOf(side)], outcome }]);
    const tally = tallied(rows[side].duels?.tally ?? NO_RESULTS, outcome);
    save(tx, { ...rows[side], duels: { rating, tally, lastAt: tx.now, activity: "active" } });
    return { before: before[side].rating, after: rating.rating };
  });
}

export async function countSoloWin(
  tx: Transaction,
  guildId: string,
  session: Session,
  level: Level,
): Promise<void> {
  const standing = await standingOf(tx, session, guildId);
  save(tx, {
    ...standing,
    soloWins: { ...standing.soloWins, [level]: (standing.soloWins[level] ?? 0) + 1 },
  });
}

/** Lists or hides a player's rows, after a bar or their own choice has changed. */
export async function relist(tx: Transaction, session: Session): Promise<void> {
  for (const standing of await recordsOf(tx, standings, session.player)) {
    const hidden = await isHidden(tx, session, standing.guildId);
    if (hidden !== standing.hidden) save(tx, { ...standing, hidden });
  }
}

export const idleAlarm = alarm(standings, async (tx, standing) => {
  if (!standing.duels) return;
  const { season } = await serverOf(tx, standing.guildId);
  const activity = season === standing.season ? "idle" : "archived";
  save(tx, { ...standing, duels: { ...standing.duels, activity } });
});
