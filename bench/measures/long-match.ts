// Ten clicks around round 10 and round 4,000, in 25 matches, omitting the replay after a restart.
import type { Database } from "../../src/db/database.ts";
import type { MatchRecord } from "../../src/features/matches/match.ts";
import { saveMatch } from "../../src/features/matches/save.ts";
import { CLASSIC_MATCH, startSolo } from "../../src/features/matches/solo.ts";
import { computerThrow } from "../../src/game/match/replay.ts";
import { afterThrow } from "../../src/game/match/throw.ts";
import { interleave, type Measure, median, slowdownRow, timed } from "../figures.ts";
import { command, makeThrow, roundOn, times } from "../play.ts";
import type { Player } from "../player.ts";
import { seed, visitOf } from "../seed.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const TURNS = sized({ warmUps: 15, repeats: 25 }, { warmUps: 0, repeats: 1 });
/** Timed in each match, on either side of the round in question. */
const CLICKS = 10;

/** Only ties can keep a match going for so long. */
function tieUntil(db: Database, player: Player, round: number): Promise<unknown> {
  return db.transact(async (tx) => {
    let match: MatchRecord = await startSolo(tx, visitOf(player), {
      ...CLASSIC_MATCH,
      private: false,
    });
    for (let next = 1; match.kind === "solo" && next < round; next += 1) {
      match = await saveMatch(
        tx,
        afterThrow(match, 0, computerThrow(match, match.computer), tx.now),
      );
    }
  });
}

export const longMatch: Measure = async (build) => {
  const testbed = await Testbed.open(build, "rochambeau");
  const entrants = () => times(TURNS.warmUps + TURNS.repeats, () => testbed.addPlayer());
  const players = { 10: entrants(), 4000: entrants() };
  const opening = (round: number) => round - CLICKS / 2 - 1;
  await seed(testbed, async (db) => {
    for (const round of [10, 4000] as const) {
      for (const player of players[round]) await tieUntil(db, player, opening(round));
    }
  });
  await testbed.start();

  const clicksAround = (round: 10 | 4000) => async (turn: number) => {
    const player = players[round][turn];
    const seat = player && (await command(testbed, player, "play"));
    if (!seat || roundOn(seat.board) !== opening(round)) {
      throw new Error(`The match did not resume near round ${round}.`);
    }
    // The first click replays the match, and the rest find it warm.
    await makeThrow(testbed, seat);
    const samples = [];
    while (samples.length < CLICKS) samples.push(await timed(() => makeThrow(testbed, seat)));
    return median(samples);
  };
  const { early, late } = await interleave(TURNS, {
    early: clicksAround(10),
    late: clicksAround(4000),
  });
  await testbed.close();
  return [
    slowdownRow("A warm click at round 4,000", late, { name: "at round 10:", samples: early }, 2),
  ];
};
