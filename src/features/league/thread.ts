import { ThreadAutoArchiveDuration } from "discord.js";
import { revise } from "../../discord/messages/jobs.ts";
import { awaitsCall } from "../../game/wait.ts";
import { HOUR } from "../../runtime/clock.ts";
import type { DuelRecord } from "../matches/match.ts";
import { moveBoards } from "../tournaments/fixtures.ts";
import { awaitsThread, thread } from "../tournaments/thread.ts";
import { inPlay, venueOf } from "./duel.ts";
import { type League, leagues } from "./league.ts";

/** Well within a turn. */
export const LOOK_EVERY = HOUR;

export const leagueThread = thread<League>({
  table: leagues,
  kinds: { opening: "league-thread", check: "league-thread-check" },
  staysOpen: ThreadAutoArchiveDuration.OneWeek,
  // The alarm gives up, since it can tell a refusal from downtime.
  within: Infinity,
  lookEvery: LOOK_EVERY,
  replaced: true,
  /** One fixture that cannot be delivered must not move the others. */
  async isStalled(tx, league) {
    const duels = await inPlay(tx, league);
    const isStuck = ({ wait }: DuelRecord) =>
      awaitsCall(wait) && tx.now >= (wait.call?.owedAt ?? 0) + LOOK_EVERY;
    return duels.length > 1 && duels.every(isStuck);
  },
  async courtChanged(tx, league) {
    revise(tx, leagues, league);
    if (!awaitsThread(league)) await moveBoards(tx, await inPlay(tx, league), venueOf(league));
  },
});
