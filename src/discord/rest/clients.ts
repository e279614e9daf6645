import { DefaultRestOptions, REST, type RESTOptions } from "discord.js";

export interface Credentials {
  readonly token: string;
  /** Null for Discord's own. */
  readonly apiUrl: string | null;
}

/** discord.js would wait out any limit, and nothing can interrupt it. The outbox keeps longer waits. */
const LONGEST_WAIT_MS = 5000;

function restOptions({ apiUrl }: Credentials): Partial<RESTOptions> {
  return {
    api: apiUrl ?? DefaultRestOptions.api,
    timeout: 5000,
    // Each interaction token gets a queue of its own, which would otherwise be kept for an hour.
    handlerSweepInterval: 30_000,
  };
}

/** For the routes that take the bot's token, within Discord's 50 requests a second. */
export function botRest(credentials: Credentials): REST {
  return new REST({
    ...restOptions(credentials),
    rejectOnRateLimit: ({ method, retryAfter }) => method !== "GET" && retryAfter > LONGEST_WAIT_MS,
  }).setToken(credentials.token);
}

/** For a request that can be done without: it fails sooner than wait, so it never holds up an exit. */
export function impatientRest(credentials: Credentials): REST {
  return new REST({
    ...restOptions(credentials),
    timeout: 2000,
    retries: 0,
    rejectOnRateLimit: () => true,
  }).setToken(credentials.token);
}

/** For the routes that take an interaction's token, which Discord exempts from that limit. */
export function interactionRest(credentials: Credentials): REST {
  return new REST({
    ...restOptions(credentials),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
  });
}
