import { DefaultRestOptions, type RESTOptions, type ResponseLike, Routes } from "discord.js";
import type { Dispatcher } from "undici";
import { SECOND } from "../../runtime/clock.ts";
import type { ServerClock } from "../../runtime/server-clock.ts";
import { PROBE_TIMEOUT_MS } from "../hearing.ts";
import { Pause } from "./pause.ts";

export interface Credentials {
  readonly token: string;
  /** Null for Discord's own. */
  readonly apiUrl: string | null;
  /** The host's way out, such as a proxy. Without one, it is the global dispatcher. */
  readonly agent?: () => Dispatcher | null | undefined;
  /** The bot's global rate limit, where that is not Discord's usual 50. */
  readonly requestsPerSecond?: number;
}

/** For each try of a request. */
export const TIMEOUT_MS = 5 * SECOND;

/** After a 5xx, a reset or a timeout. */
export const RETRIES = 3;

/** The longest that a request waits in memory, where nothing can interrupt it. The outbox keeps longer waits. */
export const LONGEST_WAIT_MS = 5 * SECOND;

type Init = Parameters<RESTOptions["makeRequest"]>[1];

export const codeOf = (error: unknown) =>
  error instanceof Error && "code" in error ? error.code : undefined;

/** Empty for what a proxy in front of Discord may answer. */
export function refusalIn(text: string): { code?: number; message?: string; retry_after?: number } {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

const inMs = (seconds: unknown) => (Number(seconds) > 0 ? Number(seconds) * SECOND : 0);

/** discord.js reads a wait from the header alone, and takes a missing one for no wait at all. */
function tooManyRequests(wait: number, from?: ResponseLike): ResponseLike {
  const headers = { ...Object.fromEntries(from?.headers ?? []), "retry-after": `${wait / SECOND}` };
  return new Response(null, { status: 429, headers }) as ResponseLike;
}

/** The one way to Discord's API. It decides the route, the waits and the pauses of every request. */
export class Uplink {
  readonly token: string;
  readonly api: string;
  /** What a route is appended to. */
  readonly base: string;
  readonly pause: Pause;
  readonly requestsPerSecond: number;
  readonly #clock: ServerClock;
  readonly #agent: Credentials["agent"];
  /** After a pause one request goes alone, to see whether Discord takes it. */
  #trial: Promise<unknown> | null = null;

  constructor(
    { token, apiUrl, agent, requestsPerSecond = 50 }: Credentials,
    clock: ServerClock,
    warn: (line: string) => void,
  ) {
    this.token = token;
    this.api = apiUrl ?? DefaultRestOptions.api;
    this.base = `${this.api}/v${DefaultRestOptions.version}`;
    this.pause = new Pause(clock, warn);
    this.requestsPerSecond = requestsPerSecond;
    this.#clock = clock;
    this.#agent = agent;
  }

  /** By the host's way out, and once more if the other end had just closed a kept-alive socket. */
  send<T>(request: (dispatcher: Dispatcher | undefined) => Promise<T>): Promise<T> {
    const dispatcher = this.#agent?.() ?? undefined;
    return request(dispatcher).catch((error: unknown) => {
      if (codeOf(error) !== "UND_ERR_SOCKET" && codeOf(error) !== "EPIPE") throw error;
      return request(dispatcher);
    });
  }

  /** How long a 429 must be waited out. Infinite if it is the address that is blocked. */
  waitAfter(retryAfter: unknown, text: string): number {
    const [header, body] = [inMs(retryAfter), inMs(refusalIn(text).retry_after)];
    // The header is the body's figure, rounded up.
    if (body > 0) return header - body < SECOND ? body : header;
    if (header > 0 && header <= LONGEST_WAIT_MS) return header;
    // The API always gives a figure in the body, so this came from the firewall in front of it.
    this.pause.block(header || null);
    return Number.POSITIVE_INFINITY;
  }

  /** For a client of discord.js, which is given a 429 of our own during a pause. */
  readonly makeRequest = async (url: string, init: Init): Promise<ResponseLike> => {
    if (url.startsWith(`${this.base}/interactions/`)) return this.#request(url, init);
    while (this.#trial) await this.#trial;
    if (this.pause.left > 0) return tooManyRequests(this.pause.left);
    const request = this.#request(url, init);
    if (this.pause.endedAt === null) {
      const over = () => (this.#trial = null);
      this.#trial = request.then(() => this.pause.answered()).then(over, over);
      await this.#trial;
    }
    return request;
  };

  /** When the last pause ended, or null during one. Never rejects, and takes under 2 s. */
  async steadySince(): Promise<number | null> {
    if (this.pause.endedAt === null && this.pause.left === 0 && !this.#trial) {
      const init = { method: "GET", signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) };
      await this.makeRequest(this.base + Routes.gateway(), init)
        .then((response) => response.text())
        .catch(() => {});
    }
    return this.pause.endedAt;
  }

  async #request(url: string, init: Init): Promise<ResponseLike> {
    const answeredAt = this.#clock.timeRequest();
    const response = await this.send((dispatcher) =>
      DefaultRestOptions.makeRequest(url, { ...init, dispatcher }),
    );
    answeredAt(response.headers.get("date"));
    this.pause.count(response.status);
    if (response.status !== 429) return response;
    const wait = this.waitAfter(response.headers.get("retry-after"), await response.text());
    return tooManyRequests(Number.isFinite(wait) ? wait : this.pause.left, response);
  }
}
