import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import type { Refusal } from "../../discord/refusal.ts";
import { dayAt, endOfDay, PUZZLE_VERSION, puzzleFor } from "../../game/daily/calendar.ts";
import { isFinished, isSolved, type Puzzle, puzzleThrow } from "../../game/daily/rule.ts";
import { readRounds, writeRound } from "../../game/match/rounds.ts";
import type { Move } from "../../game/rules/move.ts";
import { isUnlisted } from "../players/listing.ts";
import type { Session } from "../players/session.ts";
import { homeOf } from "../servers/server.ts";
import {
  type Attempt,
  attempted,
  attemptId,
  attempts,
  closesAt,
  puzzles,
  solverOf,
  solvers,
} from "./records.ts";
import { refuse } from "./texts/index.ts";

/** More servers than anyone plays in, and a bound on the record. */
const MOST_SERVERS = 25;

export async function puzzleOf(tx: Transaction, { version, day }: Attempt): Promise<Puzzle> {
  return puzzleFor(version, await hashOf(tx, "daily"), day);
}

/** Undefined once it has closed. */
export async function openAttempt(tx: Transaction, day: number, player: string) {
  return tx.now < closesAt(day) ? tx.get(attempts, attemptId(day, player)) : undefined;
}

const markOf = async (tx: Transaction, day: number, userId: string) =>
  `${day}:${await hashOf(tx, userId)}`;

/** Why a day's board takes no more throws. It points to today's puzzle only if that is another. */
export async function whyClosed(tx: Transaction, day: number, userId: string): Promise<Refusal> {
  const had = day === dayAt(tx.now) && (await tx.get(attempted, await markOf(tx, day, userId)));
  return had ? refuse("attempted", endOfDay(day)) : refuse("closed");
}

/** Enters the attempt in the standings of the server where the player now is. */
export async function listHere(
  tx: Transaction,
  visit: Visit,
  session: Session,
  attempt: Attempt,
): Promise<Attempt> {
  const [guildId, { listed }] = [homeOf(visit), attempt];
  if (guildId === null || guildId in listed || Object.keys(listed).length >= MOST_SERVERS)
    return attempt;
  const entered = {
    ...attempt,
    listed: { ...listed, [guildId]: !(await isUnlisted(tx, guildId, session.userId)) },
  };
  tx.put(attempts, attempt.id, entered);
  return entered;
}

export async function relistToday(tx: Transaction, session: Session): Promise<void> {
  const attempt = await openAttempt(tx, dayAt(tx.now), session.player);
  if (!attempt) return;
  const listed = { ...attempt.listed };
  for (const guildId of Object.keys(listed))
    listed[guildId] = !(await isUnlisted(tx, guildId, session.userId));
  tx.put(attempts, attempt.id, { ...attempt, listed });
}

/** Last night's attempt while it is under way, else today's, which is begun if need be. */
export async function currentAttempt(
  tx: Transaction,
  { player, userId }: Session,
): Promise<Attempt | Refusal> {
  const day = dayAt(tx.now);
  const lastNight = await openAttempt(tx, day - 1, player);
  // An untouched one closes now: finished after today's, it would set the streak back a day.
  if (lastNight?.rounds === "") tx.put(attempts, lastNight.id, undefined);
  else if (lastNight && !isFinished(readRounds(lastNight.rounds))) return lastNight;
  const begun = await openAttempt(tx, day, player);
  if (begun) return begun;

  const mark = await markOf(tx, day, userId);
  if (await tx.get(attempted, mark)) return refuse("attempted", endOfDay(day));
  tx.put(attempted, mark, { day });
  const puzzle = (await tx.get(puzzles, String(day))) ?? { day, version: PUZZLE_VERSION };
  tx.put(puzzles, String(day), puzzle);
  const solver = await solverOf(tx, player);
  tx.put(solvers, player, { ...solver, played: solver.played + 1 });

  const attempt = {
    ...puzzle,
    id: attemptId(day, player),
    player,
    rounds: "",
    listed: {},
    streak: 0,
    ...NOT_SHOWN,
  };
  tx.put(attempts, attempt.id, attempt);
  return attempt;
}

export async function throwInPuzzle(
  tx: Transaction,
  attempt: Attempt,
  move: Move,
): Promise<Attempt> {
  const theirs = puzzleThrow(await puzzleOf(tx, attempt), readRounds(attempt.rounds));
  const rounds = attempt.rounds + writeRound([move, theirs]);
  const history = readRounds(rounds);
  if (!isFinished(history)) return revise(tx, attempts, { ...attempt, rounds });

  const { day, player } = attempt;
  const solver = await solverOf(tx, player);
  const { streak, solved } = solver;
  const won = isSolved(history);
  const current = won ? 1 + (streak.lastDay === day - 1 ? streak.current : 0) : 0;
  tx.put(solvers, player, {
    ...solver,
    solved: won ? { ...solved, [history.length]: (solved[history.length] ?? 0) + 1 } : solved,
    streak: { current, best: Math.max(current, streak.best), lastDay: day },
  });
  return revise(tx, attempts, { ...attempt, rounds, streak: current });
}
