import { revise } from "../../discord/messages/jobs.ts";
import { refuse } from "../../discord/refusal.ts";
import { LEAGUE_SIZE } from "../../game/league/boxes.ts";
import { FORMAT_NAMES, FORMATS, hasSets } from "../../game/rules/format.ts";
import type { Style } from "../tournaments/style.ts";
import { endingLines, label, leagueScreen } from "./embed.ts";
import { admit, onLateJoin, onLateLeave, withdraw } from "./entrants.ts";
import { type League, leagues } from "./league.ts";
import { describe, without } from "./personal-data.ts";
import { begin, nextWeek, UNCUT } from "./start.ts";
import { LOOK_EVERY, leagueThread } from "./thread.ts";
import { releaseFixtures } from "./week.ts";

export const leagueStyle: Style<League> = {
  name: "league",
  screen: leagueScreen,
  label,
  unfit(format) {
    const fitting = FORMAT_NAMES.filter((each) => !hasSets(FORMATS[each]));
    if (fitting.includes(format)) return null;
    const names = fitting.map((each) => `\`${each}\``).join(", ");
    return refuse("league", "too-long", { format, fitting: names });
  },
  open: (lobby, { botCanThread: mayThread }) => ({ ...lobby, ...UNCUT, last: [], mayThread }),
  reopen: nextWeek,
  save: (tx, league) => revise(tx, leagues, league),
  admit: (league, player, { botCanThread: mayThread }) =>
    admit(league.begun ? league : { ...league, mayThread }, player),
  async start(tx, lobby) {
    if (lobby.series) return refuse("league", "starts-itself");
    if (lobby.entrants.length < LEAGUE_SIZE.min)
      return refuse("league", "too-few-players", { least: LEAGUE_SIZE.min });
    await begin(tx, lobby);
    return null;
  },
  onLateJoin,
  onLateLeave,
  withdraw,
  async moved(tx, before, { botCanThread: mayThread }) {
    const league = { ...before, mayThread, lookAt: tx.now + LOOK_EVERY };
    if (!mayThread) return leagueThread.playIn(tx, league, null);
    tx.put(leagues, league.id, league);
    return leagueThread.open(tx, league);
  },
  closed: releaseFixtures,
  endingLines,
  describe,
  without,
};
