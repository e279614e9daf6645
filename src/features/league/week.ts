import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { championOf } from "../../game/league/order.ts";
import { verdictOf, walkover } from "../../game/league/verdict.ts";
import type { Result } from "../../game/match/match.ts";
import type { DuelRecord } from "../matches/match.ts";
import { saveMatch } from "../matches/save.ts";
import { settleByLot } from "../matches/waits/lot.ts";
import { sessionOf } from "../players/session.ts";
import { noteDuelsChannel } from "../seasons/schedule.ts";
import { crown } from "../tournaments/closing.ts";
import { type Fixture, released } from "../tournaments/fixtures.ts";
import { fixtureDuels, inPlay, venueOf } from "./duel.ts";
import {
  fixturesIn,
  type League,
  leagues,
  nextRoundAt,
  roundOpensAt,
  type Slot,
  unopened,
  withFixture,
} from "./league.ts";

const UNPLAYED = { verdict: { ...walkover(null), ending: "lapsed" } } as const;

/** The duels and the record that names them are one commit, so no fixture opens twice. */
export async function openRound(tx: Transaction, before: League): Promise<void> {
  const [due, venue] = [nextRoundAt(before), venueOf(before)];
  let league = before;
  for (const { round, slot, players } of unopened(before)) {
    if (roundOpensAt(before, round) !== due) continue;
    const [first, second] = await Promise.all(players.map((each) => sessionOf(tx, each)));
    const duel =
      first &&
      second &&
      (await fixtureDuels.start(tx, league, slot, { venue, players: [first, second] }));
    league = withFixture(league, slot, duel ? { match: duel.id } : UNPLAYED);
  }
  revise(tx, leagues, league);
}

/** The last one leaves the close to the alarm: a bar or a deletion may be only half done. */
export async function fixtureEnded(
  tx: Transaction,
  { tournament: id, ...slot }: Fixture<Slot>,
  duel: DuelRecord,
  result: Result,
): Promise<void> {
  const league = await tx.getIfSound(leagues, id);
  if (!league || league.ended) return;
  await noteDuelsChannel(tx, duel, result, league.channelId);
  // A call that the close cuts short has not been let pass: the bot may have been down for most of it.
  const excused = tx.now >= league.closesAt ? { missed: [false, false] as const } : {};
  const verdict = { ...verdictOf(duel, result), ending: result.ending, ...excused };
  revise(tx, leagues, withFixture(league, slot, { verdict }));
}

export async function closeWeek(tx: Transaction, before: League): Promise<void> {
  for (const duel of await inPlay(tx, before)) await settleByLot(tx, duel);
  const settled = (await tx.get(leagues, before.id)) ?? before;
  const league = fixturesIn(settled)
    .filter(({ verdict }) => !verdict)
    .reduce((next, { slot }) => withFixture(next, slot, UNPLAYED), settled);
  await crown(tx, league, championOf(league.boxes));
}

/** Those of a week that is called off carry on as ordinary slow duels. */
export async function releaseFixtures(tx: Transaction, league: League): Promise<void> {
  for (const duel of await inPlay(tx, league)) await saveMatch(tx, released(duel));
}
