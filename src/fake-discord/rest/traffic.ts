import { setTimeout as sleep } from "node:timers/promises";
import type { ApiRequest } from "./route.ts";

const REFUSALS_KEPT_UNRECORDED = 100;

export interface RecordedRequest extends ApiRequest {
  /** 0 if the connection was cut with no answer. */
  readonly status: number;
  /** Discord's error code, or null for a success. */
  readonly code: number | null;
  /** Why the fake Discord refused it on its own account; null for an ordered fault or a rate limit. */
  readonly reason: string | null;
}

/** What the bot has asked for, in the order that it took effect, and whether it is still asking. */
export class Traffic {
  readonly requests: RecordedRequest[] = [];
  readonly refusals: RecordedRequest[] = [];
  count = 0;
  #inFlight = 0;
  #lastEnded = 0;
  readonly #record: boolean;

  constructor(record: boolean) {
    this.#record = record;
  }

  note(request: RecordedRequest): void {
    this.count += 1;
    if (this.#record) this.requests.push(request);
    const hasRoom = this.#record || this.refusals.length < REFUSALS_KEPT_UNRECORDED;
    if (request.reason !== null && hasRoom) this.refusals.push(request);
  }

  async during(work: () => Promise<void>): Promise<void> {
    this.#inFlight += 1;
    try {
      await work();
    } finally {
      this.#inFlight -= 1;
      this.#lastEnded = performance.now();
    }
  }

  async quiet(ms: number): Promise<void> {
    do {
      await sleep(ms);
      // On a busy machine timers fire ahead of requests that are already waiting to be read.
      await sleep(1);
    } while (this.#inFlight > 0 || performance.now() - this.#lastEnded < ms);
  }
}
