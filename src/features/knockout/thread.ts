import { ThreadAutoArchiveDuration } from "discord.js";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { oweCalls } from "../../discord/waits/calls.ts";
import { callAllAgain } from "../../game/bracket/knockout.ts";
import { awaitsCall } from "../../game/wait.ts";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { moveBoards } from "../tournaments/fixtures.ts";
import { thread } from "../tournaments/thread.ts";
import { cupCalls } from "./calls.ts";
import { type Cup, cups, inPlay } from "./cup.ts";

/** Well within the usual clock of a duel. */
const LOOK_EVERY = 20 * SECOND;

export const moveToChannel = async (tx: Transaction, cup: Cup) =>
  moveBoards(tx, await inPlay(tx, cup), { channelId: cup.channelId, thread: undefined });

export const cupThread = thread<Cup>({
  table: cups,
  kinds: { opening: "cup-thread", check: "thread-check" },
  staysOpen: ThreadAutoArchiveDuration.OneHour,
  within: MINUTE,
  lookEvery: LOOK_EVERY,
  replaced: false,
  async isStalled(tx, cup) {
    const duels = await inPlay(tx, cup);
    return [...cupCalls.waits(cup).values(), ...duels.map(({ wait }) => wait)].some(
      (wait) => awaitsCall(wait) && tx.now >= wait.until - wait.length + LOOK_EVERY,
    );
  },
  async courtChanged(tx, cup) {
    const bracket = cup.bracket && callAllAgain(cup.bracket, tx.now);
    oweCalls(tx, cupCalls, revise(tx, cups, { ...cup, bracket }));
    if (cup.threadId === null) await moveToChannel(tx, cup);
  },
});
