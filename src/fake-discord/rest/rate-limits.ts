import { createHash } from "node:crypto";
import { registry } from "../world/registry.ts";
import type { ApiResponse, Route } from "./route.ts";

/** `limit` requests in `ms` real milliseconds, counted from the first of them. */
export interface Rate {
  limit: number;
  ms: number;
}

export interface Rates {
  /** Over all the routes that take the bot's token. */
  global: Rate;
  /** For each route and channel. */
  channel: Rate;
  /** For each route and interaction token. Callbacks have no limit. */
  webhook: Rate;
}

/** Discord publishes only the global one. The others are the sizes commonly seen. */
const DEFAULT_RATES: Rates = {
  global: { limit: 50, ms: 1000 },
  channel: { limit: 5, ms: 5000 },
  webhook: { limit: 5, ms: 2000 },
};

interface Window {
  remaining: number;
  endsAt: number;
}

/** Runs on real time whatever the world's clock says, because discord.js waits in real time. */
export class RateLimits {
  /** How many requests have been answered 429. */
  exceeded = 0;
  readonly #rates: Rates;
  readonly #windows = registry<Window>(false);

  constructor(rates: Partial<Rates>) {
    this.#rates = { ...DEFAULT_RATES, ...rates };
  }

  /** Answers 429, or counts the request and adds its bucket's headers to what `handle` gives. */
  guard(route: Route, path: string, handle: () => ApiResponse): ApiResponse {
    if (route.needsBotToken) {
      const { admitted, resetAfter } = this.#spend("global", this.#rates.global);
      if (!admitted) return tooManyRequests(resetAfter, "global");
    }
    const [, root, id, token] = path.split("/");
    if (root !== "channels" && root !== "webhooks") return handle();

    const [rate, owner] =
      root === "channels" ? [this.#rates.channel, id] : [this.#rates.webhook, token];
    const bucket = createHash("sha1").update(`${route.method} ${route.pattern}`).digest("hex");
    const { admitted, remaining, resetAfter } = this.#spend(`${bucket} ${owner}`, rate);
    const response = admitted ? handle() : tooManyRequests(resetAfter, "user");
    const headers = bucketHeaders(bucket, rate.limit, remaining, resetAfter);
    return { ...response, headers: { ...response.headers, ...headers } };
  }

  #spend(key: string, { limit, ms }: Rate) {
    const now = performance.now();
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { remaining: limit, endsAt: now + ms };
      this.#windows.set(key, window);
    }
    const admitted = window.remaining > 0;
    if (admitted) window.remaining -= 1;
    else this.exceeded += 1;
    const resetAfter = Math.min(ms, Math.ceil(window.endsAt - now)) / 1000;
    return { admitted, remaining: window.remaining, resetAfter };
  }
}

/** `resetAfter` is in seconds. */
export function bucketHeaders(
  bucket: string,
  limit: number,
  remaining: number,
  resetAfter: number,
) {
  return {
    "x-ratelimit-bucket": bucket,
    "x-ratelimit-limit": String(limit),
    "x-ratelimit-remaining": String(remaining),
    "x-ratelimit-reset": (Date.now() / 1000 + resetAfter).toFixed(3),
    "x-ratelimit-reset-after": String(resetAfter),
  };
}

/** `retryAfter` is in seconds. */
export function tooManyRequests(retryAfter: number, scope: "user" | "global") {
  const global = scope === "global";
  return {
    status: 429,
    body: { message: "You are being rate limited.", retry_after: retryAfter, global },
    headers: {
      "retry-after": String(Math.ceil(retryAfter)),
      "x-ratelimit-scope": scope,
      ...(global && { "x-ratelimit-global": "true" }),
    },
  };
}
