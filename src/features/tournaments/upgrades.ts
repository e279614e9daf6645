import { z } from "zod";
import { upgrade } from "../../db/table.ts";
import { copiesFromVersion1, shownVersion1 } from "../../discord/messages/message-ref.ts";

const pairingVersion1 = z.looseObject({
  since: z.number().optional(),
  winner: z.int().optional(),
  by: z.string().optional(),
});

const version1 = shownVersion1.extend({
  bracket: z.looseObject({ pairings: z.array(pairingVersion1) }).nullable(),
  ended: z.looseObject({}).nullable(),
});

export const TOURNAMENT_UPGRADES = [
  // Version 1 took a call to be delivered as it fell due. The restart for the upgrade has it made again.
  upgrade(version1, ({ bracket, ended, ...old }) => {
    const pairings = bracket?.pairings.map((each) => ({
      ...each,
      calledAt: each.since,
      checkedAt: 0,
      score: null,
    }));
    return {
      ...old,
      ...copiesFromVersion1(old),
      mayThread: false,
      threadId: null,
      lookAt: 0,
      checkIn: null,
      series: null,
      opensAt: null,
      role: null,
      proven: bracket?.pairings.filter(({ by }) => by === "play").map(({ winner }) => winner) ?? [],
      calls: [],
      undecided: [],
      bracket: bracket && { ...bracket, pairings },
      ended: ended && { ...ended, next: null },
    };
  }),
  upgrade(z.looseObject({}), (old) => ({ ...old, missedCheckIn: [] })),
];
