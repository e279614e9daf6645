import { recordsOf } from "../../db/owned.ts";
import type { Feature } from "../../discord/feature.ts";
import { invitations } from "../challenges/hooks.ts";
import { noticeboardButtons } from "../noticeboard/hooks.ts";
import { erasing, exporting } from "../players/hooks.ts";
import { invite } from "./invite.ts";
import { lapseAlarm } from "./lapse.ts";
import { subscriptions } from "./subscription.ts";
import { onPingMe, pingMeAction, pingSwitch } from "./switch.ts";

export const feature: Feature = {
  tables: [subscriptions],
  alarms: [lapseAlarm],
  buttons: [onPingMe],
  adds: [
    invitations.add(invite),
    noticeboardButtons.add((t, { pings }) => (pings ? pingSwitch(t, pingMeAction, false) : null)),
    erasing.add({ table: subscriptions }),
    exporting.add(async (tx, { player }) => ({
      pingMe: (await recordsOf(tx, subscriptions, player)).map((each) => ({
        server: each.guildId,
        lastPinged: each.pingedAt === 0 ? null : new Date(each.pingedAt).toISOString(),
        lastActive: new Date(each.activeAt).toISOString(),
      })),
    })),
  ],
};
