import type { Transaction } from "../../db/transaction.ts";
import { suggestedText } from "../../discord/commands/options.ts";
import { isRefusal, type Refusal, refuse } from "../../discord/refusal.ts";
import type { Context, Suggestion } from "../../discord/reply.ts";
import { asText, clip } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { Hook } from "../../runtime/hooks.ts";
import { amendServer, serverOf } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { localTime } from "./local-time.ts";
import { placesIn } from "./places.ts";
import { DEFAULT_ZONE, findZone, searchZones } from "./zones.ts";

/** Called while a server still has its old zone. */
export const zoneChanging = new Hook<(tx: Transaction, guildId: string) => Promise<void>>();

export async function changeZone(
  tx: Transaction,
  guildId: string,
  timezone: string,
): Promise<void> {
  for (const listener of tx.hooks(zoneChanging)) await listener(tx, guildId);
  await amendServer(tx, guildId, { timezone });
}

async function suggestZones({ t }: Context, typed: string): Promise<Suggestion[]> {
  const zones = searchZones(t, typed);
  if (zones.length > 0) return zones.map((zone) => ({ name: zone, value: zone }));
  return [{ name: `⚠ ${t.calendar.setting.noMatch}`, value: typed }];
}

export const zoneOption = suggestedText(suggestZones);

/** The zone that a manager typed. */
export function readZone(t: Catalogue, typed: string): string | Refusal {
  const [example = DEFAULT_ZONE] = Object.keys(placesIn(t));
  return (
    findZone(t, typed) ??
    refuse("calendar", "unknown-zone", { typed: asText(clip(typed, 40)), example })
  );
}

export const timezoneSetting: Setting<string> = {
  async lines({ t, tx }, guildId) {
    const { timezone } = await serverOf(tx, guildId);
    return [
      `🕗 ${t.calendar.setting.line({ zone: timezone, time: localTime(t, tx.now, timezone) })}`,
    ];
  },
  option: {
    name: "timezone",
    kind: zoneOption,
    about: (t) => t.calendar.setting.about,
    async set({ t, tx }, guildId, typed) {
      const timezone = readZone(t, typed);
      if (isRefusal(timezone)) return timezone;
      await changeZone(tx, guildId, timezone);
      return null;
    },
    clear: (tx, guildId) => changeZone(tx, guildId, DEFAULT_ZONE),
  },
};
