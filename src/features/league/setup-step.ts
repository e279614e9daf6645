import { revise } from "../../discord/messages/jobs.ts";
import { zoned } from "../calendar/local-time.ts";
import { nextWeekly } from "../calendar/recurrence.ts";
import { serverOf } from "../servers/server.ts";
import { type SetupStep, unfitAsHome } from "../setup/step.ts";
import { openLobby } from "../tournaments/lobby.ts";
import { eventsIn, noSlotFor } from "../tournaments/slots.ts";
import { tableOf } from "../tournaments/style.ts";
import { leagueStyle } from "./style.ts";

const MORNING = "09:00";

function nextMonday(now: number, zone: string): number {
  const today = zoned(now, zone);
  const monday = today.subtract({ days: today.dayOfWeek - 1 }).withPlainTime(MORNING);
  return nextWeekly(monday.epochMilliseconds, zone, now);
}

export const leagueStep: SetupStep = {
  name: "league",
  place: 4,
  label: (t) => t.setup.league.label,
  about: (t) => t.setup.league.about({ time: MORNING }),
  async current({ tx, t }, guildId) {
    const events = await eventsIn(tx, guildId);
    const weekly = events.find(({ style, series }) => style === leagueStyle.name && series);
    return weekly ? t.setup.league.on({ channelId: weekly.channelId }) : null;
  },
  obstacle: async (ctx, guildId) =>
    (await unfitAsHome(ctx)) ?? noSlotFor(await eventsIn(ctx.tx, guildId), true),
  async run({ tx, interaction }, guildId) {
    const { timezone: zone } = await serverOf(tx, guildId);
    const lobby = await openLobby(tx, interaction, {
      style: leagueStyle.name,
      guildId,
      format: "game",
      startsAt: nextMonday(tx.now, zone),
      zone,
      repeats: true,
      official: true,
      name: undefined,
      option: undefined,
      role: null,
    });
    // Its screen then posts it.
    revise(tx, tableOf(tx, lobby), lobby);
  },
};
