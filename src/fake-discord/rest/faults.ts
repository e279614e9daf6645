import { STATUS_CODES } from "node:http";
import { REFUSALS } from "../refusal.ts";
import type { ApiRequest, ApiResponse } from "./route.ts";

export interface Fault {
  method?: string;
  /** Tested against the path as `requests` shows it. */
  path?: RegExp;
  status: number;
  /** Discord's error code; 50013 for a 403 unless given. */
  code?: number;
  times?: number;
  /** The request takes effect and only its answer is lost, so a retry repeats it. */
  afterApplying?: boolean;
  /** For a 429, in seconds. */
  retryAfter?: number;
}

export class Faults {
  #pending: { fault: Fault; left: number }[] = [];

  add(fault: Fault): void {
    this.#pending.push({ fault, left: fault.times ?? 1 });
  }

  clear(): void {
    this.#pending = [];
  }

  take({ method, path }: ApiRequest): Fault | undefined {
    const match = this.#pending.find(
      ({ fault, left }) =>
        left > 0 &&
        (fault.method ?? method) === method &&
        (!fault.path || path.search(fault.path) >= 0),
    );
    if (!match) return undefined;
    match.left -= 1;
    return match.fault;
  }
}

export function faultResponse(fault: Fault): ApiResponse & { code: number } {
  const { status, code = status === 403 ? 50013 : 0, retryAfter = 1 } = fault;
  const known = code === 0 ? undefined : Object.values(REFUSALS).find((entry) => entry[1] === code);
  const message = known?.[2] ?? `${status}: ${STATUS_CODES[status]}`;
  if (status !== 429) return { status, code, body: { message, code } };
  return {
    status,
    code,
    body: { message, code, retry_after: retryAfter, global: false },
    headers: {
      "retry-after": String(Math.ceil(retryAfter)),
      "x-ratelimit-limit": "5",
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": String(Date.now() / 1000 + retryAfter),
      "x-ratelimit-reset-after": String(retryAfter),
      "x-ratelimit-bucket": "fake",
      "x-ratelimit-scope": "user",
    },
  };
}
