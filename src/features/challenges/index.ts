import { expiry } from "../../db/alarm.ts";
import type { Feature } from "../../discord/feature.ts";
import { restoring } from "../../discord/waits/restore.ts";
import { gameLists, otherGames } from "../matches/games.ts";
import { challenging } from "../matches/hooks.ts";
import { beforeErasure, exporting, onRestricted } from "../players/hooks.ts";
import { aheadMoves, onAhead, onSeal } from "./ahead.ts";
import { challenges } from "./challenge.ts";
import { challengeAlarm, closeForbidden, pendingChallenges, withdrawPending } from "./closing.ts";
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
import { challengeList, onWithdrawListed } from "./listing.ts";
import { pauses } from "./pauses.ts";
import { queues } from "./queue.ts";
import { restoredChallenges } from "./restore.ts";

export const feature: Feature = {
  tables: [challenges, pauses, queues],
  alarms: [challengeAlarm, expiry(pauses), expiry(queues)],
  screens: [challengeScreen],
  commands: () => [openCommand],
  buttons: [onOpen, onAccept, onDecline, onWithdraw, onWithdrawListed, onAhead, onSeal],
  adds: [
    challenging.add({ post: postChallenge, rematch: offerRematch }),
    restoring.add(restoredChallenges),
    otherGames.add(aheadMoves),
    gameLists.add(challengeList),
    beforeErasure.add(withdrawPending),
    onRestricted.add(closeForbidden),
    exporting.add(async (tx, session) => {
      const all = (await pendingChallenges(tx, session)).map(({ format, stakes }) => ({
        format,
        stakes,
      }));
      return { pendingChallenges: all };
    }),
  ],
};
