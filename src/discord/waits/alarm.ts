import pLimit from "p-limit";
import { alarm, type PreparedAlarm } from "../../db/alarm.ts";
import type { Database } from "../../db/database.ts";
import { KeyQueue } from "../../db/key-queue.ts";
import { type Judge, timeUp, type Wait } from "../../game/wait.ts";
import type { DiscordApi } from "../api.ts";
import { sharedLookUps } from "../look-ups.ts";
import { liveToken } from "../messages/message-ref.ts";
import { lastOutage } from "../messages/outages.ts";
import { boardsToCheck, lookAt, type Sighting } from "./boards.ts";
import { knownDowntime } from "./downtime.ts";
import { type Board, callId, type Waiting } from "./waiting.ts";

/** Records whose boards are being looked at. Few, so that results and calls go out between the looks. */
const AT_ONCE = { byToken: 50, asBot: 20 };

/** Gathers the evidence by which a game's waits are judged: its outages, and whether its boards are there. */
export function waitAlarm(waiting: Waiting, db: Database, api: DiscordApi): PreparedAlarm {
  const { table } = waiting.screen;
  const [byToken, asBot] = [pLimit(AT_ONCE.byToken), pLimit(AT_ONCE.asBot)];
  const byChannel = new KeyQueue();
  // The duels of a cup are in one thread, and often fall due together.
  const sharing = { ...api, lookUp: sharedLookUps(api.lookUp) };

  const judgedBy = (sightings: readonly Sighting[]) =>
    alarm(table, async (tx, record, id, heardSince) => {
      const channels = [waiting.venue(record), ...record.copies].map(({ channelId }) => channelId);
      const unsure = sightings.some(({ there }) => there !== true);
      const evidence = {
        steadySince:
          heardSince === null ? null : Math.max(heardSince, await lastOutage(tx, ...channels)),
        boardGone: sightings.some(({ there }) => there === false),
        boardInDoubtAt: unsure ? tx.now : await lastOutage(tx, id),
        downtime: await knownDowntime(tx, waiting.venue(record).guildId, heardSince),
      };
      const expired = new Set<Wait>();
      const judge: Judge = (wait, awaited = []) => {
        const outcome = timeUp(wait, awaited, tx.now, evidence);
        if (outcome.kind === "expired") expired.add(wait);
        return outcome;
      };
      await waiting.ring(tx, record, judge, evidence.steadySince);

      const ranOut = [...waiting.waits(record)].flatMap(([key, wait]) =>
        expired.has(wait) && wait.call ? callId(key, wait) : [],
      );
      const after = ranOut.length > 0 && (await tx.get(table, id));
      if (!after) return;
      const calls = after.calls.map((call) =>
        call.serves.some((each) => ranOut.includes(each)) ? { ...call, ranOut: true } : call,
      );
      tx.put(table, id, { ...after, calls });
    });

  /** What there is to look at. A click may have moved the deadline, and then there is nothing. */
  const dueBoards = (id: string) =>
    db.transact(async (tx) => {
      const record = await tx.getIfSound(table, id);
      if (!record || (table.deadline?.(record)?.at ?? Infinity) > tx.now) return [];
      const venue = waiting.venue(record);
      return boardsToCheck(waiting, record, tx.now).map((board) => ({ venue, board }));
    });

  /** Any board that has no token shares its channel's limit, and the bot's. */
  function inTurn<T>(boards: readonly Board[], look: () => Promise<T>): Promise<T> {
    const channels = boards.flatMap(({ copy }) =>
      copy && !liveToken(copy, db.clock.now()) ? copy.channelId : [],
    );
    return channels.length > 0 ? byChannel.take(channels, () => asBot(look)) : byToken(look);
  }

  return {
    table: table.name,
    async prepare(id, stopping) {
      const boards = (await dueBoards(id)).map(({ board }) => board);
      if (boards.length === 0) return judgedBy([]);
      const sightings = await inTurn(boards, async () => {
        const due = stopping.aborted ? [] : await dueBoards(id);
        return Promise.all(due.map(({ venue, board }) => lookAt(sharing, venue, board)));
      });
      return judgedBy(sightings);
    },
  };
}
