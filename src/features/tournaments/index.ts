import type { Feature } from "../../discord/feature.ts";
import { careerOf } from "../matches/career.ts";
import { boardExtras, matchEnded, recordLines, resignWarnings } from "../matches/hooks.ts";
import { erasing, exporting, onBarred } from "../players/hooks.ts";
import { prizesOffered } from "../roles/hooks.ts";
import { serverLeft } from "../servers/hooks.ts";
import { moreSettings } from "../servers/settings.ts";
import { close, pairingEnded } from "./advance.ts";
import { calledOffPost, championPost } from "./announcements.ts";
import { organisersSetting, tournamentCommand } from "./command.ts";
import { bracketScreen, pairingExtra } from "./embed.ts";
import { eventsIn } from "./events.ts";
import { TOURNAMENT_BUTTONS } from "./handlers.ts";
import { onBringBack } from "./list.ts";
import { leave } from "./lobby.ts";
import { exportTournaments, forgetEntrant } from "./personal-data.ts";
import { cupWaiting } from "./schedule/alarm.ts";
import { texts } from "./texts/index.ts";
import { threadCheck, threadOpening } from "./thread.ts";
import { tournaments } from "./tournament.ts";

export const feature: Feature = {
  tables: [tournaments],
  waits: [cupWaiting],
  screens: [bracketScreen],
  jobs: [threadOpening, threadCheck, championPost, calledOffPost],
  commands: () => [tournamentCommand],
  buttons: [...TOURNAMENT_BUTTONS, onBringBack],
  adds: [
    matchEnded.add(pairingEnded),
    boardExtras.add(pairingExtra),
    resignWarnings.add((t, { kind }) => (kind === "pairing" ? texts(t).askResign : null)),
    onBarred.add(async (tx, { player }, guildId) => {
      for (const tournament of await eventsIn(tx, guildId)) await leave(tx, tournament, player);
    }),
    serverLeft.add(async (tx, guildId) => {
      for (const cup of await eventsIn(tx, guildId))
        if (cup.series) await close(tx, cup, "cancelled");
    }),
    prizesOffered.add(async (tx, guildId) =>
      (await eventsIn(tx, guildId)).flatMap(({ role }) => role ?? []),
    ),
    recordLines.add(async ({ tx, t }, { player }) => {
      const { titles } = await careerOf(tx, player);
      return titles > 0 ? [`🏆 ${texts(t).titles(titles)}`] : [];
    }),
    moreSettings.add(organisersSetting),
    exporting.add(exportTournaments),
    erasing.add({ table: tournaments, forget: forgetEntrant }),
  ],
};
