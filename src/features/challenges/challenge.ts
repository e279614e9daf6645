import { z } from "zod";
import { formatSchema, textOrNull } from "../../db/fields.ts";
import { type Table, upgrade } from "../../db/table.ts";
import {
  copiesFromVersion1,
  shownFields,
  shownVersion1,
} from "../../discord/messages/message-ref.ts";
import { serversShowing } from "../../discord/messages/servers.ts";
import { MOVES } from "../../game/rules/move.ts";
import { DAY, MINUTE } from "../../runtime/clock.ts";
import { unratedSchema } from "../matches/match.ts";

const CHALLENGE_LASTS = DAY;

/** One that is advertised can still be found once it has scrolled away, and a quiet server needs the time. */
export const ADVERTISED_LASTS = 3 * DAY;

/** Accepted any later, it is a slow duel: its challenger has probably gone. */
export const LIVE_WITHIN = 5 * MINUTE;

const challengeSchema = z.object({
  /** The duel takes this id too. */
  id: z.string(),
  /** A player key. */
  challenger: z.string(),
  /** A keyed hash, so that being challenged stores nothing about anyone. Null if anyone may accept. */
  target: textOrNull,
  format: formatSchema,
  stakes: textOrNull,
  unrated: unratedSchema,
  /** The match that it would repeat. */
  rematchOf: textOrNull,
  /** The challenger's throws, once they have pressed Throw ahead, which makes it slow. Secret. */
  sealed: z.array(z.enum(MOVES)).readonly().nullable(),
  /** Whoever had it made awaits its result. It is never brought back, or moved, by a command. */
  followed: z.boolean().optional(),
  /** For one that anyone may accept, when it was last posted. */
  issuedAt: z.number(),
  /** It was last posted where it is advertised. */
  advertised: z.boolean().optional(),
  closedAt: z.number().nullable(),
  /** Other terms make another challenge, so that no Accept can apply to terms that it was not under. */
  status: z.enum(["open", "declined", "withdrawn", "lapsed", "replaced"]),
  ...shownFields,
});

export type Challenge = Readonly<z.infer<typeof challengeSchema>>;

export const lapsesAt = ({ issuedAt, advertised }: Challenge) =>
  issuedAt + (advertised ? ADVERTISED_LASTS : CHALLENGE_LASTS);

/** The waiting challenges to one member, by their keyed hash. */
export const challengesTo = (target: string) => `challenged:${target}`;

export const challenges: Table<Challenge> = {
  name: "challenge",
  schema: challengeSchema,
  upgrades: [
    upgrade(shownVersion1, (old) => ({ ...old, ...copiesFromVersion1(old) })),
    upgrade(z.looseObject({}), (old) => ({
      ...old,
      sealed: null,
      closedAt: old.status === "open" ? null : old.issuedAt,
    })),
  ],
  indexVersion: 3,
  servers: serversShowing,
  entries: ({ status, target }, id) =>
    status === "open" && target ? [{ index: challengesTo(target), member: id, score: 0 }] : [],
  // A closed one stays for as long as the outbox tries to redraw its message.
  deadline(challenge) {
    const { issuedAt, closedAt, followed, copies } = challenge;
    if (closedAt !== null) return { at: closedAt + DAY };
    // With no message it cannot be accepted, so nobody is kept waiting for its result.
    return { at: followed && copies.length === 0 ? issuedAt : lapsesAt(challenge) };
  },
};
