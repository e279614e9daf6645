import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { unescape as unescapePath } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal, refusal } from "../refusal.ts";
import type { Clock } from "../world/snowflake.ts";
import { readBody } from "./body.ts";
import { type ActiveFault, type Fault, type Faults, faultResponse } from "./faults.ts";
import type { RateLimits } from "./rate-limits.ts";
import type { ApiRequest, ApiResponse, Place, Route } from "./route.ts";
import type { Traffic } from "./traffic.ts";

/** Real milliseconds to wait before a request takes effect, and then before it is answered. */
export type Latency = (request: ApiRequest) => { before?: number; after?: number } | undefined;

interface Outcome extends ApiResponse {
  code?: number;
  reason?: string;
}

interface Api {
  clock: Clock;
  routes: readonly Route[];
  token: string;
  traffic: Traffic;
  faults: Faults;
  rateLimits: RateLimits | null;
  latency: Latency;
  placeOf: (path: string) => Place;
}

/** Takes each HTTP request through delay, ordered faults, rate limits, its route and the record. */
export function serveApi(api: Api): RequestListener {
  const { clock, routes, token, traffic, faults, rateLimits, latency, placeOf } = api;

  function apply(request: ApiRequest, { headers }: IncomingMessage): Outcome {
    for (const route of routes) {
      const match = route.method === request.method && route.pattern.exec(request.path);
      if (!match) continue;
      if (route.needsBotToken && headers.authorization !== `Bot ${token}`) {
        return failure(refusal("unauthorized"));
      }
      const handle = () => attempt(() => route.handle(request, ...match.slice(1)));
      return rateLimits ? rateLimits.guard(route, request.path, handle) : handle();
    }
    return failure(refusal("notFound"));
  }

  function applyUnder(
    fault: Fault | undefined,
    request: ApiRequest,
    incoming: IncomingMessage,
  ): Outcome {
    const imposed = fault && faultResponse(fault);
    if (!imposed) return apply(request, incoming);
    const applied = fault.afterApplying ? apply(request, incoming) : undefined;
    return { ...imposed, reason: applied?.reason };
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [url = "", search] = (incoming.url ?? "").split("?", 2);
    const path = unescapePath(url).replace(/^\/api(\/v10)?/, "");
    const request: ApiRequest = {
      method: incoming.method ?? "GET",
      path,
      query: new URLSearchParams(search),
      body: undefined,
      files: [],
      ...placeOf(path),
    };
    let outcome: Outcome;
    let delay: ReturnType<Latency>;
    let active: ActiveFault | undefined;
    try {
      Object.assign(request, await readBody(incoming));
      delay = latency(request);
      active = faults.take(request);
      if (delay?.before) await sleep(delay.before);
      if (active && !active.fault.afterApplying) await active.hold();
      outcome = applyUnder(active?.fault, request, incoming);
    } catch (error) {
      // A bot that died while sending has asked for nothing.
      if (incoming.errored) return;
      outcome = failure(error);
    }
    const { status, code = null, reason = null } = outcome;
    traffic.note({ status, code, reason, ...request });
    if (active?.fault.afterApplying) await active.hold();
    if (delay?.after) await sleep(delay.after);
    response.setHeader("date", new Date(clock.now()).toUTCString());
    if (active?.fault.drop === "reset") incoming.socket.resetAndDestroy();
    else if (active?.fault.drop === "close") incoming.socket.destroy();
    else send(response, outcome);
  }

  return (incoming, response) => traffic.during(() => serve(incoming, response));
}

function attempt(handle: () => ApiResponse): Outcome {
  try {
    return handle();
  } catch (error) {
    return failure(error);
  }
}

/** A fault of the fake Discord's own shows as a refusal too, where a test will see it. */
function failure(error: unknown): Outcome {
  const { status, code, body, reason } =
    error instanceof Refusal ? error : new Refusal(500, 0, `The fake Discord failed: ${error}`);
  return { status, code, body, reason };
}

function send(response: ServerResponse, { status, body, headers }: ApiResponse): void {
  if (body === undefined) response.writeHead(status, headers).end();
  else {
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(body));
  }
}
