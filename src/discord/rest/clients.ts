import { type RateLimitData, REST, RESTEvents, type RESTOptions } from "discord.js";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import { WRONG_TOKEN } from "./failures.ts";
import { PausedError } from "./pause.ts";
import { LONGEST_WAIT_MS, RETRIES, TIMEOUT_MS, type Uplink } from "./uplink.ts";

const giveUpAfter =
  (longest: number, { pause }: Uplink) =>
  (limit: RateLimitData) => {
    if (pause.left > 0) throw new PausedError(limit, pause);
    return limit.retryAfter > longest;
  };

function client(uplink: Uplink, options: Partial<RESTOptions> = {}): REST {
  return new REST({
    api: uplink.api,
    makeRequest: uplink.makeRequest,
    timeout: TIMEOUT_MS,
    retries: RETRIES,
    globalRequestsPerSecond: uplink.requestsPerSecond,
    // Each interaction token gets a queue of its own, which would otherwise be kept for an hour.
    handlerSweepInterval: 30_000,
    rejectOnRateLimit: giveUpAfter(LONGEST_WAIT_MS, uplink),
    ...options,
  });
}

/** For the routes that take the bot's token, within Discord's 50 requests a second. */
export function botRest(uplink: Uplink, options?: Partial<RESTOptions>): REST {
  return client(uplink, options).setToken(uplink.token);
}

/** For starting up, when there is time to wait out an ordinary limit, though never in silence. */
export function startUpRest(uplink: Uplink, say: (line: string) => void): REST {
  return botRest(uplink, {
    rejectOnRateLimit(limit) {
      if (limit.retryAfter > 2 * MINUTE) return giveUpAfter(0, uplink)(limit);
      if (limit.retryAfter > LONGEST_WAIT_MS && uplink.pause.left === 0) {
        const seconds = Math.round(limit.retryAfter / SECOND);
        say(`This address is rate-limited by Discord. Waiting ${seconds} s.`);
      }
      return false;
    },
  });
}

/** For a client whose every request carries the bot's token. */
export function onRejectedToken(rest: REST, fatal: (error: SetupError) => void): void {
  rest.on(RESTEvents.Response, (_request, { status }) => {
    if (status === 401) fatal(new SetupError(WRONG_TOKEN));
  });
}

/** For a request that can be done without: it fails sooner than wait, so it never holds up an exit. */
export function impatientRest(uplink: Uplink): REST {
  return botRest(uplink, { timeout: 1900, retries: 0, rejectOnRateLimit: () => true });
}

/** For the routes that take an interaction's token, which Discord exempts from that limit. */
export function interactionRest(uplink: Uplink): REST {
  return client(uplink, { globalRequestsPerSecond: Number.POSITIVE_INFINITY });
}
