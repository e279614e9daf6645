import { STATUS_CODES } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { DefaultUserAgent, DiscordAPIError, HTTPError, type REST } from "discord.js";
import { errors, Pool } from "undici";
import { SECOND } from "../../runtime/clock.ts";

const HEADERS = ["content-type", "application/json", "user-agent", DefaultUserAgent];

/** Discord gives up on an interaction after this, so a longer wait is of no use. */
const LONGEST_WAIT = 3 * SECOND;

interface Answer {
  readonly status: number;
  readonly text: string;
}

/** The failures that discord.js tries again, besides a 5xx. */
function isPassing(error: unknown): boolean {
  const reset = error instanceof Error && "code" in error && error.code === "ECONNRESET";
  return reset || error instanceof errors.HeadersTimeoutError;
}

/** Empty for what a proxy in front of Discord may answer. */
function refusalIn(text: string): { code?: number; message?: string; retry_after?: number } {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/**
 * Posts the answers to interactions, with the address, timeout, retries and errors of `rest`. They have
 * no rate limit to keep track of, and a request through discord.js costs more than playing the round.
 */
export function callbackPoster({ options }: REST) {
  const { retries, timeout } = options;
  const { origin, pathname } = new URL(`${options.api}/v${options.version}`);
  const pool = new Pool(origin, {
    connectTimeout: timeout,
    headersTimeout: timeout,
    bodyTimeout: timeout,
  });

  async function send(route: string, body: string): Promise<Answer> {
    const path = pathname + route;
    const response = await pool.request({ method: "POST", path, headers: HEADERS, body });
    return { status: response.statusCode, text: await response.body.text() };
  }

  return async function post(route: string, body: string, retried = 0): Promise<unknown> {
    const mayRetry = retried < retries;
    let answer: Answer;
    try {
      answer = await send(route, body);
    } catch (error) {
      if (mayRetry && isPassing(error)) return post(route, body, retried + 1);
      throw error;
    }
    const { status, text } = answer;
    if (status < 300) return text ? JSON.parse(text) : {};

    const { code = 0, message = "", retry_after = 1, ...details } = refusalIn(text);
    // The errors are given no route, since it holds the interaction's token.
    if (status >= 400 && status < 500 && status !== 429) {
      throw new DiscordAPIError({ code, message, ...details }, code, status, "POST", origin, {});
    }
    const wait = status === 429 ? retry_after * SECOND : 0;
    if (!mayRetry || wait > LONGEST_WAIT) {
      throw new HTTPError(status, STATUS_CODES[status] ?? "", "POST", origin, {});
    }
    await sleep(wait);
    return post(route, body, retried + 1);
  };
}
