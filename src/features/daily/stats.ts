import { recordsOf } from "../../db/owned.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Context } from "../../discord/reply.ts";
import { columnsOf } from "../../discord/text.ts";
import { dayAt } from "../../game/daily/calendar.ts";
import { MOST_ROUNDS } from "../../game/daily/rule.ts";
import { readRounds } from "../../game/match/rounds.ts";
import { namesByPlayer } from "../players/names.ts";
import { type Session, sessions } from "../players/session.ts";
import { MEDALS, NAME_IN_A_ROW, tableLines } from "../standings/embed.ts";
import type { OtherRanking } from "../standings/hooks.ts";
import { pageOf } from "../standings/standings-view.ts";
import { attempts, closesAt, dailyIndex, solverOf } from "./records.ts";
import { texts } from "./texts/index.ts";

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
  const words = texts(t);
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

  // A streak lives until the next day's puzzle has closed.
  const current = tx.now < closesAt(streak.lastDay + 1) ? streak.current : 0;
  const lines = [
    words.record(within(0, MOST_ROUNDS), begun),
    words.streaks(current, streak.best),
    `-# ${words.distribution}`,
    ...chart,
  ];
  return { name: `🧩 ${words.name}`, value: lines.join("\n") };
}

export const dailyRanking: OtherRanking = {
  name: "daily",
  label: (t) => texts(t).name,
  async render({ tx, interaction }, t, guildId, wanted) {
    const [words, day] = [texts(t), dayAt(tx.now)];
    const index = dailyIndex(guildId, day);
    const { page, pages, entries } = await pageOf(tx, index, wanted);
    const viewer = (await tx.get(sessions, interaction.person.id))?.player;
    const players = entries.map(({ member }) => member);
    const nameOf = await namesByPlayer(tx, t, players, guildId, NAME_IN_A_ROW);
    const rows = await Promise.all(
      entries.map(async ({ member, score }) => {
        const row = { name: nameOf(member), own: member === viewer };
        if (score === 0) return { ...row, figures: ["-", "X"], medal: undefined };
        const above = await tx.countAbove(index, score);
        const figures = [above + 1, MOST_ROUNDS + 1 - score].map(String);
        return { ...row, figures, medal: MEDALS[above] };
      }),
    );
    const description = rows.length > 0 ? tableLines([words.rounds], rows).join("\n") : words.empty;
    return { title: words.title(day), description, legend: words.rankingLegend, page, pages };
  },
};

export async function exportDaily(tx: Transaction, { player }: Session): Promise<object> {
  const recent = (await recordsOf(tx, attempts, player)).map(({ day, rounds, listed }) => ({
    puzzle: day,
    servers: Object.keys(listed),
    yourThrows: readRounds(rounds)
      .map(([own]) => own[0])
      .join(""),
    theirThrows: readRounds(rounds)
      .map(([, theirs]) => theirs[0])
      .join(""),
  }));
  return { daily: { ...(await solverOf(tx, player)), attempts: recent } };
}
