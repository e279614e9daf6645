import { z } from "zod";
import { upgrade } from "../../src/db/table.ts";

/** One table, as an earlier release and a later one define it. Members are not records' ids. */
export const earlier = {
  name: "runner",
  schema: z.object({ name: z.string(), laps: z.int() }),
  entries: ({ name, laps }) => [
    { index: "laps", member: name, score: laps },
    { index: `retired:${laps % 300}`, member: name, score: 0 },
  ],
  deadline: ({ laps }) => ({ at: laps, clockIn: null }),
};

export const later = {
  name: "runner",
  schema: z.object({ name: z.string(), metres: z.int() }),
  upgrades: [
    upgrade(z.looseObject({ laps: z.int() }), ({ laps, ...rest }) => ({
      ...rest,
      metres: laps * 400,
    })),
  ],
  indexVersion: 2,
  entries: ({ name, metres }) =>
    metres % 800 === 0 ? [{ index: "laps", member: name, score: metres }] : [],
  deadline: ({ metres }) => ({ at: metres + 1 }),
};
