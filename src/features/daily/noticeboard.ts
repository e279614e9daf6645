import { isSolved } from "../../game/daily/rule.ts";
import { readRounds } from "../../game/match/rounds.ts";
import type { Section } from "../noticeboard/hooks.ts";
import { watch } from "../noticeboard/watch.ts";
import { dailyAction } from "./embed.ts";
import { attempts, dailyIndex } from "./records.ts";
import { serversToday } from "./today.ts";

/** It has no puzzle's number, so a server where nobody plays is never edited. */
export const solvedToday: Section = async (tx, t, guildId) => {
  const { day, endsAt } = await serversToday(tx, guildId);
  const count = await tx.countAbove(dailyIndex(guildId, day), 0);
  const line = count > 0 ? t.noticeboard.solved({ count }) : t.noticeboard.unsolved;
  return {
    lines: [`🧩 ${line}`],
    until: endsAt,
    button: dailyAction.button(t.noticeboard.daily, {}),
  };
};

export const watchAttempts = watch(attempts, ({ rounds, listed }) =>
  isSolved(readRounds(rounds)) ? listed : null,
);
