import type { REST } from "discord.js";
import pLimit from "p-limit";
import { SECOND } from "../../runtime/clock.ts";

/** Past a short burst, a backlog is spread over the second, so that a place is always about to come free. */
const BURST = 15;

/** Requests that hang, or wait for a channel's limit, must not take every place. */
const BACKGROUND_AT_ONCE = 30;

export type Requests = Pick<REST, "get" | "post" | "patch" | "put" | "delete">;

type Send = (request: () => Promise<unknown>) => Promise<unknown>;

const through = (rest: Requests, send: Send): Requests => ({
  get: (...args) => send(() => rest.get(...args)),
  post: (...args) => send(() => rest.post(...args)),
  patch: (...args) => send(() => rest.patch(...args)),
  put: (...args) => send(() => rest.put(...args)),
  delete: (...args) => send(() => rest.delete(...args)),
});

/**
 * Keeps a client within Discord's global limit, with `urgent` requests ahead of all others. discord.js
 * has no order, and counts a second from when it sends, whereas Discord counts from when it receives.
 * Here a request keeps its place until a second after its answer, so no delay can bunch too many.
 */
export function paced(
  rest: Requests,
  perSecond: number,
): { urgent: Requests; background: Requests } {
  const gap = SECOND / perSecond;
  /** When each unused place comes free, soonest first. One is left for the checks that have their own client. */
  const places = Array<number>(perSecond - 1).fill(0);
  const urgent: (() => void)[] = [];
  const background: (() => void)[] = [];
  let nextTurn = 0;
  let timer: NodeJS.Timeout | undefined;

  function admit(): void {
    clearTimeout(timer);
    const [line, turn] = urgent.length > 0 ? [urgent, 0] : [background, nextTurn];
    const [freeAt, now] = [places[0], performance.now()];
    if (freeAt === undefined || line.length === 0) return;
    const wait = Math.max(freeAt, turn) - now;
    if (wait > 0) {
      timer = setTimeout(admit, wait);
      return;
    }
    nextTurn = Math.max(nextTurn, now - BURST * gap) + gap;
    places.shift();
    line.shift()?.();
    admit();
  }

  async function send(line: (() => void)[], request: () => Promise<unknown>): Promise<unknown> {
    await new Promise<void>((go) => {
      line.push(go);
      admit();
    });
    return request().finally(() => {
      places.push(performance.now() + SECOND);
      admit();
    });
  }

  const limit = pLimit(BACKGROUND_AT_ONCE);
  return {
    urgent: through(rest, (request) => send(urgent, request)),
    background: through(rest, (request) => limit(send, background, request)),
  };
}
