import { endSeason } from "../../features/moderation/actions.ts";
import { asManager } from "../../features/servers/guards.ts";
import type { Fields } from "../button-id.ts";
import { isRefusal } from "../refusal.ts";
import { inPlace } from "../reply.ts";

export const onEndSeason = asManager<Fields<"end-season">>(
  async ({ tx, t }, guildId, { season }) => {
    const next = await endSeason(tx, guildId, season);
    return isRefusal(next) ? next : inPlace({ content: t.admin.seasonStarted(next) });
  },
);
