import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import type { Table } from "../../db/table.ts";
import { resultSchema } from "../results/result.ts";

const betSchema = z.object({
  /** That of its challenge, and of its duel. */
  id: z.string(),
  /** The host's own, as JSON. Never shown, logged or exported. */
  data: textOrNull,
  guildId: textOrNull,
  channelId: z.string(),
  stakes: textOrNull,
  /** Player keys: the challenger, and then everyone whom `onAccept` has been asked about. */
  players: z.array(z.string()).readonly(),
  /** The process that made it had `onAccept`, so one that has none must not begin its duel. */
  guarded: z.boolean(),
  /** False if its host shows no sign of wanting a result, which would then wait for ever. */
  reported: z.boolean(),
  /** The calls of `onAccept` that may be running, each with the time at which it is taken to have died. */
  leases: z.record(z.string(), z.number()),
  /** Its server has been erased, and with it the challenge or the duel. */
  erased: z.boolean(),
  /** Kept here only while there are leases. */
  result: resultSchema.nullable(),
});

/** What is kept of a host's challenge until its result is owed, whether or not anything rides on it. */
export type Bet = Readonly<z.infer<typeof betSchema>>;

export const isOver = ({ result, erased }: Bet) => result !== null || erased;

export const bets: Table<Bet> = {
  name: "bet",
  schema: betSchema,
  servers: (bet) => (isOver(bet) ? [] : [bet.guildId]),
  withoutServer: (bet) => ({ ...bet, stakes: null, erased: true }),
  deadline: (bet) => (isOver(bet) ? { at: Math.max(0, ...Object.values(bet.leases)) } : null),
};

export const dataOf = ({ data }: Bet): { data?: unknown } =>
  data === null ? {} : { data: JSON.parse(data) };
