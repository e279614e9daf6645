import type { Database } from "../../src/db/database.ts";
import { NOT_SHOWN } from "../../src/discord/messages/message-ref.ts";
import { attemptId, attempts } from "../../src/features/daily/records.ts";
import { rivalries } from "../../src/features/matches/career.ts";
import { saveMatch } from "../../src/features/matches/save.ts";
import { CLASSIC_MATCH, startSolo } from "../../src/features/matches/solo.ts";
import { enrol } from "../../src/features/players/session.ts";
import { honourCup } from "../../src/features/seasons/honours.ts";
import { amendServer } from "../../src/features/servers/server.ts";
import { dayAt, endOfDay, PUZZLE_VERSION } from "../../src/game/daily/calendar.ts";
import { MOST_ROUNDS } from "../../src/game/daily/rule.ts";
import { ended } from "../../src/game/match/match.ts";
import { writeRound } from "../../src/game/match/rounds.ts";
import { newId } from "../../src/runtime/ids.ts";
import type { Player } from "../player.ts";
import { rank, visitOf } from "../seed.ts";
import { sized } from "../size.ts";

const SEASONS = 12;
const CUPS = 52;
/** They were rated in every season, and have finished today's puzzle. */
const REGULARS = sized(2000, 20);
/** The veteran's. A finished match is kept for 90 days, so this is eleven a day. */
const MATCHES = sized(1000, 10);
const RIVALS = sized(300, 10);

const lost = (rounds: number) => writeRound(["rock", "paper"]).repeat(rounds);

/** What a year leaves in one server, where every member is rated in the current season. */
export async function fillYear(db: Database, veteran: Player, others: readonly Player[]) {
  const guildId = veteran.channel.guild?.id ?? "";
  const regulars = others.slice(0, REGULARS);
  for (let season = 1; season <= SEASONS; season += 1) {
    await db.transact((tx) => amendServer(tx, guildId, { season }));
    await rank(db, [veteran, ...(season < SEASONS ? regulars : others)]);
  }

  await db.transact(async (tx) => {
    const { player: own } = await enrol(tx, visitOf(veteran));
    const day = dayAt(tx.now);
    for (const [place, regular] of regulars.entries()) {
      const { player } = await enrol(tx, visitOf(regular));
      const id = attemptId(day, player);
      const today = {
        day,
        endsAt: endOfDay(day),
        version: PUZZLE_VERSION,
        rounds: lost(MOST_ROUNDS),
      };
      const listed = { [guildId]: true };
      tx.put(attempts, id, { ...today, ...NOT_SHOWN, id, player, listed, streak: 0 });
      const cup = { id: newId(), style: "knockout", guildId, name: "Cup", organiser: own };
      if (place < CUPS) await honourCup(tx, cup, player, 2);
      const players = [own, player] as const;
      const tally = { win: 1, loss: 1, draw: 0 };
      if (place < RIVALS) tx.put(rivalries, players.toSorted().join(":"), { players, tally });
    }
  });

  for (let played = 0; played < MATCHES; played += 1) {
    await db.transact(async (tx) => {
      const match = await startSolo(tx, visitOf(veteran), { ...CLASSIC_MATCH, private: false });
      await saveMatch(tx, ended({ ...match, rounds: lost(40) }, "resigned", 1, tx.now));
    });
  }
}
