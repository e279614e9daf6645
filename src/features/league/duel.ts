import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { type DuelRecord, matches } from "../matches/match.ts";
import { fixtures } from "../tournaments/fixtures.ts";
import { courtOf } from "../tournaments/thread.ts";
import { fixturesIn, type League } from "./league.ts";

/** Each has its slot. The first player is the higher seed. */
export const fixtureDuels = fixtures({
  kind: "fixture",
  pace: "slow",
  schema: z.object({ box: z.int(), index: z.int() }),
  askResign: (t) => t.league.askResign,
});

/** A lost thread is replaced, so its boards take no refuge in the channel. */
export const venueOf = (league: League) => ({
  guildId: league.guildId,
  channelId: courtOf(league),
  locale: league.locale,
  thread: league.threadId === null ? undefined : { refuge: null },
  installed: true,
});

export async function inPlay(tx: Transaction, league: League): Promise<DuelRecord[]> {
  const open = fixturesIn(league).filter(({ verdict }) => !verdict);
  const found = await Promise.all(open.map(({ match }) => tx.getIfSound(matches, match)));
  return found.flatMap((match) => (match?.kind === "duel" && !match.result ? match : []));
}
