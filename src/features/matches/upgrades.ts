import { z } from "zod";
import { sideSchema } from "../../db/fields.ts";
import { upgrade } from "../../db/table.ts";
import { copiesFromVersion1, shownVersion1 } from "../../discord/messages/message-ref.ts";
import { eachSide } from "../../game/rules/move.ts";

const version1 = shownVersion1.extend({
  duel: z.looseObject({ pairing: z.looseObject({}).nullable() }).nullable(),
  venue: z.looseObject({}),
  pending: z.looseObject({ side: sideSchema }).nullable(),
  activeAt: z.number(),
});

export const MATCH_UPGRADES = [
  // Version 1 told its kind by which fields were null, and kept only the time of the last throw.
  upgrade(version1, ({ duel, ...old }) => {
    const venue = { ...old.venue, locale: old.board?.locale ?? "en-US" };
    const match = { ...old, ...copiesFromVersion1(old), venue };
    if (!duel) return { ...match, kind: "solo" };
    const seenAt = eachSide((side) => (side === old.pending?.side ? old.activeAt : 0));
    return {
      ...match,
      ...duel,
      kind: duel.pairing ? "pairing" : "duel",
      seenAt,
      call: null,
      lastCall: null,
    };
  }),
];
