import { alarm, type PreparedAlarm } from "../../db/alarm.ts";
import type { Database } from "../../db/database.ts";
import { type Judge, timeUp, type Wait } from "../../game/wait.ts";
import type { DiscordApi } from "../api.ts";
import { lastOutage } from "../messages/outages.ts";
import { boardsToCheck, lookAt, type Sighting } from "./boards.ts";
import { knownDowntime } from "./downtime.ts";
import { callId, type Waiting } from "./waiting.ts";

/** Gathers the evidence by which a game's waits are judged: its outages, and whether its boards are there. */
export function waitAlarm(waiting: Waiting, db: Database, api: DiscordApi): PreparedAlarm {
  const { table } = waiting.screen;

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

  return {
    table: table.name,
    async prepare(id) {
      const { record, now } = await db.transact(async (tx) => ({
        record: await tx.getIfSound(table, id),
        now: tx.now,
      }));
      if (!record) return judgedBy([]);
      const looks = boardsToCheck(waiting, record, now).map((board) =>
        lookAt(api, waiting.venue(record), board),
      );
      return judgedBy(await Promise.all(looks));
    },
  };
}
