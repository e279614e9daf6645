import { setTimeout as sleep } from "node:timers/promises";

export type Lookup =
  | { readonly outcome: "found"; readonly body: unknown }
  /** The bot may not see it, or it does not exist. `gone` if Discord says that the channel or member does not. */
  | { readonly outcome: "hidden"; readonly gone: boolean }
  | { readonly outcome: "failed" };

/** Reads a route of Discord's API as the bot. */
export type LookUp = (route: `/${string}`) => Promise<Lookup>;

/** Of Discord's 3 s, the store may take two, and the answer has yet to travel. */
const PATIENCE_MS = 600;

const LATE: Lookup = { outcome: "failed" };

/** The look-ups of one interaction. Each route is read once, and all share one wait, from the first. */
export function lookUpsInTime(lookUp: LookUp): LookUp {
  const asked = new Map<string, Promise<Lookup>>();
  let late: Promise<Lookup> | undefined;
  return (route) => {
    late ??= sleep(PATIENCE_MS, LATE, { ref: false });
    const answer = asked.get(route) ?? Promise.race([late, lookUp(route)]);
    asked.set(route, answer);
    return answer;
  };
}
