import { type KeyObject, sign } from "node:crypto";
import { type IncomingMessage, request, type ServerResponse } from "node:http";

const PUBLIC_PATH = "/endpoint/interactions";

/** The request by which Discord brings a body to an interactions endpoint. */
export function signedRequest(body: string, key: KeyObject, now: number): RequestInit {
  const timestamp = String(Math.floor(now / 1000));
  const signature = sign(null, Buffer.from(timestamp + body), key).toString("hex");
  return {
    method: "POST",
    body,
    headers: {
      "content-type": "application/json",
      "x-signature-ed25519": signature,
      "x-signature-timestamp": timestamp,
    },
  };
}

/** The bot's public URL, and the load balancer behind it. */
export class Endpoint {
  /** Picks a loopback port for each request. Null until the application has an endpoint. */
  route: (() => number) | null = null;
  cutOff = false;
  readonly #origin: string;

  constructor(origin: string) {
    this.#origin = origin;
  }

  get url(): string | null {
    return this.route && this.#origin + PUBLIC_PATH;
  }

  /** Discord does not retry: an endpoint that is down leaves the interaction unanswered. */
  deliver(signed: RequestInit): void {
    const target = this.#target();
    if (!target) return;
    fetch(target, signed).then(
      (response) => response.body?.cancel(),
      () => {},
    );
  }

  /** Passes on a request to the public URL, or answers 502 as a proxy would. False for any other URL. */
  forward(incoming: IncomingMessage, response: ServerResponse): boolean {
    if (incoming.url !== PUBLIC_PATH) return false;
    const fail = () => (response.headersSent ? response.destroy() : response.writeHead(502).end());
    const target = this.#target();
    if (target) {
      const { method, headers } = incoming;
      const onward = request(target, { method, headers, agent: false }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      );
      response.on("close", () => onward.destroy());
      incoming.pipe(onward.on("error", fail));
    } else fail();
    return true;
  }

  #target(): string | null {
    return this.route && !this.cutOff ? `http://127.0.0.1:${this.route()}/interactions` : null;
  }
}
