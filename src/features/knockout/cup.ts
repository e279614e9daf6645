import { z } from "zod";
import { textOrNull } from "../../db/fields.ts";
import { ownerEntry } from "../../db/indexes.ts";
import type { Table } from "../../db/table.ts";
import type { Transaction } from "../../db/transaction.ts";
import { callingFields, waitSchema } from "../../discord/waits/waiting.ts";
import { DECIDERS, type Pairing, PLAYERS, VACANCIES } from "../../game/bracket/bracket.ts";
import { nextDeadline } from "../../game/bracket/knockout.ts";
import { awaitsCall, deadlineOf } from "../../game/wait.ts";
import { MINUTE } from "../../runtime/clock.ts";
import { type DuelRecord, matches } from "../matches/match.ts";
import { DELETED_PLAYER } from "../players/session.ts";
import { threadFields } from "../tournaments/thread.ts";
import { deadlineFor, lobbyStep, tournamentSchema } from "../tournaments/tournament.ts";
import { CUP_UPGRADES } from "./upgrades.ts";

/** Before the start. */
export const CHECK_IN_AHEAD = 10 * MINUTE;

export const NOT_OPEN = { wait: null, present: [] };

const decided = z.object({ state: z.literal("done"), score: textOrNull });

const pairing = z.discriminatedUnion("state", [
  z.object({ state: z.literal("waiting") }),
  z.object({
    state: z.literal("held"),
    since: z.number(),
    replays: z.int(),
    checkedAt: z.number(),
  }),
  z.object({
    state: z.literal("due"),
    wait: waitSchema,
    ready: z.object({ seed: z.int(), at: z.number() }).nullable(),
    replays: z.int(),
  }),
  z.object({
    state: z.literal("playing"),
    match: z.string(),
    replays: z.int(),
    checkedAt: z.number(),
  }),
  z.discriminatedUnion("by", [
    decided.extend({ winner: z.int(), by: z.enum(DECIDERS) }),
    decided.extend({ winner: z.null(), by: z.enum(VACANCIES) }),
  ]),
]);

/** In the lobby, entrants beyond a full draw are reserves. Once it has a bracket, its entrants are in order of seed. */
const cupSchema = tournamentSchema.extend({
  ...threadFields,
  /** Player keys of those who joined, and did not check in. */
  missedCheckIn: z.array(z.string()).max(PLAYERS.max).readonly(),
  /** Only for a cup that was given a time of day, and until it is seeded. */
  checkIn: z
    .object({
      /** Null until it opens. */
      wait: waitSchema.nullable(),
      present: z.array(z.string()).readonly(),
    })
    .nullable(),
  /** The seeds who have won a pairing in which they threw. Only they can take the title. */
  proven: z.array(z.int()).readonly(),
  /** Null in the lobby. */
  bracket: z
    .object({
      players: z.int(),
      withdrawn: z.array(z.int()).readonly(),
      pairings: z.array(pairing).readonly(),
    })
    .nullable(),
  /** The matches that settled nothing, whose boards offer Ready until their pairing is decided. */
  undecided: z.array(z.object({ match: z.string(), index: z.int() })).readonly(),
  ...callingFields,
});

export type Cup = Readonly<z.infer<typeof cupSchema>>;

/** Lists the cups that a player has entered and that have not ended, in every server. */
export const enteredBy = (player: string) => `entered:${player}`;

export const isCheckingIn = ({ checkIn }: Cup) => Boolean(checkIn?.wait);

export async function duelOf(tx: Transaction, pairing: Pairing | undefined) {
  return tx.getIfSound(matches, pairing?.state === "playing" ? pairing.match : null);
}

export async function inPlay(tx: Transaction, { bracket }: Cup): Promise<DuelRecord[]> {
  const found = await Promise.all((bracket?.pairings ?? []).map((each) => duelOf(tx, each)));
  return found.flatMap((match) =>
    match?.kind === "duel" && match.event && !match.result ? match : [],
  );
}

export const notCheckedIn = ({ entrants, checkIn }: Cup) =>
  checkIn ? entrants.filter((player) => !checkIn.present.includes(player)) : [];

/** Null unless check-in is open, and somebody has yet to answer. */
export const checkInWait = (cup: Cup) =>
  (!cup.ended && notCheckedIn(cup).length > 0 && cup.checkIn?.wait) || null;

/** The start to show: its own, unless a late call has put it off. */
export function expectedStart(cup: Cup): number | null {
  const wait = checkInWait(cup);
  return wait && !awaitsCall(wait) ? deadlineOf(wait) : cup.startsAt;
}

export function nextStep(cup: Cup): number | null {
  const { bracket, threadId, lookAt, opensAt, startsAt } = cup;
  if (bracket) {
    const next = nextDeadline(bracket);
    return threadId === null ? next : Math.min(next ?? lookAt, lookAt);
  }
  if (opensAt !== null || startsAt === null) return lobbyStep(cup);
  if (cup.checkIn && !isCheckingIn(cup)) return startsAt - CHECK_IN_AHEAD;
  const wait = checkInWait(cup);
  return wait ? deadlineOf(wait) : startsAt;
}

export const cups: Table<Cup> = {
  name: "tournament",
  schema: cupSchema,
  upgrades: CUP_UPGRADES,
  indexVersion: 3,
  servers: ({ guildId }) => [guildId],
  entries: ({ organiser, entrants, missedCheckIn, ended }, id) =>
    [...new Set([organiser, ...entrants, ...missedCheckIn])]
      .filter((player) => player !== DELETED_PLAYER)
      .flatMap((player) => [
        ownerEntry(player, "tournament", id),
        ...(ended || missedCheckIn.includes(player)
          ? []
          : [{ index: enteredBy(player), member: id, score: 0 }]),
      ]),
  deadline: (cup) => deadlineFor(cup, nextStep(cup)),
};
