import type { Transaction } from "../../db/transaction.ts";
import type { Feature } from "../../discord/feature.ts";
import { revise } from "../../discord/messages/jobs.ts";
import { restoring } from "../../discord/waits/restore.ts";
import { boardExtras } from "../matches/hooks.ts";
import { erasing } from "../players/hooks.ts";
import { setupSteps } from "../setup/step.ts";
import { forgetEntrant } from "../tournaments/personal-data.ts";
import { styles } from "../tournaments/style.ts";
import { leagueAlarm } from "./alarm.ts";
import { fixtureDuels } from "./duel.ts";
import { leagueScreen } from "./embed.ts";
import { onConfirmLeave } from "./entrants.ts";
import { type League, leagues } from "./league.ts";
import { fixtureExtra, onMyFixtures } from "./my-fixtures.ts";
import { leagueStep } from "./setup-step.ts";
import { leagueStyle } from "./style.ts";
import { leagueThread } from "./thread.ts";
import { fixtureEnded } from "./week.ts";

/** The week goes on, as its slow duels do. Its table may show results that have been forgotten. */
async function redraw(tx: Transaction, league: League): Promise<void> {
  if (!league.ended) revise(tx, leagues, league);
}

export const feature: Feature = {
  tables: [leagues],
  alarms: [leagueAlarm],
  screens: [leagueScreen],
  jobs: leagueThread.jobs,
  buttons: [onConfirmLeave, onMyFixtures],
  offers: [setupSteps.add(leagueStep)],
  adds: [
    restoring.add({ table: leagues, settle: redraw }),
    styles.add(leagueStyle),
    ...fixtureDuels.decidedBy(fixtureEnded),
    boardExtras.add(fixtureExtra),
    erasing.add({ table: leagues, forget: forgetEntrant }),
  ],
};
