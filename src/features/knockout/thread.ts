import { z } from "zod";
import type { Transaction } from "../../db/transaction.ts";
import { threadState } from "../../discord/guild.ts";
import { withoutCopies } from "../../discord/messages/copies.ts";
import { job, revise } from "../../discord/messages/jobs.ts";
import { oweCalls } from "../../discord/waits/calls.ts";
import { callAllAgain } from "../../game/bracket/knockout.ts";
import { startClock } from "../../game/match/timing.ts";
import { awaitsCall, waitUntil } from "../../game/wait.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { saveMatch } from "../matches/save.ts";
import { serverCatalogue } from "../servers/language.ts";
import { cupCalls } from "./calls.ts";
import { awaitsThread, type Cup, cups, inPlay } from "./cup.ts";
import { plainTitle } from "./embed.ts";

/** After this, the calls go to the channel. */
const THREAD_WITHIN = MINUTE;

/** Well within the usual clock of a duel. */
const LOOK_EVERY = 20 * SECOND;

/** Gives a tournament its thread, or with null goes on without one, and calls the pairings due there. */
function playIn(tx: Transaction, tournament: Cup, threadId: string | null): Cup {
  const next = revise(tx, cups, {
    ...tournament,
    threadId,
    mayThread: threadId !== null,
    lookAt: tx.now + LOOK_EVERY,
    bracket: tournament.bracket && callAllAgain(tournament.bracket, tx.now),
  });
  oweCalls(tx, cupCalls, next);
  return next;
}

/** The boards in play are posted in the tournament's channel, and their players are called there. */
export async function moveBoards(tx: Transaction, cup: Cup): Promise<void> {
  for (const match of await inPlay(tx, cup)) {
    // It may have found its own way there.
    if (match.copies.some(({ channelId }) => channelId === cup.channelId)) continue;
    const venue = { ...match.venue, channelId: cup.channelId, thread: undefined };
    const unseen = {
      ...withoutCopies(match),
      venue,
      wait: waitUntil(tx.now),
      seenAt: [0, 0],
    } as const;
    await saveMatch(tx, startClock(unseen, tx.now));
  }
}

/** Moves everything to the channel. */
async function leaveThread(tx: Transaction, id: string, threadId: string): Promise<void> {
  const cup = await tx.get(cups, id);
  if (cup?.threadId === threadId && !cup.ended) await moveBoards(tx, playIn(tx, cup, null));
}

/** Whether a call has waited in vain to be posted. */
async function isStalled(tx: Transaction, id: string): Promise<boolean> {
  const cup = await tx.get(cups, id);
  if (!cup) return false;
  const waits = [
    ...cupCalls.waits(cup).values(),
    ...(await inPlay(tx, cup)).map(({ wait }) => wait),
  ];
  return waits.some((wait) => awaitsCall(wait) && tx.now >= wait.until - wait.length + LOOK_EVERY);
}

export const threadCheck = job(
  "thread-check",
  z.object({ tournament: z.string(), threadId: z.string() }),
  async ({ tournament, threadId }, { read, api }) => {
    const state = await threadState(api.lookUp, threadId);
    const lost =
      state === "open" ? await read((tx) => isStalled(tx, tournament)) : state !== "failed";
    return lost ? { settle: (tx) => leaveThread(tx, tournament, threadId) } : {};
  },
);

/** Has the thread looked at, if it is time to. */
export function withThreadChecked(tx: Transaction, cup: Cup): Cup {
  const { id: tournament, threadId, lookAt } = cup;
  if (threadId === null || lookAt > tx.now) return cup;
  threadCheck.owe(tx, threadId, { tournament, threadId });
  return { ...cup, lookAt: tx.now + LOOK_EVERY };
}

export const threadOpening = job(
  "cup-thread",
  z.object({ tournament: z.string(), at: z.number() }),
  async (data, { read, api }) => {
    const wanted = await read(async (tx) => {
      const cup = await tx.get(cups, data.tournament);
      if (!cup || !awaitsThread(cup)) return null;
      const name = plainTitle(await serverCatalogue(tx, cup.guildId, cup.locale), cup);
      const bracket = cup.copies.findLast((copy) => copy.channelId === cup.channelId);
      const inTime = tx.now < data.at + THREAD_WITHIN;
      return { name, channelId: cup.channelId, messageId: inTime ? bracket?.messageId : undefined };
    });
    if (!wanted) return {};
    const { name, channelId, messageId } = wanted;
    // Discord has yet to say which message shows the bracket.
    if (messageId === null) return { delivery: { outcome: "failed" } };
    const delivery = messageId ? await api.startThread(channelId, messageId, name) : undefined;
    if (delivery?.outcome === "failed") return { delivery: { outcome: "failed" } };
    return {
      async settle(tx) {
        const cup = await tx.get(cups, data.tournament);
        if (!cup || !awaitsThread(cup) || cup.channelId !== channelId) return;
        // A thread has the id of its message.
        playIn(tx, cup, (delivery?.outcome === "sent" && messageId) || null);
      },
    };
  },
);
