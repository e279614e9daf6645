import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Context } from "../../discord/reply.ts";
import { columnsOf } from "../../discord/text.ts";
import { MOST_ROUNDS } from "../../game/daily/rule.ts";
import { isAlive } from "../../game/daily/streak.ts";
import type { Session } from "../players/session.ts";
import { exportThrows } from "../players/throws.ts";
import { attempts, solverOf } from "./records.ts";
import { playersToday } from "./today.ts";

/** Each band of the distribution, by its first and last number of rounds. */
const BANDS = [
  [5, 9],
  [10, 14],
  [15, 19],
  [20, MOST_ROUNDS],
] as const;
const BAR_LENGTH = 10;

export async function dailyField({ tx, t }: Context, { player }: Session) {
  const { played: begun, solved, streak } = await solverOf(tx, player);
  if (begun === 0) return null;
  const words = t.daily;
  const within = (from: number, to: number) =>
    Object.entries(solved).reduce(
      (sum, [rounds, count]) => sum + (Number(rounds) >= from && Number(rounds) <= to ? count : 0),
      0,
    );
  const counts = BANDS.map(([from, to]) => within(from, to));
  const most = Math.max(1, ...counts);
  const bar = (count: number) =>
    "█".repeat(Math.ceil((count / most) * BAR_LENGTH)).padEnd(BAR_LENGTH);
  const chart = columnsOf(
    BANDS.map((band, at) => [band.join("-"), bar(counts[at] ?? 0), String(counts[at])]),
  );

  const { day } = await playersToday(tx, player);
  const current = isAlive(streak, day, tx.now) ? streak.current : 0;
  const lines = [
    words.record({ solved: within(0, MOST_ROUNDS), begun }),
    words.streaks({ current, best: streak.best }),
    `-# ${words.distribution}`,
    ...chart,
  ];
  return { name: `🧩 ${words.name}`, value: lines.join("\n") };
}

export async function exportDaily(tx: Transaction, { player }: Session): Promise<object> {
  const recent = (await recordsOf(tx, attempts, player)).map(({ day, rounds, listed }) => ({
    puzzle: day,
    servers: Object.keys(listed),
    ...exportThrows(rounds),
  }));
  return { daily: { ...(await solverOf(tx, player)), attempts: recent } };
}
