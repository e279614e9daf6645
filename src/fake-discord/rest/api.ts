import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { unescape as unescapePath } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal, refusal } from "../refusal.ts";
import { readBody } from "./body.ts";
import { type Faults, faultResponse } from "./faults.ts";
import type { ApiRequest, ApiResponse, Route } from "./route.ts";
import type { Traffic } from "./traffic.ts";

/** Real milliseconds to wait before a request takes effect, and then before it is answered. */
export type Latency = (request: ApiRequest) => { before?: number; after?: number } | undefined;

interface Outcome extends ApiResponse {
  code?: number;
  reason?: string;
}

/** Takes each HTTP request through delay, ordered faults, its route and the record. */
export function serveApi(
  routes: readonly Route[],
  token: string,
  traffic: Traffic,
  faults: Faults,
  latency: Latency,
): RequestListener {
  function apply(request: ApiRequest, { headers }: IncomingMessage): Outcome {
    try {
      for (const { method, pattern, needsBotToken, handle } of routes) {
        const match = method === request.method && pattern.exec(request.path);
        if (!match) continue;
        if (needsBotToken && headers.authorization !== `Bot ${token}`)
          throw refusal("unauthorized");
        return handle(request, ...match.slice(1));
      }
      throw refusal("notFound");
    } catch (error) {
      return failure(error);
    }
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = "", search] = (incoming.url ?? "").split("?", 2);
    const request: ApiRequest = {
      method: incoming.method ?? "GET",
      path: unescapePath(path).replace(/^\/api(\/v10)?/, ""),
      query: new URLSearchParams(search),
      body: undefined,
      files: [],
    };
    let outcome: Outcome;
    let delay: ReturnType<Latency>;
    try {
      Object.assign(request, await readBody(incoming));
      delay = latency(request);
      const fault = faults.take(request);
      if (delay?.before) await sleep(delay.before);
      if (fault) {
        const applied = fault.afterApplying ? apply(request, incoming) : undefined;
        outcome = { ...faultResponse(fault), reason: applied?.reason };
      } else {
        outcome = apply(request, incoming);
      }
    } catch (error) {
      // A bot that died while sending has asked for nothing.
      if (incoming.errored) return;
      outcome = failure(error);
    }
    const { status, code = null, reason = null } = outcome;
    if (path.startsWith("/api/")) traffic.note({ status, code, reason, ...request });
    if (delay?.after) await sleep(delay.after);
    send(response, outcome);
  }

  return (incoming, response) => traffic.during(() => serve(incoming, response));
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
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }
}
