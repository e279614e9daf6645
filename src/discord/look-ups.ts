import { setTimeout as sleep } from "node:timers/promises";

/** `gone` for a deleted channel or a member who has left. `hidden` if the bot is shut out, of it or of the server. */
export type Found<T> = T | "gone" | "hidden" | "failed";

type Lookup = Found<{ readonly body: unknown }>;

/** Reads a route of Discord's API as the bot. */
export type LookUp = (route: `/${string}`) => Promise<Lookup>;

/** It comes out of the transaction's 2 s, most of which must be left for the store. */
const PATIENCE_MS = 600;

/**
 * The look-ups of one interaction. Each route is read once, and all share one wait, from the first. So
 * a handler that runs again, when others are queued behind it, has its answers at once.
 */
export function lookUpsInTime(lookUp: LookUp): LookUp {
  const asked = new Map<string, Promise<Lookup>>();
  let late: Promise<Lookup> | undefined;
  return (route) => {
    late ??= sleep(PATIENCE_MS, "failed", { ref: false });
    const answer = asked.get(route) ?? Promise.race([late, lookUp(route)]);
    asked.set(route, answer);
    return answer;
  };
}

/** Whoever asks for a route that is already being read is given that answer. */
export function sharedLookUps(lookUp: LookUp): LookUp {
  const pending = new Map<string, Promise<Lookup>>();
  return (route) => {
    const answer = pending.get(route) ?? lookUp(route).finally(() => pending.delete(route));
    pending.set(route, answer);
    return answer;
  };
}
