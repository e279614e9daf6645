import { SnowflakeUtil } from "discord.js";
import { z } from "zod";
import { type Alarm, alarm } from "../../db/alarm.ts";
import { readDue } from "../../db/deadline.ts";
import { keptFor } from "../../db/indexes.ts";
import type { Transaction } from "../../db/transaction.ts";
import { actionIn } from "../../discord/button-id.ts";
import { fetchGuild } from "../../discord/guild.ts";
import { job } from "../../discord/messages/jobs.ts";
import type { Context } from "../../discord/reply.ts";
import { DAY, HOUR } from "../../runtime/clock.ts";
import { onThrow } from "../matches/handlers/throw.ts";
import { serverLeft, serverReturned } from "../servers/hooks.ts";
import { beginErasure, eraseBatch, type Tables } from "./erasure.ts";
import { type Presence, presences } from "./presence.ts";

/** So that all but one click a day only read the record. */
const NOTE_EVERY = DAY;

const SILENCE = 30 * DAY;
const ASK_EVERY = 5 * DAY;

/** 90 days' worth. They are counted and not timed, since a bot that is down could not have heard anyone. */
const MOST_ABSENCES = (90 * DAY) / ASK_EVERY;

const afterSilence = (from: number) => from + NOTE_EVERY + SILENCE;

async function markPresent(
  tx: Transaction,
  guildId: string,
  before: Presence | undefined,
  news: Pick<Presence, "heardAt" | "dueAt" | "joined">,
) {
  tx.put(presences, guildId, { ...news, absences: 0, erasing: false });
  if (before?.absences)
    for (const listener of tx.hooks(serverReturned)) await listener(tx, guildId);
}

/** A throw, within the hour of the interaction that made its board. That one has been noted. */
function isCovered({ tx, interaction: { input } }: Context): boolean {
  return (
    input.kind === "click" &&
    input.origin !== null &&
    actionIn(input.customId) === onThrow.name &&
    tx.now - SnowflakeUtil.timestampFrom(input.origin) < HOUR
  );
}

/** Any use counts. To Discord, a server with only the commands, or a member's own install, has no bot. */
export async function noteInteraction(ctx: Context): Promise<void> {
  const { tx, interaction } = ctx;
  const { guildId, installed } = interaction;
  if (guildId === null || isCovered(ctx)) return;
  const found = await tx.getIfSound(presences, guildId);
  const settled = found
    ? found.erasing || tx.now - found.heardAt < NOTE_EVERY
    : tx.damaged.length > 0;
  if (settled) return;
  const joined = found?.joined ?? false;
  // An interaction does not say whether an install brought the bot, and later it may have been removed.
  const dueAt = installed && !joined ? tx.now : afterSilence(tx.now);
  await markPresent(tx, guildId, found, { heardAt: tx.now, dueAt, joined });
}

/** `dueAt` ties the answer to its question, so that it counts once, and not after an interaction. */
export const presenceCheck = job(
  "presence",
  z.object({ guildId: z.string(), dueAt: z.number() }),
  async ({ guildId, dueAt }, { api }) => {
    const guild = await fetchGuild(api.lookUp, guildId);
    if (guild === "failed") return {};
    async function settle(tx: Transaction) {
      const found = await tx.get(presences, guildId);
      if (found?.dueAt !== dueAt || found.erasing) return;
      const { heardAt, joined, absences } = found;
      const nextMonth = afterSilence(tx.now);
      if (guild !== "hidden")
        return markPresent(tx, guildId, found, { heardAt, dueAt: nextMonth, joined: true });
      if (tx.now < afterSilence(heardAt))
        return tx.put(presences, guildId, { ...found, dueAt: afterSilence(heardAt) });
      if (joined && absences >= MOST_ABSENCES) return beginErasure(tx, guildId);
      tx.put(presences, guildId, {
        ...found,
        absences: absences + 1,
        dueAt: joined ? tx.now + ASK_EVERY : nextMonth,
      });
      if (absences === 0) for (const listener of tx.hooks(serverLeft)) await listener(tx, guildId);
    }
    return { settle };
  },
);

export function presenceAlarm(tables: () => Tables): Alarm {
  const due = alarm(presences, (tx, presence, guildId) => {
    if (presence.erasing) return eraseBatch(tx, tables(), guildId);
    // It stands only if Discord gives no clear answer.
    const dueAt = tx.now + DAY;
    tx.put(presences, guildId, { ...presence, dueAt });
    return presenceCheck.owe(tx, "presence", { guildId, dueAt });
  });
  return {
    table: due.table,
    async ring(tx, entry, steadySince) {
      const { id } = readDue(entry.member);
      const known = (await tx.getIfSound(presences, id)) || tx.damaged.length > 0;
      // A rebuild has come across a server that an earlier release stored. Its month begins now.
      if (!known && (await tx.countAbove(keptFor(id), -1)) > 0)
        return markPresent(tx, id, undefined, { heardAt: tx.now, dueAt: tx.now, joined: false });
      return due.ring(tx, entry, steadySince);
    },
  };
}
