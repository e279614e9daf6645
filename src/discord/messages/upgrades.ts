import { z } from "zod";
import { upgrade } from "../../db/table.ts";

/** Version 1 had jobs of its own for clearing calls. Those for making them are made again by the restart. */
export const OUTBOX_UPGRADES = [
  upgrade(z.looseObject({ kind: z.string(), data: z.looseObject({}) }), (owed) => {
    const handle = { token: null, tokenAt: 0, reachable: true, ...owed.data, followUp: true };
    return ["delete", "withdrawn-call"].includes(owed.kind)
      ? { ...owed, kind: "delete", data: handle }
      : owed;
  }),
];
