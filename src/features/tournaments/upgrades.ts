import { z } from "zod";
import { upgrade } from "../../db/table.ts";
import { copiesFromVersion1, shownVersion1 } from "../../discord/messages/message-ref.ts";

const version1 = shownVersion1.extend({
  bracket: z
    .looseObject({ pairings: z.array(z.looseObject({ since: z.number().optional() })) })
    .nullable(),
});

export const TOURNAMENT_UPGRADES = [
  // Version 1 took a call to be delivered as it fell due. The restart for the upgrade has it made again.
  upgrade(version1, ({ bracket, ...old }) => {
    const pairings = bracket?.pairings.map((each) => ({
      ...each,
      calledAt: each.since,
      checkedAt: 0,
      score: null,
    }));
    return {
      ...old,
      ...copiesFromVersion1(old),
      calls: [],
      bracket: bracket && { ...bracket, pairings },
    };
  }),
];
