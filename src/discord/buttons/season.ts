import { endSeason } from "../../club/moderation.ts";
import { isRefusal } from "../../club/refusal.ts";
import type { Fields } from "../button-id.ts";
import { asManager } from "../guards.ts";
import { inPlace } from "../reply.ts";

export const onEndSeason = asManager<Fields<"end-season">>(
  async ({ tx, t }, guildId, { season }) => {
    const next = await endSeason(tx, guildId, season);
    return isRefusal(next) ? next : inPlace({ content: t.admin.seasonStarted(next) });
  },
);
