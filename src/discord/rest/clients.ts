import { DefaultRestOptions, REST, RESTEvents, type RESTOptions } from "discord.js";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import { WRONG_TOKEN } from "./failures.ts";

export interface Credentials {
  readonly token: string;
  /** Null for Discord's own. */
  readonly apiUrl: string | null;
}

/** discord.js would wait out any limit, and nothing can interrupt it. The outbox keeps longer waits. */
const LONGEST_WAIT_MS = 5000;

function client({ apiUrl }: Credentials, options: Partial<RESTOptions> = {}): REST {
  return new REST({
    api: apiUrl ?? DefaultRestOptions.api,
    timeout: 5000,
    // Each interaction token gets a queue of its own, which would otherwise be kept for an hour.
    handlerSweepInterval: 30_000,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
    ...options,
  });
}

/** For the routes that take the bot's token, within Discord's 50 requests a second. */
export function botRest(credentials: Credentials, options?: Partial<RESTOptions>): REST {
  return client(credentials, options).setToken(credentials.token);
}

/** For starting up, when there is time to wait out an ordinary limit, though never in silence. */
export function startUpRest(credentials: Credentials, say: (line: string) => void): REST {
  return botRest(credentials, {
    rejectOnRateLimit({ retryAfter }) {
      if (retryAfter > 2 * MINUTE) return true;
      if (retryAfter > LONGEST_WAIT_MS) {
        say(
          `This address is rate-limited by Discord. Waiting ${Math.round(retryAfter / SECOND)} s.`,
        );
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
export function impatientRest(credentials: Credentials): REST {
  return botRest(credentials, { timeout: 1900, retries: 0, rejectOnRateLimit: () => true });
}

/** For the routes that take an interaction's token, which Discord exempts from that limit. */
export function interactionRest(credentials: Credentials): REST {
  return client(credentials, { globalRequestsPerSecond: Number.POSITIVE_INFINITY });
}
