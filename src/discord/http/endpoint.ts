import { createPublicKey, type KeyObject, verify } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { type APIInteraction, InteractionResponseType, InteractionType } from "discord.js";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Host, OwnConnection } from "../connection.ts";
import { Hearing } from "../hearing.ts";
import type { Application } from "../rest/application.ts";
import type { ApplicationWatch } from "../rest/application-watch.ts";
import type { Credentials } from "../rest/uplink.ts";
import { Bodies } from "./bodies.ts";
import { ANSWER_HEADER, answerTo, CHALLENGE_HEADER } from "./challenge.ts";
import { type Address, listen } from "./listen.ts";
import { PublicUrl } from "./public-url.ts";

/** Wide enough for a clock that is a little out. */
const FRESH_FOR = MINUTE;

function publicKeyOf({ verify_key: hex }: Application): KeyObject {
  if (!hex || !/^[0-9a-f]{64}$/i.test(hex)) {
    throw new SetupError(
      "Discord gave no public key for this application, so TRANSPORT=http cannot check signatures. Remove TRANSPORT to use the gateway.",
    );
  }
  const x = Buffer.from(hex, "hex").toString("base64url");
  return createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
}

function signatureFault(
  { headers }: IncomingMessage,
  body: Buffer,
  key: KeyObject,
  now: number,
): string | null {
  const signature = String(headers["x-signature-ed25519"]);
  const timestamp = String(headers["x-signature-timestamp"]);
  const signed = Buffer.concat([Buffer.from(timestamp), body]);
  if (
    !/^[0-9a-f]{128}$/i.test(signature) ||
    !verify(null, signed, key, Buffer.from(signature, "hex"))
  ) {
    return "The signature is not valid.";
  }
  const fresh = Math.abs(now - Number(timestamp) * SECOND) <= FRESH_FOR;
  return fresh ? null : "The timestamp is over a minute from this machine's clock.";
}

function parse(body: Buffer): APIInteraction | null {
  try {
    // Signed by Discord, so it is trusted to have Discord's shape, as the gateway's payloads are.
    return JSON.parse(body.toString());
  } catch {
    return null;
  }
}

function end(response: ServerResponse, status: number, message?: string): void {
  if (message) response.setHeader("content-type", "text/plain");
  response.writeHead(status).end(message);
}

interface Endpoint {
  readonly key: KeyObject;
  readonly token: string;
  readonly bodies: Bodies;
  /** Called for each request that Discord has signed. */
  heard(): void;
}

async function serve(
  request: IncomingMessage,
  response: ServerResponse,
  { key, token, bodies, heard }: Endpoint,
  host: Host,
): Promise<void> {
  if (request.url?.split("?")[0] !== "/interactions")
    return end(response, 404, "Use /interactions.");
  if (request.method !== "POST") return end(response.setHeader("allow", "POST"), 405, "Use POST.");

  // A challenge can be replayed, so its arrival is no evidence. Only the copy that asked learns anything.
  const answer = answerTo(String(request.headers[CHALLENGE_HEADER]), token);
  if (answer) return end(response.setHeader(ANSWER_HEADER, answer), 204);

  if (!request.headers["x-signature-ed25519"]) return end(response, 401, "There is no signature.");
  const body = await bodies.read(request);
  if (!body) {
    // The rest is discarded unread: cutting the line could lose this answer.
    request.resume();
    return end(response, 413, "The body is over 1 MB.");
  }
  const fault = signatureFault(request, body, key, host.clock.now());
  if (fault) {
    host.log.debug(fault);
    return end(response, 401, fault);
  }
  heard();

  const raw = parse(body);
  if (typeof raw?.type !== "number") return end(response, 400, "The body is not an interaction.");
  if (raw.type === InteractionType.Ping) {
    response.setHeader("content-type", "application/json");
    return void response.end(JSON.stringify({ type: InteractionResponseType.Pong }));
  }
  await host.receive(raw);
  end(response, 202);
}

/** Discord's interactions endpoint. Any copy can take any click, so every copy serves every server. */
export async function serveInteractions(
  application: ApplicationWatch,
  settings: Address & Credentials,
  host: Host,
): Promise<OwnConnection> {
  const { clock, awaitedServer } = host;
  const url = new PublicUrl(application, settings.token, host);
  const hearing: Hearing = new Hearing(clock, async () => {
    const arrived = await url.probe();
    if (arrived && hearing.isOpen) hearing.heard();
    return arrived;
  });
  const endpoint: Endpoint = {
    key: publicKeyOf(application.latest),
    bodies: new Bodies(),
    token: settings.token,
    heard() {
      if (!hearing.isOpen) return;
      hearing.heard();
      url.used();
    },
  };
  const listener = await listen(settings, "PORT", (request, response) => {
    serve(request, response, endpoint, host).catch(() => response.destroy());
  });
  hearing.opened();
  const since = clock.now();
  host.say(`Serving POST /interactions on port ${listener.port}.`);

  // With no gateway to report that the bot has joined, ask once a minute.
  let askedAt = since;
  const stopAsking = clock.everySecond(async () => {
    if (!awaitedServer || clock.now() - askedAt < MINUTE) return;
    askedAt = clock.now();
    awaitedServer.retry();
  });

  return {
    shards: () => ({ count: 1, ids: [0] }),
    serves: () => true,
    heardSince: (_guildId, after) => hearing.since(after),
    isUp: () => hearing.isUp(),
    close() {
      stopAsking();
      hearing.closed();
      return listener.close();
    },
  };
}
