import { rankedLines } from "../standings/embed.ts";
import { currentLadder } from "../standings/ladder.ts";
import { standings } from "../standings/standing.ts";
import { viewStandings } from "../standings/standings-view.ts";
import type { Section } from "./hooks.ts";
import { watch } from "./watch.ts";

export const topTen: Section = async (tx, t, guildId) => {
  const { season, rows } = await viewStandings(
    tx,
    await currentLadder(tx, guildId),
    "duels",
    1,
    null,
  );
  const table = rows.length > 0 ? rankedLines(t, "duels", rows) : [t.noticeboard.unrated];
  return { lines: [`🏅 **${t.noticeboard.topTen({ season })}**`, ...table] };
};

export const watchStandings = watch(standings, ({ hidden, duels }) => (hidden ? null : duels));
