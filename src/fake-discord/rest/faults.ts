import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { REFUSALS } from "../refusal.ts";
import { bucketHeaders, tooManyRequests } from "./rate-limits.ts";
import type { ApiRequest, ApiResponse } from "./route.ts";

/** Which requests to hit, and how: `status` refuses, `drop` cuts, and `delay` goes with either or alone. */
export interface Fault {
  method?: string;
  /** Tested against the path as `requests` shows it. */
  path?: RegExp;
  when?: (request: ApiRequest) => boolean;
  times?: number;
  status?: number;
  /** Discord's error code; 50013 for a 403 unless given. */
  code?: number;
  /** For a 429, in seconds. */
  retryAfter?: number;
  /** Where a 429 gives its wait, unless in both places. A banned address is given it in the header, or nowhere. */
  waitIn?: "header" | "body" | "neither";
  /** Cuts the connection with no answer. discord.js retries after a reset, but not after a close. */
  drop?: "reset" | "close";
  /** Real milliseconds to hold the request, or less if the fault is lifted first. */
  delay?: number;
  /** The request takes effect and only its answer is lost or late, so a retry repeats it. */
  afterApplying?: boolean;
}

/** A fault that has been ordered and not yet lifted. */
export class ActiveFault {
  readonly fault: Fault;
  left: number;
  readonly #lifted = new AbortController();

  constructor(fault: Fault) {
    this.fault = fault;
    this.left = fault.times ?? 1;
  }

  matches(request: ApiRequest): boolean {
    const { method = request.method, path, when } = this.fault;
    return (
      this.left > 0 &&
      method === request.method &&
      (!path || request.path.search(path) >= 0) &&
      (!when || when(request))
    );
  }

  async hold(): Promise<void> {
    const { delay } = this.fault;
    if (!delay) return;
    // A signal for each wait, as one with many listeners is reported as a leak.
    const signal = AbortSignal.any([this.#lifted.signal]);
    await sleep(delay, undefined, { signal }).catch(() => {});
  }

  release(): void {
    this.#lifted.abort();
  }
}

export class Faults {
  readonly #active = new Set<ActiveFault>();

  /** Returns a function that lifts this fault alone. */
  add(fault: Fault): () => void {
    if (!(fault.status || fault.drop || fault.delay !== undefined)) {
      throw new Error("A fault needs a status, a drop or a delay.");
    }
    const active = new ActiveFault(fault);
    this.#active.add(active);
    return () => this.#lift(active);
  }

  clear(): void {
    for (const active of this.#active) this.#lift(active);
  }

  /** A request meets one fault at most: the oldest that matches. */
  take(request: ApiRequest): ActiveFault | undefined {
    const match = [...this.#active].find((active) => active.matches(request));
    if (match) match.left -= 1;
    return match;
  }

  #lift(active: ActiveFault): void {
    this.#active.delete(active);
    active.release();
  }
}

/** What the fault puts in place of the route's answer; nothing if it only delays. */
export function faultResponse(fault: Fault): (ApiResponse & { code?: number }) | undefined {
  const { status, code = status === 403 ? 50013 : 0, retryAfter = 1 } = fault;
  if (fault.drop) return { status: 0 };
  if (!status) return undefined;
  const known = code === 0 ? undefined : Object.values(REFUSALS).find((entry) => entry[1] === code);
  const message = known?.[2] ?? `${status}: ${STATUS_CODES[status]}`;
  if (status !== 429) return { status, code, body: { message, code } };
  const { body, headers } = tooManyRequests(retryAfter, "user");
  if (fault.waitIn === "body") return { status, code, body };
  if (fault.waitIn) {
    const given = fault.waitIn === "header" ? { "retry-after": String(retryAfter) } : undefined;
    return { status, code, body: { message, code }, headers: given };
  }
  return {
    status,
    code,
    body: { ...body, message, code },
    headers: { ...headers, ...bucketHeaders("fake", 5, 0, retryAfter) },
  };
}
