import { SUGGESTION_LENGTH, suggestedText } from "../../discord/commands/options.ts";
import type { Context, Suggestion } from "../../discord/reply.ts";
import { asText, clip } from "../../discord/text.ts";
import type { Catalogue } from "../../i18n/languages.ts";
import { amendServer } from "../servers/server.ts";
import type { Setting } from "../servers/settings.ts";
import { localTime } from "./local-time.ts";
import { PLACES } from "./places.ts";
import { refuse, texts } from "./texts/index.ts";
import { DEFAULT_ZONE, findZone, searchZones } from "./zones.ts";

const placesFor = ({ code }: Catalogue) => [PLACES[code], PLACES.en];

async function suggestZones({ t }: Context, typed: string): Promise<Suggestion[]> {
  const zones = searchZones(typed, placesFor(t));
  if (zones.length > 0) return zones.map((zone) => ({ name: zone, value: zone }));
  const value = [...typed].slice(0, SUGGESTION_LENGTH).join("");
  return [{ name: `⚠ ${texts(t).setting.noMatch}`, value }];
}

export const timezoneSetting: Setting<string> = {
  async lines({ t, tx }, { timezone }) {
    return [`🕗 ${texts(t).setting.line(timezone, localTime(t, tx.now, timezone))}`];
  },
  option: {
    name: "timezone",
    kind: suggestedText(suggestZones),
    about: (t) => texts(t).setting.about,
    async set({ t, tx }, guildId, typed) {
      const timezone = findZone(typed, placesFor(t));
      const [example = DEFAULT_ZONE] = Object.keys(PLACES[t.code]);
      if (!timezone) return refuse("unknown-zone", asText(clip(typed, 40)), example);
      await amendServer(tx, guildId, { timezone });
      return null;
    },
    clear: (tx, guildId) => amendServer(tx, guildId, { timezone: DEFAULT_ZONE }),
  },
};
