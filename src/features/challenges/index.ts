import { expiry } from "../../db/alarm.ts";
import type { Feature } from "../../discord/feature.ts";
import { challengers } from "../matches/hooks.ts";
import { beforeErasure, exporting, onRestricted } from "../players/hooks.ts";
import { challengeAlarm, closeForbidden, pendingChallenge, withdrawPending } from "./actions.ts";
import { challenges } from "./challenge.ts";
import { challengeScreen } from "./embed.ts";
import {
  offerRematch,
  onAccept,
  onDecline,
  onOpen,
  onWithdraw,
  openCommand,
  postChallenge,
} from "./handlers.ts";
import { pauses } from "./pauses.ts";

export const feature: Feature = {
  tables: [challenges, pauses],
  alarms: [challengeAlarm, expiry(pauses)],
  screens: [challengeScreen],
  commands: () => [openCommand],
  buttons: [onOpen, onAccept, onDecline, onWithdraw],
  adds: [
    challengers.add({ challenge: postChallenge, rematch: offerRematch }),
    beforeErasure.add(withdrawPending),
    onRestricted.add(closeForbidden),
    exporting.add(async (tx, session) => {
      const pending = await pendingChallenge(tx, session);
      return {
        pendingChallenge: pending ? { format: pending.format, stakes: pending.stakes } : null,
      };
    }),
  ],
};
