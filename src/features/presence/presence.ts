import { z } from "zod";
import { PRESENCE } from "../../db/deadline.ts";
import { type Table, upgrade } from "../../db/table.ts";

const presenceSchema = z.object({
  /** Its last interaction, to within a day. */
  heardAt: z.number(),
  /** When Discord is next asked about it, or its next batch is erased. */
  dueAt: z.number(),
  /** How often since then Discord has said that the bot is not there, with no word that it is. */
  absences: z.int(),
  /** Discord has once said that the bot is there. No other server is erased unasked. */
  joined: z.boolean(),
  erasing: z.boolean(),
});

export type Presence = Readonly<z.infer<typeof presenceSchema>>;

/** By server id: whether it still uses the bot. It is the last of a server's records to go. */
export const presences: Table<Presence> = {
  name: PRESENCE,
  schema: presenceSchema,
  upgrades: [upgrade(z.looseObject({}), (presence) => ({ ...presence, joined: false }))],
  deadline: ({ dueAt }) => ({ at: dueAt }),
};
