import type { SetupStep } from "../setup/step.ts";
import { currentLadder } from "../standings/ladder.ts";
import { rankingIndex } from "../standings/standing.ts";
import { chosenSeasons } from "./chosen.ts";
import { noteManagersChannel, scheduleOf } from "./schedule.ts";

export const seasonsStep: SetupStep = {
  name: "seasons",
  place: 3,
  label: (t) => t.setup.seasons.label,
  about: (t) => t.setup.seasons.about,
  async current({ tx, t }, guildId) {
    const { seasons } = await chosenSeasons.of(tx, guildId);
    if (seasons === "manual") return null;
    return t.seasons.settings.seasons({ length: t.seasons.lengths[seasons] });
  },
  async startsUnticked(tx, guildId) {
    const listed = await tx.countAbove(rankingIndex(await currentLadder(tx, guildId), "duels"), -1);
    // The channel tells of rated players who hide, and of a manager who chose to end seasons by hand.
    return listed > 0 || (await scheduleOf(tx, guildId)).lastChannel !== null;
  },
  async run(ctx, guildId) {
    await chosenSeasons.amend(ctx.tx, guildId, { seasons: "monthly" });
    await noteManagersChannel(ctx, guildId);
  },
};
