import { z } from "zod";
import { sideSchema } from "../../db/fields.ts";
import { upgrade } from "../../db/table.ts";
import { copiesFromVersion1, shownVersion1 } from "../../discord/messages/message-ref.ts";
import { upgradedCall, upgradedWait } from "../../discord/waits/upgrades.ts";
import { NO_CALLS, waitSchema } from "../../discord/waits/waiting.ts";
import { TO_BEGIN } from "../../game/match/timing.ts";
import { eachSide } from "../../game/rules/move.ts";
import { awaitsCall, deadlineOf, waitUntil } from "../../game/wait.ts";

const version1 = shownVersion1.extend({
  duel: z.looseObject({ pairing: z.looseObject({}).nullable() }).nullable(),
  venue: z.looseObject({}),
  pending: z.looseObject({ side: sideSchema }).nullable(),
  activeAt: z.number(),
});

const version2 = z.looseObject({
  rounds: z.string(),
  activeAt: z.number(),
  venue: z.looseObject({}),
  result: z.unknown(),
  computer: z.looseObject({}).nullish(),
  pending: z.object({ side: sideSchema, move: z.string() }).nullish(),
  timing: z.object({ reply: z.number(), idle: z.number() }).nullish(),
  call: z
    .object({ sides: z.array(z.int()), owedAt: z.number(), deliveredAt: z.number().nullable() })
    .nullish(),
  lastCall: z.looseObject({}).nullish(),
});

const version3 = z.looseObject({
  kind: z.enum(["solo", "duel", "pairing", "arena"]),
  lead: z.int().optional(),
  pairing: z.looseObject({ tournament: z.string() }).nullish(),
  arena: z.looseObject({ id: z.string() }).optional(),
  result: z.unknown(),
  pending: z.unknown().optional(),
  wait: waitSchema.extend({ patientSince: z.number().optional() }).optional(),
});

type Version3 = z.infer<typeof version3>;

/** Version 3 left a duel's terms to be told from its kind. */
function withTerms({ kind, lead = 1, pairing, arena, ...old }: Version3) {
  if (kind === "solo") return { ...old, kind };
  const duel = { ...old, kind: "duel", private: kind === "arena", compulsory: kind !== "duel" };
  if (kind === "duel") return { ...duel, pace: lead > 1 ? "slow" : "live", event: null };
  if (kind === "pairing") {
    const { tournament: id, ...data } = pairing ?? {};
    return { ...duel, pace: "live", event: { kind, id, data } };
  }
  const { id, ...data } = arena ?? {};
  return { ...duel, pace: "brisk", event: { kind, id, data } };
}

/** A call to a level slow duel said that it would only lapse. When that runs out, the turn is called afresh. */
function withTurnToCall(old: Version3): Version3 {
  const { wait, pending, result } = old;
  if (result || wait?.patientSince === undefined || awaitsCall(wait)) return old;
  if (pending && wait.patientSince <= (wait.call?.owedAt ?? 0)) return old;
  return { ...old, wait: waitUntil(deadlineOf(wait)), reminder: null };
}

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
  upgrade(version2, ({ timing, call, lastCall, ...old }) => {
    if (!timing) return { ...old, ...NO_CALLS, computer: { ...old.computer, memory: "" } };
    // A first round had an hour, and would have it again with each call.
    const idle = old.rounds === "" ? TO_BEGIN : timing.idle;
    const length = old.pending ? timing.reply : idle;
    const wait = upgradedWait(old.activeAt, length, call ? { ...call, to: call.sides } : null);
    const calls = lastCall && !old.result ? [upgradedCall(old.venue, lastCall, [["", wait]])] : [];
    const pending = old.pending ? { side: old.pending.side, moves: [old.pending.move] } : null;
    const live = { lead: 1, seenRounds: [0, 0], reminder: null, cue: null, series: null };
    return { ...old, ...NO_CALLS, ...live, pending, clock: timing.reply, wait, calls };
  }),
  upgrade(version3, (old) => withTerms(withTurnToCall(old))),
];
