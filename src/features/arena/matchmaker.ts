import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { alarm } from "../../db/alarm.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { HOLDS_OUT_FOR, LOOKS_FOR, pairUp, RIVALS_KEPT } from "../../game/arena/pairing.ts";
import { eachSide, type Pair, rivalOf, SIDES } from "../../game/rules/move.ts";
import { SECOND } from "../../runtime/clock.ts";
import { liveDuel } from "../matches/seat.ts";
import { type Session, sessionOf } from "../players/session.ts";
import { placeOf } from "../tournaments/embed.ts";
import { type Arena, arenas, endsAt, isOpen } from "./arena.ts";
import { arenaDuels } from "./duel.ts";
import { arenaEntries, countOf, dueAt, type Entry, firstIn, indexOf, standingOf } from "./entry.ts";
import { OFFERED_FOR, stopped, withoutOffer } from "./idle.ts";
import { finish, tableNow } from "./table.ts";

// Play next writes only its player's entry, and all pairing is done here, once a second. So a crowd
// that presses together contends for nothing. While nobody plays or looks, the matchmaker sleeps.

/** Under a second, so that it is due at every tick of the scheduler. */
const BEAT = SECOND / 2;
const REDRAW_EVERY = 5 * SECOND;

/** In one transaction. */
const MOST_SEEKERS = 100;

/** By arena id, while it runs. Apart from the arena, which every click reads. */
export const matchmakers: Table<{
  readonly guildId: string;
  readonly at: number;
  readonly drawnAt: number;
}> = {
  name: "matchmaker",
  schema: z.object({ guildId: z.string(), at: z.number(), drawnAt: z.number() }),
  servers: ({ guildId }) => [guildId],
  deadline: ({ at }) => ({ at }),
};

export function startMatchmaker(tx: Transaction, { id, guildId }: Arena): void {
  tx.put(matchmakers, id, { guildId, at: tx.now + BEAT, drawnAt: tx.now });
}

export async function wakeMatchmaker(tx: Transaction, id: string): Promise<void> {
  const matchmaker = await tx.getIfSound(matchmakers, id);
  if (matchmaker) tx.put(matchmakers, id, { ...matchmaker, at: tx.now });
}

type Seeker = Pick<Entry, "player" | "rivals"> & {
  readonly since: number;
  readonly entry: Entry;
  readonly session: Session;
};

/** Those who can be paired now. Whoever has waited too long, or has gone to another duel, stops looking. */
async function seekersIn(tx: Transaction, id: string, open: boolean): Promise<Seeker[]> {
  // Only those who are due. The entry of one who has just pressed is about to change, and so in a crowd
  // this transaction would never commit.
  const due = await firstIn(tx, id, "looking", MOST_SEEKERS, open ? tx.now : undefined);
  const found = due.map(async (entry) => {
    const [{ player, rivals, since }, session] = [entry, await sessionOf(tx, entry.player)];
    if (since === null) return [];
    if (!open || !session || tx.now >= since + LOOKS_FOR || (await liveDuel(tx, session))) {
      revise(tx, arenaEntries, open ? stopped(entry, tx.now) : { ...entry, since: null });
      return [];
    }
    const ready = (dueAt(entry) ?? Infinity) <= tx.now;
    return ready ? [{ player, rivals, since, entry, session }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Those who are playing or have just finished, up to enough that one is new to any seeker. */
async function soonFreeIn(tx: Transaction, id: string): Promise<string[]> {
  const limit = RIVALS_KEPT + 1;
  const [playing, idle] = await Promise.all([
    tx.range(indexOf(id, "playing"), { limit }),
    tx.range(indexOf(id, "idle"), { limit, descending: true }),
  ]);
  const finished = idle.filter(({ score }) => tx.now - score < HOLDS_OUT_FOR);
  return [...playing, ...finished].map(({ member }) => member);
}

async function endOffers(tx: Transaction, id: string, open: boolean): Promise<void> {
  const due = await firstIn(tx, id, "idle", MOST_SEEKERS, open ? tx.now - OFFERED_FOR : undefined);
  for (const entry of due) revise(tx, arenaEntries, withoutOffer(tx, entry));
}

/** Each player's waiting message becomes their copy of the board. */
async function seat(tx: Transaction, arena: Arena, pair: Pair<Seeker>): Promise<void> {
  const standings = await Promise.all(eachSide((side) => standingOf(tx, pair[side].entry)));
  const copies = SIDES.flatMap((side) =>
    pair[side].entry.copies.map((copy) => ({ ...copy, side })),
  );
  const duel = await arenaDuels.start(
    tx,
    arena,
    { standings, gained: null },
    {
      venue: { ...placeOf(arena), installed: true },
      players: eachSide((side) => pair[side].session),
      inherits: { copies },
    },
  );
  for (const side of SIDES) {
    const { entry } = pair[side];
    const rivals = [...entry.rivals, pair[rivalOf(side)].player].slice(-RIVALS_KEPT);
    tx.put(arenaEntries, entry.id, { ...entry, since: null, duel: duel.id, rivals, copies: [] });
  }
}

/** When a quiet arena next needs its matchmaker: to end an offer, or to close. */
async function nextChore(tx: Transaction, arena: Arena): Promise<number> {
  const [longest] = await tx.range(indexOf(arena.id, "idle"), { limit: 1 });
  return Math.min(endsAt(arena), (longest?.score ?? Infinity) + OFFERED_FOR);
}

export const matchmakerAlarm = alarm(matchmakers, async (tx, matchmaker, id) => {
  const arena = await tx.get(arenas, id);
  const open = arena !== undefined && isOpen(arena, tx.now);
  const [seekers, playing] = await Promise.all([
    seekersIn(tx, id, open),
    countOf(tx, id, "playing"),
    endOffers(tx, id, open),
  ]);
  tx.put(matchmakers, id, { ...matchmaker, at: tx.now + BEAT });
  if (!arena || arena.ended) {
    // It stays until everyone who was looking or idle has been told.
    const untold = await Promise.all([countOf(tx, id, "looking"), countOf(tx, id, "idle")]);
    if (Math.max(...untold) <= MOST_SEEKERS) tx.put(matchmakers, id, undefined);
    return;
  }
  if (!open && playing === 0) return finish(tx, arena);

  const pairs = seekers.length > 1 ? pairUp(seekers, await soonFreeIn(tx, id), tx.now) : [];
  await Promise.all(pairs.map((pair) => seat(tx, arena, pair)));
  if (tx.now < matchmaker.drawnAt + REDRAW_EVERY) return;
  const table = await tableNow(tx, arena, playing);
  if (!isDeepStrictEqual(table, arena.table)) {
    revise(tx, arenas, { ...arena, table });
    return tx.put(matchmakers, id, { ...matchmaker, at: tx.now + BEAT, drawnAt: tx.now });
  }
  const quiet = playing === 0 && (await countOf(tx, id, "looking")) === 0;
  // It says so a beat before it sleeps. Any Play next then either shows in the index, or sees that and wakes it.
  if (quiet !== arena.quiet) tx.put(arenas, id, { ...arena, quiet });
  else if (quiet) tx.put(matchmakers, id, { ...matchmaker, at: await nextChore(tx, arena) });
});
