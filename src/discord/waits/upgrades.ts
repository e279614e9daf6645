import { beginWait, type Wait } from "../../game/wait.ts";
import type { Place } from "../messages/message-ref.ts";
import { callId, type PostedCall } from "./waiting.ts";

// For the records of release 1.1, in which each game kept its own times.

/**
 * A call that was never delivered is dropped, and its wait is due at once. The restart for the upgrade
 * is an outage, so it then begins again, with a call.
 */
export function upgradedWait(
  since: number,
  length: number,
  call: { to: number[]; owedAt: number; deliveredAt: number | null } | null,
): Wait {
  const wait = beginWait(since, length);
  if (!call) return wait;
  return call.deliveredAt === null
    ? { ...wait, until: since }
    : { ...wait, call: { ...call, reposts: false } };
}

export function upgradedCall(place: Partial<Place>, handle: object, waits: [string, Wait][]) {
  const unknown = {
    origin: null,
    token: null,
    tokenAt: 0,
    side: null,
    private: false,
    reachable: true,
  };
  const serves = waits.flatMap(([key, wait]) => (wait.call ? callId(key, wait) : []));
  const on = { ...place, ...unknown, ...handle, followUp: true };
  return { on, serves, ranOut: false } satisfies Omit<PostedCall, "on"> & { on: object };
}
