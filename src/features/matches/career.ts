import { z } from "zod";
import { formatSchema, pairOf, tallySchema } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import { type Table, upgrade } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { chosenRounds, counts, type Result } from "../../game/match/match.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { LEVELS } from "../../game/opponents/levels.ts";
import { NO_RESULTS, outcomeFor, type Tally, tallied } from "../../game/ratings/tally.ts";
import { MOVES, type Pair, SIDES, type Side } from "../../game/rules/move.ts";
import { outOfDuel, saveSession, sessionOf } from "../players/session.ts";
import { type DuelRecord, type MatchRecord, matches, type SoloRecord } from "./match.ts";

const careerSchema = z.object({
  duels: tallySchema,
  solo: z.partialRecord(z.enum(LEVELS), tallySchema),
  titles: z.int(),
  /** Wins in a row, duels and solo matches alike. */
  streak: z.object({ current: z.int(), best: z.int() }),
  throws: z.record(z.enum(MOVES), z.int()),
  /** Match ids, newest first. */
  recent: z.array(z.string()),
  /** The terms on which their last match against the computer ended, even if it did not count. */
  lastSolo: z.object({ format: formatSchema, level: z.enum(LEVELS) }).nullable(),
});

export type Career = Readonly<z.infer<typeof careerSchema>>;

const NO_CAREER: Career = {
  duels: NO_RESULTS,
  solo: {},
  titles: 0,
  streak: { current: 0, best: 0 },
  throws: { rock: 0, paper: 0, scissors: 0 },
  recent: [],
  lastSolo: null,
};

export const soloTermsOf = ({ format, computer }: SoloRecord) => ({
  format,
  level: computer.level,
});

/** By player key. Totals are counters, so they outlast the matches. */
export const careers: Table<Career> = {
  name: "career",
  schema: careerSchema,
  entries: (_, player) => [ownerEntry(player, "career", player)],
  upgrades: [upgrade(z.looseObject({}), (career) => ({ ...career, lastSolo: null }))],
  async migrate(tx, career, player) {
    if (Object.keys(career.solo).length === 0) return;
    const recent = await Promise.all(career.recent.map((id) => tx.get(matches, id)));
    const last = recent.find((match) => match?.kind === "solo");
    if (last) tx.put(careers, player, { ...career, lastSolo: soloTermsOf(last) });
  },
};

export async function careerOf(tx: Transaction, player: string): Promise<Career> {
  return (await tx.get(careers, player)) ?? NO_CAREER;
}

const rivalrySchema = z.object({
  players: pairOf(z.string()),
  /** The first player's results. */
  tally: tallySchema,
});

type Rivalry = Readonly<z.infer<typeof rivalrySchema>>;

export function tallyFor(player: string, { players, tally }: Rivalry): Tally {
  return players[0] === player ? tally : { win: tally.loss, loss: tally.win, draw: tally.draw };
}

export const rivalries: Table<Rivalry> = {
  name: "rivalry",
  schema: rivalrySchema,
  entries: ({ players }, id) => players.map((player) => ownerEntry(player, "rivalry", id)),
};

const RECENT_MATCHES = 10;

/** Frees the players, and enters the result in their careers. */
export async function recordResult(tx: Transaction, match: MatchRecord, result: Result) {
  for (const side of SIDES) {
    const session = await sessionOf(tx, match.players[side]);
    if (!session) continue;
    // They may have moved on, while this one was damaged.
    if (session.solo === match.id) saveSession(tx, { ...session, solo: null });
    if (session.duel === match.id) saveSession(tx, outOfDuel(session, match.id, tx.now));
    if (counts(result)) await addToCareer(tx, session.player, match, side, result);
    if (match.kind === "solo") {
      const career = await careerOf(tx, session.player);
      tx.put(careers, session.player, { ...career, lastSolo: soloTermsOf(match) });
    }
  }
  if (match.kind !== "solo" && match.series)
    tx.put(rivalries, rivalryId(match.players), { players: match.players, tally: match.series });
}

/** Null for a result that does not count. */
export async function seriesAfter(tx: Transaction, { players }: DuelRecord, result: Result) {
  return counts(result)
    ? tallied(await headToHead(tx, players), outcomeFor(0, result.winner))
    : null;
}

async function addToCareer(
  tx: Transaction,
  player: string,
  match: MatchRecord,
  side: Side,
  result: Result,
): Promise<void> {
  const career = await careerOf(tx, player);
  const outcome = outcomeFor(side, result.winner);
  const level = match.kind === "solo" && match.computer.level;
  const current = outcome === "win" ? career.streak.current + 1 : 0;
  const throws = { ...career.throws };
  for (const round of readRounds(chosenRounds(match))) throws[round[side]] += 1;

  tx.put(careers, player, {
    ...career,
    duels: level ? career.duels : tallied(career.duels, outcome),
    solo: level
      ? { ...career.solo, [level]: tallied(career.solo[level] ?? NO_RESULTS, outcome) }
      : career.solo,
    streak: { current, best: Math.max(current, career.streak.best) },
    throws,
    recent: [match.id, ...career.recent].slice(0, RECENT_MATCHES),
  });
}

const rivalryId = (players: Pair<string>) => players.toSorted().join(":");

/** The first player's results against the second. */
export async function headToHead(tx: Transaction, players: Pair<string>): Promise<Tally> {
  const rivalry = await tx.get(rivalries, rivalryId(players));
  return rivalry ? tallyFor(players[0], rivalry) : NO_RESULTS;
}
