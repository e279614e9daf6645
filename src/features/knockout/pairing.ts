import { z } from "zod";
import { fixtures } from "../tournaments/fixtures.ts";
import { texts } from "./texts/index.ts";

/** Each has its place in the bracket. The first player is the higher seed. */
export const pairingDuels = fixtures({
  kind: "pairing",
  schema: z.object({ index: z.int() }),
  askResign: (t) => texts(t).askResign,
});
