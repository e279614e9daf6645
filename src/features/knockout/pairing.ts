import { z } from "zod";
import { fixtures } from "../tournaments/fixtures.ts";

/** Each has its place in the bracket. The first player is the higher seed. */
export const pairingDuels = fixtures({
  kind: "pairing",
  schema: z.object({ index: z.int() }),
  askResign: (t) => t.knockout.askResign,
});
