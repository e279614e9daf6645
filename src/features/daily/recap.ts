import { z } from "zod";
import { alarm } from "../../db/alarm.ts";
import type { Transaction } from "../../db/transaction.ts";
import { isLeftOut } from "../../discord/commands/offer.ts";
import { type NamedChannel, textChannel } from "../../discord/commands/options.ts";
import { COLOURS, row, SUCCESS } from "../../discord/controls.ts";
import { announcement } from "../../discord/messages/jobs.ts";
import { paragraphs } from "../../discord/text.ts";
import { runTo } from "../../game/daily/streak.ts";
import { dateAndTime } from "../../i18n/markup.ts";
import { HOUR } from "../../runtime/clock.ts";
import { zoned } from "../calendar/local-time.ts";
import { postingObstacle } from "../roles/look-up.ts";
import { unfitForPosts } from "../servers/channels.ts";
import { serverCatalogue } from "../servers/language.ts";
import { serverOf } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { type SetupStep, unfitAsHome } from "../setup/step.ts";
import { dailyAction } from "./embed.ts";
import { dailyTable } from "./ranking.ts";
import { amendCircle, circleOf, circles, dailyIndex } from "./records.ts";
import { serversToday, todayIn } from "./today.ts";

const MORNING = "09:00";

/** Any later, and it is dropped. */
const FRESH_FOR = HOUR;

function morningAfter(now: number, timeZone: string): number {
  const date = zoned(now, timeZone).toPlainDate();
  const morning = (days: number) =>
    date.add({ days }).toZonedDateTime({ timeZone, plainTime: MORNING }).epochMilliseconds;
  return morning(0) > now ? morning(0) : morning(1);
}

/** The first morning with a puzzle to recap: a change of zone can bring two mornings to one. */
async function scheduleRecap(tx: Transaction, guildId: string, channelId: string): Promise<void> {
  const { timezone } = await serverOf(tx, guildId);
  const { held, recapped } = await circleOf(tx, guildId);
  let at = morningAfter(tx.now, timezone);
  while (todayIn(timezone, at, held).day - 1 <= recapped) at = morningAfter(at, timezone);
  await amendCircle(tx, guildId, { recap: { channelId, at } });
}

/** Follows the zone. One that is already due stands. */
export async function rescheduleRecap(tx: Transaction, guildId: string): Promise<void> {
  const { recap } = await circleOf(tx, guildId);
  if (recap && recap.at > tx.now) await scheduleRecap(tx, guildId, recap.channelId);
}

/** It does not tell the rule, which is still live further west. */
export const recapPost = announcement(
  "recap",
  z.object({ guildId: z.string(), day: z.int(), at: z.number() }),
  async (tx, { guildId, day, at }) => {
    const { recap, solvedOn } = await circleOf(tx, guildId);
    if (!recap || tx.now >= at + FRESH_FOR || isLeftOut(tx, "daily")) return null;
    const t = await serverCatalogue(tx, guildId, "en");
    const { lines, pages } = await dailyTable(tx, t, { guildId, day });
    if (lines.length === 0) return null;
    const [words, run] = [t.daily, runTo(solvedOn, day)];
    const players = await tx.countAbove(dailyIndex(guildId, day), -1);
    const description = paragraphs(
      [
        `### 🧩 ${words.recap.title({ day })}`,
        ...lines,
        pages > 1 && `-# ${words.recap.players({ count: players })}`,
      ],
      [run > 0 && `🔥 ${words.recap.run({ days: run })}`, words.recap.today],
    );
    const embeds = [
      { description, color: COLOURS.court, footer: { text: words.tables.yesterday.legend } },
    ];
    const components = [row(dailyAction.button(words.play, {}, SUCCESS))];
    return { channelId: recap.channelId, message: { embeds, components } };
  },
);

export const recapAlarm = alarm(circles, async (tx, { recap, recapped }, guildId) => {
  if (!recap) return;
  const day = (await serversToday(tx, guildId)).day - 1;
  if (day > recapped && tx.now < recap.at + FRESH_FOR) {
    await amendCircle(tx, guildId, { recapped: day });
    recapPost.owe(tx, recap.channelId, { guildId, day, at: recap.at });
  }
  await scheduleRecap(tx, guildId, recap.channelId);
});

const OPTION = "recap";

export const recapSetting: Setting<NamedChannel> = {
  async lines(ctx, guildId) {
    const [words, { recap }] = [ctx.t.daily.recap, await circleOf(ctx.tx, guildId)];
    if (!recap) return [`🧩 ${words.off}`];
    const obstacle = await postingObstacle(ctx, guildId, recap.channelId, OPTION);
    if (obstacle) return [`⚠️ ${obstacle}`];
    return [
      `🧩 ${words.on({ channelId: recap.channelId, time: MORNING })}`,
      `-# ${words.next({ when: dateAndTime(recap.at) })}`,
    ];
  },
  option: {
    name: OPTION,
    kind: textChannel,
    about: (t) => t.daily.recap.about,
    async set(ctx, guildId, chosen) {
      await scheduleRecap(ctx.tx, guildId, chosen.id);
      return unfitForPosts(ctx, chosen, OPTION);
    },
    clear: (tx, guildId) => amendCircle(tx, guildId, { recap: null }),
  },
};

export const recapStep: SetupStep = {
  name: OPTION,
  place: 2,
  label: (t) => t.setup.recap.label,
  about: (t) => t.setup.recap.about({ time: MORNING }),
  async current(ctx, guildId) {
    const { recap } = await circleOf(ctx.tx, guildId);
    if (!recap) return null;
    const obstacle = await postingObstacle(ctx, guildId, recap.channelId, OPTION);
    const line = ctx.t.daily.recap.on({ channelId: recap.channelId, time: MORNING });
    return paragraphs([line, obstacle && `⚠️ ${obstacle}`]);
  },
  obstacle: unfitAsHome,
  run: ({ tx, interaction }, guildId) => scheduleRecap(tx, guildId, interaction.channelId),
};
