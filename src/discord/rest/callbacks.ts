import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { DefaultUserAgent, DiscordAPIError, HTTPError } from "discord.js";
import { Dispatcher, getGlobalDispatcher } from "undici";
import { SECOND } from "../../runtime/clock.ts";
import { codeOf, RETRIES, refusalIn, TIMEOUT_MS, type Uplink } from "./uplink.ts";

const headers = ["content-type", "application/json", "user-agent", DefaultUserAgent];

/** The method, since Node's own dispatcher may lack it, and undici's function parses a URL each time. */
const request: (options: Dispatcher.RequestOptions) => Promise<Dispatcher.ResponseData> =
  Dispatcher.prototype.request;

/** Discord gives up on an interaction after this, so a longer wait is of no use. */
const LONGEST_WAIT = 3 * SECOND;

/** The usual answer, whose empty body is not worth reading. */
const NO_CONTENT = 204;

/** The failures that discord.js tries again, besides a 5xx. */
const PASSING: readonly unknown[] = ["ECONNRESET", "UND_ERR_HEADERS_TIMEOUT"];

/**
 * Posts the answers to interactions, with the errors of discord.js but not its queue. They have no
 * rate limit to keep track of, and a request through it costs more than playing the round.
 */
export function callbackPoster(uplink: Uplink) {
  const { origin, pathname } = new URL(uplink.base);

  return async function post(route: string, body: string, retried = 0): Promise<unknown> {
    const mayRetry = retried < RETRIES;
    let response: Dispatcher.ResponseData;
    try {
      response = await uplink.send((dispatcher = getGlobalDispatcher()) =>
        request.call(dispatcher, {
          method: "POST",
          origin,
          path: pathname + route,
          headers,
          body,
          headersTimeout: TIMEOUT_MS,
          bodyTimeout: TIMEOUT_MS,
        }),
      );
    } catch (error) {
      if (mayRetry && PASSING.includes(codeOf(error))) return post(route, body, retried + 1);
      throw error;
    }
    const status = response.statusCode;
    if (status === NO_CONTENT) return {};
    const text = await response.body.text();
    if (status < 300) return text ? JSON.parse(text) : {};

    uplink.pause.count(status);
    // The errors are given no route, since it holds the interaction's token.
    if (status >= 400 && status < 500 && status !== 429) {
      const refusal = { code: 0, message: "", ...refusalIn(text) };
      throw new DiscordAPIError(refusal, refusal.code, status, "POST", uplink.api, {});
    }
    const wait = status === 429 ? uplink.waitAfter(response.headers["retry-after"], text) : 0;
    if (!mayRetry || wait > LONGEST_WAIT) {
      throw new HTTPError(status, STATUS_CODES[status] ?? "", "POST", uplink.api, {});
    }
    await sleep(wait);
    return post(route, body, retried + 1);
  };
}
