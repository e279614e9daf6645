import { z } from "zod";
import { upgrade } from "../../db/table.ts";

const version1 = z.looseObject({
  duel: z.looseObject({ pairing: z.object({}).loose().nullable() }).nullable(),
});

export const MATCH_UPGRADES = [
  // Version 1 told its kind by which fields were null.
  upgrade(version1, ({ duel, ...match }) => {
    if (!duel) return { ...match, kind: "solo" };
    return { ...match, ...duel, kind: duel.pairing ? "pairing" : "duel" };
  }),
];
