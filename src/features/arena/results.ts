import type { Transaction } from "../../db/transaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { fateOf, forfeiter, REST, scored } from "../../game/arena/scoring.ts";
import type { Result } from "../../game/match/match.ts";
import { eachSide, rivalOf, SIDES } from "../../game/rules/move.ts";
import { type DuelRecord, matches } from "../matches/match.ts";
import { noteDuelsChannel } from "../seasons/schedule.ts";
import type { Fixture } from "../tournaments/fixtures.ts";
import { arenas, countsUntil, isOpen } from "./arena.ts";
import { arenaDuels, type Scoring } from "./duel.ts";
import { arenaEntries, entryId, standingOf } from "./entry.ts";
import { withoutOffer } from "./idle.ts";
import { wakeMatchmaker } from "./matchmaker.ts";

export async function enterDuel(
  tx: Transaction,
  { tournament: id, standings }: Fixture<Scoring>,
  match: DuelRecord,
  result: Result,
): Promise<void> {
  const { players, venue } = match;
  await noteDuelsChannel(tx, match, result, venue.channelId);
  const [arena, ...before] = await Promise.all([
    tx.getIfSound(arenas, id),
    ...eachSide((side) => tx.getIfSound(arenaEntries, entryId(id, players[side]))),
  ]);
  const elapsed =
    arena && !arena.ended && tx.now <= countsUntil(arena) ? tx.now - arena.begunAt : null;

  const changes = SIDES.flatMap((side) => {
    const [entry, fate] = [before[side], fateOf(match, result, side)];
    if (!entry) return [];
    const card =
      fate && elapsed !== null
        ? scored(entry.card, fate, players[rivalOf(side)], elapsed)
        : entry.card;
    const restsUntil = forfeiter(result) === side ? tx.now + REST : entry.restsUntil;
    const board = { duel: match.id, side };
    const idle = arena && isOpen(arena, tx.now) ? { since: tx.now, board } : null;
    const after = { ...entry, card, restsUntil, duel: null, idle };
    tx.put(arenaEntries, entry.id, after);
    return [[entry, after] as const];
  });
  if (elapsed === null || !fateOf(match, result, 0)) return;
  const now = await Promise.all(
    eachSide((side) => {
      const [, after] = changes.find(([{ player }]) => player === players[side]) ?? [];
      return after ? standingOf(tx, after, changes) : standings[side];
    }),
  );
  const gained = eachSide((side) => now[side].points - standings[side].points);
  tx.put(matches, match.id, { ...match, event: arenaDuels.event(id, { standings: now, gained }) });
}

/** For a bar or a deletion, which has already ended their duel. */
export async function withdraw(tx: Transaction, arena: string, player: string): Promise<void> {
  const entry = await tx.get(arenaEntries, entryId(arena, player));
  if (!entry) return;
  revise(tx, arenaEntries, { ...withoutOffer(tx, entry), since: null, out: true });
  await wakeMatchmaker(tx, arena);
}
