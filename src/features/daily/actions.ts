import { recordsOf } from "../../db/owned.ts";
import { hashOf } from "../../db/secret.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Visit } from "../../discord/interaction.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { NOT_SHOWN } from "../../discord/messages/message-ref.ts";
import { type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context } from "../../discord/reply.ts";
import { PUZZLE_VERSION, puzzleFor } from "../../game/daily/calendar.ts";
import { isFinished, isSolved, type Puzzle, puzzleThrow } from "../../game/daily/rule.ts";
import { runTo, streakAfter } from "../../game/daily/streak.ts";
import { readRounds, writeRound } from "../../game/match/rounds.ts";
import type { Move } from "../../game/rules/move.ts";
import { fromNow } from "../../i18n/markup.ts";
import { isUnlisted } from "../players/listing.ts";
import type { Session } from "../players/session.ts";
import { homeOf } from "../servers/server.ts";
import {
  type Attempt,
  amendCircle,
  attempted,
  attemptId,
  attempts,
  circleOf,
  closesAt,
  puzzles,
  solverOf,
  solvers,
} from "./records.ts";
import type { Today } from "./today.ts";

/** More servers than anyone plays in, and a bound on the record. */
const MOST_SERVERS = 25;

export async function puzzleOf(tx: Transaction, { version, day }: Attempt): Promise<Puzzle> {
  return puzzleFor(version, await hashOf(tx, "daily"), day);
}

/** Undefined once it has closed. It stays open for as long as it is today's where the player now is. */
export async function openAttempt(tx: Transaction, day: number, player: string, today: Today) {
  const attempt = await tx.get(attempts, attemptId(day, player));
  if (attempt && day === today.day && attempt.endsAt < today.endsAt)
    return revise(tx, attempts, { ...attempt, endsAt: today.endsAt });
  return attempt && tx.now < closesAt(attempt) ? attempt : undefined;
}

const markOf = async (tx: Transaction, day: number, userId: string) =>
  `${day}:${await hashOf(tx, userId)}`;

/** Why a day's board takes no more throws. It points to today's puzzle only if that is another. */
export async function whyClosed({ tx, interaction }: Context, day: number, today: Today) {
  const mark = await markOf(tx, day, interaction.person.id);
  const had = day === today.day && (await tx.get(attempted, mark));
  return had
    ? refuse("daily", "attempted", { when: fromNow(today.endsAt) })
    : refuse("daily", "closed");
}

/** No puzzle older than this is still being solved. */
const OPEN_DAYS = 3;

/** Adds a solved puzzle to the run of each server that lists it. */
async function noteSolved(tx: Transaction, { day, rounds, listed }: Attempt): Promise<void> {
  if (!isSolved(readRounds(rounds))) return;
  for (const guildId of Object.keys(listed).filter((each) => listed[each])) {
    const { solvedOn } = await circleOf(tx, guildId);
    if (solvedOn.includes(day)) continue;
    const gap = day - OPEN_DAYS - runTo(solvedOn, day - OPEN_DAYS);
    await amendCircle(tx, guildId, { solvedOn: [...solvedOn.filter((each) => each > gap), day] });
  }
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
  await noteSolved(tx, entered);
  return entered;
}

export async function relist(tx: Transaction, session: Session): Promise<void> {
  for (const attempt of await recordsOf(tx, attempts, session.player)) {
    const listed = { ...attempt.listed };
    for (const guildId of Object.keys(listed))
      listed[guildId] = !(await isUnlisted(tx, guildId, session.userId));
    tx.put(attempts, attempt.id, { ...attempt, listed });
    await noteSolved(tx, { ...attempt, listed });
  }
}

const isUnderWay = ({ rounds }: Attempt) => rounds !== "" && !isFinished(readRounds(rounds));

/** Last night's attempt while it is under way, else today's, which is begun if need be. */
export async function currentAttempt(
  tx: Transaction,
  { player, userId }: Session,
  today: Today,
): Promise<Attempt | Refusal> {
  const { day, endsAt, zone } = today;
  const solver = await solverOf(tx, player);
  if (solver.zone !== zone) tx.put(solvers, player, { ...solver, zone });
  const lastNight = await openAttempt(tx, day - 1, player, today);
  if (lastNight && tx.now >= lastNight.endsAt && isUnderWay(lastNight)) return lastNight;
  const begun = await openAttempt(tx, day, player, today);
  if (begun) return begun;

  const mark = await markOf(tx, day, userId);
  if (day <= (solver.spentTo ?? 0) || (await tx.get(attempted, mark)))
    return refuse("daily", "attempted", { when: fromNow(endsAt) });
  tx.put(attempted, mark, { day });
  const puzzle = (await tx.get(puzzles, String(day))) ?? { day, version: PUZZLE_VERSION };
  tx.put(puzzles, String(day), puzzle);
  tx.put(solvers, player, { ...solver, zone, played: solver.played + 1 });

  const attempt = {
    ...puzzle,
    id: attemptId(day, player),
    endsAt,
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
  const [{ solved }, won] = [solver, isSolved(history)];
  const streak = streakAfter(solver.streak, day, won, tx.now);
  tx.put(solvers, player, {
    ...solver,
    solved: won ? { ...solved, [history.length]: (solved[history.length] ?? 0) + 1 } : solved,
    streak,
  });
  await noteSolved(tx, { ...attempt, rounds });
  return revise(tx, attempts, { ...attempt, rounds, streak: streak.current });
}
