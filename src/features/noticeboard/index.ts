import { watchers } from "../../db/watchers.ts";
import type { Feature } from "../../discord/feature.ts";
import { restoring } from "../../discord/waits/restore.ts";
import { advertising } from "../challenges/hooks.ts";
import { listingChanged } from "../players/hooks.ts";
import { sessions } from "../players/session.ts";
import { serverReturned } from "../servers/hooks.ts";
import { homeOf, servers } from "../servers/server.ts";
import { moreSettings } from "../servers/settings.ts";
import { setupSteps } from "../setup/step.ts";
import { watchEvents } from "./events.ts";
import { relistLooking, watchChallenges } from "./looking.ts";
import { noticeboardSetting, retry } from "./manage.ts";
import { type Noticeboard, noticeboardChannel, noticeboards } from "./noticeboard.ts";
import { refresh, refreshAlarm } from "./refresh.ts";
import { noticeboardStep } from "./setup-step.ts";
import { watchStandings } from "./top-ten.ts";
import { watch } from "./watch.ts";

export const feature: Feature = {
  tables: [noticeboards],
  alarms: [refreshAlarm],
  jobs: [refresh],
  adds: [
    advertising.add(
      async ({ tx, interaction }) =>
        (await noticeboardChannel(tx, homeOf(interaction))) === interaction.channelId,
    ),
    moreSettings.add(noticeboardSetting),
    setupSteps.add(noticeboardStep),
    serverReturned.add(retry),
    restoring.add({
      table: noticeboards,
      settle: (tx, { guildId }: Noticeboard) => retry(tx, guildId),
    }),
    watchers.add(watchStandings),
    watchers.add(watchChallenges),
    listingChanged.add(relistLooking),
    watchers.add(watchEvents),
    watchers.add(watch(sessions, ({ nicknames }) => nicknames)),
    watchers.add(
      watch(servers, ({ season, channel, pings, language, locale, timezone }) => [
        season,
        channel,
        pings,
        language ?? locale,
        timezone,
      ]),
    ),
  ],
};
