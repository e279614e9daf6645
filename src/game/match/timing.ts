import { rivalOf, SIDES, type Side } from "../rules/move.ts";
import { type Awaited, absent, awaitsCall, beginWait, type Judge } from "../wait.ts";
import { type Duel, ended, isAssigned, isBrisk, isSlow, throwsBy } from "./match.ts";
import {
  callTurn,
  hasThrown,
  isCalled,
  reminded,
  remindsAt,
  sidesToThrow,
  withTurn,
} from "./turns.ts";

const MINUTE = 60_000;

/** For the first throw of a duel, and of each round of a compulsory one. */
export const TO_BEGIN = 3 * MINUTE;

/** For the first throw of any other round. Nobody is awaited, and the duel lapses. */
const TO_GO_ON = 60 * MINUTE;

function awaitedSides(duel: Duel): readonly Side[] {
  const { compulsory, pending, rounds } = duel;
  if (isSlow(duel)) return sidesToThrow(duel);
  if (pending) return [rivalOf(pending.side)];
  return compulsory || rounds === "" ? SIDES : [];
}

/** In a brisk duel both are present, and in a slow one nobody is. */
export const awaitedIn = (duel: Duel) =>
  awaitedSides(duel).map((seat) => ({
    seat,
    seenAt: isBrisk(duel) ? Infinity : isSlow(duel) ? 0 : duel.seenAt[seat],
  })) satisfies Awaited;

export function startClock<D extends Duel>(duel: D, now: number): D {
  if (isSlow(duel)) {
    const begin = sidesToThrow(duel).length > 1 ? callTurn : withTurn;
    return begin({ ...duel, activeAt: now }, now);
  }
  if (isBrisk(duel) && duel.pending) return { ...duel, activeAt: now };
  const awaited = awaitedIn(duel);
  const length =
    duel.pending || isBrisk(duel) ? duel.clock : awaited.length > 0 ? TO_BEGIN : TO_GO_ON;
  return { ...duel, activeAt: now, wait: beginWait(now, length, awaited, duel.wait) };
}

/** Unless it is compulsory, someone who never threw loses nothing. */
const canLoseOnTime = ({ compulsory, rounds }: Duel) => compulsory || rounds !== "";

/** An assigned duel still knows of a throw that a restore has dropped. */
const hasPlayed = (duel: Duel, side: Side) =>
  isAssigned(duel) ? hasThrown(duel, side) : throwsBy(duel, side) > 0;

/** A brisk clock is so short that only an outage can make a player absent, and no call brings them back. */
const wasDrivenOff = ({ pace, seenAt, wait }: Duel, seat: Side) =>
  pace === "brisk" && absent([{ seat, seenAt: seenAt[seat] }], wait.until - wait.length).length > 0;

/** `maySlow` is whether both players have room for the slow duel that a first round can turn into. */
export function afterDeadline<D extends Duel>(
  duel: D,
  now: number,
  judge: Judge,
  maySlow: boolean,
): D {
  if (isSlow(duel) && !isCalled(duel)) return callTurn(duel, now);
  const outcome = judge(duel.wait, awaitedIn(duel));
  if (outcome.kind === "again") {
    // A board that may have been wrong is redrawn, and nobody is called to it.
    const next = {
      ...duel,
      wait: isBrisk(duel) ? { ...outcome.wait, call: null } : outcome.wait,
      reminder: awaitsCall(outcome.wait) ? null : duel.reminder,
    };
    return remindsAt(next) <= now ? reminded(next, now) : next;
  }
  if (outcome.kind === "interrupted") return ended(duel, "interrupted", null, now);
  if (maySlow) return callTurn({ ...duel, pace: "slow" }, now);
  const [late, alsoLate] = awaitedSides(duel);
  if (late === undefined || alsoLate !== undefined || !hasPlayed(duel, rivalOf(late)))
    return ended(duel, "lapsed", null, now);
  if (wasDrivenOff(duel, late)) return ended(duel, "interrupted", null, now);
  return canLoseOnTime(duel)
    ? ended(duel, "time", rivalOf(late), now)
    : ended(duel, "time", null, now, late);
}
