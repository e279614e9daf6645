import type { Feature } from "../../discord/feature.ts";
import { careerOf } from "../matches/career.ts";
import { boardExtras, matchEnded, recordLines, resignWarnings } from "../matches/hooks.ts";
import { erasing, exporting, onBarred } from "../players/hooks.ts";
import { moreSettings } from "../servers/settings.ts";
import { pairingEnded, tournamentAlarm } from "./advance.ts";
import { calledOffPost, championPost, pairingCall, withdrawnCall } from "./announcements.ts";
import { organisersSetting, tournamentCommand } from "./command.ts";
import { bracketScreen, pairingExtra } from "./embed.ts";
import { TOURNAMENT_BUTTONS } from "./handlers.ts";
import { leave, runningTournament } from "./lobby.ts";
import { exportTournaments, forgetEntrant } from "./personal-data.ts";
import { texts } from "./texts/index.ts";
import { tournaments } from "./tournament.ts";

export const feature: Feature = {
  tables: [tournaments],
  alarms: [tournamentAlarm],
  screens: [bracketScreen],
  jobs: [pairingCall, championPost, calledOffPost, withdrawnCall],
  commands: () => [tournamentCommand],
  buttons: TOURNAMENT_BUTTONS,
  adds: [
    matchEnded.add(pairingEnded),
    boardExtras.add(pairingExtra),
    resignWarnings.add((t, { kind }) => (kind === "pairing" ? texts(t).askResign : null)),
    onBarred.add(async (tx, { player }, guildId) => {
      const tournament = await runningTournament(tx, guildId);
      if (tournament) await leave(tx, tournament, player);
    }),
    recordLines.add(async ({ tx, t }, { player }) => {
      const { titles } = await careerOf(tx, player);
      return titles > 0 ? [`🏆 ${texts(t).titles(titles)}`] : [];
    }),
    moreSettings.add(organisersSetting),
    exporting.add(exportTournaments),
    erasing.add({ table: tournaments, forget: forgetEntrant }),
  ],
};
