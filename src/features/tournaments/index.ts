import type { Feature } from "../../discord/feature.ts";
import { careerOf } from "../matches/career.ts";
import { recordLines } from "../matches/hooks.ts";
import { exporting, onBarred } from "../players/hooks.ts";
import { prizesOffered } from "../roles/hooks.ts";
import { serverLeft } from "../servers/hooks.ts";
import { moreSettings } from "../servers/settings.ts";
import { calledOffPost, championPost, furtherPings, newsCorrection } from "./announcements.ts";
import { close } from "./closing.ts";
import { organisersSetting, tournamentCommand } from "./command.ts";
import { TOURNAMENT_BUTTONS } from "./handlers.ts";
import { onBringBack } from "./list.ts";
import { leave } from "./lobby.ts";
import { exportTournaments } from "./personal-data.ts";
import { eventsIn } from "./slots.ts";
import { styles } from "./style.ts";

export const feature: Feature = {
  jobs: [championPost, calledOffPost, furtherPings, newsCorrection],
  commands: (hooks) => [tournamentCommand(hooks(styles))],
  buttons: [...TOURNAMENT_BUTTONS, onBringBack],
  offers: [moreSettings.add(organisersSetting)],
  adds: [
    onBarred.add(async (tx, { player }, guildId) => {
      for (const tournament of await eventsIn(tx, guildId)) await leave(tx, tournament, player);
    }),
    serverLeft.add(async (tx, guildId) => {
      for (const each of await eventsIn(tx, guildId))
        if (each.series) await close(tx, each, "cancelled");
    }),
    prizesOffered.add(async (tx, guildId) =>
      (await eventsIn(tx, guildId)).flatMap(({ role }) => role ?? []),
    ),
    recordLines.add(async ({ tx, t }, { player }) => {
      const { titles } = await careerOf(tx, player);
      return titles > 0 ? [`🏆 ${t.tournaments.titles({ count: titles })}`] : [];
    }),
    exporting.add(exportTournaments),
  ],
};
