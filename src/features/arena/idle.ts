import { z } from "zod";
import { sideSchema } from "../../db/fields.ts";
import type { Transaction } from "../../db/transaction.ts";
import { job } from "../../discord/messages/jobs.ts";
import { liveToken } from "../../discord/messages/message-ref.ts";
import { rivalOf } from "../../game/rules/move.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { matches } from "../matches/match.ts";
import { renderBoard } from "../matches/screen.ts";
import { catalogueOn } from "../servers/language.ts";
import type { Entry } from "./entry.ts";

// Of a player's private messages, only the latest offers Play next, so that none outlasts the arena.

/** A private message can be edited only for 14 minutes, of which a wait for a rival may take over 3. */
export const OFFERED_FOR = 10 * MINUTE;

/** Takes the button off one side's copies of a finished board. */
export const boardRetired = job(
  "arena-board-edit",
  z.object({ duel: z.string(), side: sideSchema }),
  async ({ duel, side }, { read, api }) => {
    const edits = await read(async (tx) => {
      const match = await tx.get(matches, duel);
      if (!match) return [];
      const own = match.copies.filter((on) => on.side !== rivalOf(side) && liveToken(on, tx.now));
      return Promise.all(
        own.map(async (on) => {
          const { message } = await renderBoard(tx, await catalogueOn(tx, on), match, on.guildId);
          return { on, message: { ...message, components: [] } };
        }),
      );
    });
    const deliveries = await Promise.all(edits.map(({ on, message }) => api.edit(on, message)));
    return { delivery: deliveries.find(({ outcome }) => outcome === "failed") };
  },
);

/** The entry, no longer offered Play next. */
export function withoutOffer(tx: Transaction, entry: Entry): Entry {
  const board = entry.idle?.board;
  // In the lane of the duel's own redraws, so that it comes after them.
  if (board) boardRetired.owe(tx, board.duel, board);
  return { ...entry, idle: null };
}

/** The entry, no longer looking. Its waiting message offers Play next. */
export const stopped = (entry: Entry, now: number): Entry => ({
  ...entry,
  since: null,
  idle: { since: now, board: null },
});
