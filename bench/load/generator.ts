import { sign } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { SnowflakeUtil } from "discord.js";
import { Pool } from "undici";
import type { FakeDiscord } from "../../src/fake-discord/index.ts";
import { openGateway } from "./gateway.ts";
import { latin1 } from "./payloads.ts";
import { type Respond, type SunkRequest, serveRequests } from "./sink.ts";

/** An interaction's callback. */
export interface Callback {
  readonly interactionId: string;
  /** Of the message that it made, if it made one. */
  readonly messageId: string;
  readonly type: number;
  /** The message's fields, as JSON without its braces. */
  readonly written: string;
}

/** Discord's tokens have about 200 characters. */
const TOKEN_PADDING = "aW50ZXJhY3Rpb24".repeat(12);
const CALLBACK = /^\/api\/v10\/interactions\/(\d+)\//;
const CALLBACK_BODY = /^\{"type":(\d+),"data":\{/;
const MESSAGE = /^\/api\/v10\/(webhooks|channels)\//;
/** What it names is a message's id, or the interaction's with which a token begins. */
const EDIT = /^\/api\/v10\/(?:webhooks\/\d+|channels\/\d+\/messages)\/(\d+)/;
const PATIENCE_MS = 3000;

/**
 * Takes the fake Discord's place where a bot must be the only thing that is busy. It sends interactions
 * and collects their callbacks, checking no limits. The fake Discord answers what is asked at start-up.
 */
export class LoadGenerator {
  /** The edits that came with a PNG. */
  pictures = 0;
  readonly #discord: FakeDiscord;
  readonly #gateway: Awaited<ReturnType<typeof openGateway>>;
  readonly #sink = createServer({ noDelay: true }, (socket) =>
    serveRequests(socket, (request, respond) => this.#answer(request, respond)),
  );
  readonly #waiting = new Map<string, (callback: Callback) => void>();
  readonly #awaitedEdits = new Map<string, (written: string, respond: Respond) => void>();
  #endpoint: Pool | undefined;
  #lastId = 0n;

  static async open(discord: FakeDiscord): Promise<LoadGenerator> {
    const generator = new LoadGenerator(discord, await openGateway(discord));
    await once(generator.#sink.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }), "listening");
    return generator;
  }

  private constructor(discord: FakeDiscord, gateway: Awaited<ReturnType<typeof openGateway>>) {
    this.#discord = discord;
    this.#gateway = gateway;
  }

  get apiUrl(): string {
    return `http://127.0.0.1:${(this.#sink.address() as AddressInfo).port}/api`;
  }

  /** From now on, interactions are signed and posted to this loopback port. */
  useEndpoint(port: number): void {
    this.#endpoint = new Pool(`http://127.0.0.1:${port}`);
  }

  /** `fields` are all of the interaction's but its id and token. Rejects after Discord's 3 s. */
  send(fields: string): Promise<Callback> {
    const id = this.#newId();
    const json = `{"id":"${id}","token":"${id}${TOKEN_PADDING}",${fields}}`;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("No answer came in 3 s.")), PATIENCE_MS);
      this.#waiting.set(id, (callback) => {
        clearTimeout(timer);
        resolve(callback);
      });
      if (this.#endpoint) this.#post(this.#endpoint, json).catch(reject);
      else this.#gateway.dispatch("INTERACTION_CREATE", json);
    });
  }

  /** What a bot that has deferred its answer next writes in a message, which otherwise has `fields`. */
  nextEdit(id: string, fields: string): Promise<string> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("No edit came in 3 s.")), PATIENCE_MS);
      this.#awaitedEdits.set(id, (written, respond) => {
        clearTimeout(timer);
        this.#awaitedEdits.delete(id);
        respond(200, `{${fields},${written}}`);
        resolve(written);
      });
    });
  }

  async close(): Promise<void> {
    this.#gateway.close();
    this.#sink.close();
    await this.#endpoint?.destroy();
  }

  /** The bot reads the time from an id. */
  #newId(): string {
    const now = (BigInt(Date.now()) - SnowflakeUtil.epoch) << 22n;
    this.#lastId = now > this.#lastId ? now : this.#lastId + 1n;
    return String(this.#lastId);
  }

  async #post(endpoint: Pool, json: string): Promise<void> {
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signed = Buffer.from(timestamp + json, "latin1");
    const headers = {
      "content-type": "application/json",
      "x-signature-ed25519": sign(null, signed, this.#discord.keys.privateKey).toString("hex"),
      "x-signature-timestamp": timestamp,
    };
    const body = signed.subarray(timestamp.length);
    const response = await endpoint.request({
      method: "POST",
      path: "/interactions",
      headers,
      body,
    });
    response.body.resume();
  }

  #answer(request: SunkRequest, respond: Respond): void {
    const { method, path, body } = request;
    const interactionId = CALLBACK.exec(path)?.[1];
    const edited = method === "PATCH" && this.#awaitedEdits.get(EDIT.exec(path)?.[1] ?? "");
    if (interactionId) {
      const [opening = "", type] = CALLBACK_BODY.exec(body) ?? [];
      const messageId = this.#newId();
      if (!path.endsWith("with_response=true")) respond(204);
      else respond(200, `{"resource":{"message":{"id":"${messageId}"}}}`);
      const written = body.slice(opening.length, -"}}".length);
      this.#waiting.get(interactionId)?.({ interactionId, messageId, type: Number(type), written });
      this.#waiting.delete(interactionId);
    } else if (edited) {
      edited(body.slice(1, -1), respond);
    } else if (MESSAGE.test(path)) {
      if (body.includes("\x89PNG")) this.pictures += 1;
      respond(200, `{"id":"${this.#newId()}"}`);
    } else {
      void this.#forward(request, respond);
    }
  }

  async #forward({ method, path, body }: SunkRequest, respond: Respond): Promise<void> {
    const response = await fetch(this.#discord.origin + path, {
      method,
      headers: { authorization: `Bot ${this.#discord.token}`, "content-type": "application/json" },
      body: body ? Buffer.from(body, "latin1") : undefined,
    });
    const json = (await response.json()) as object;
    const toGateway = path.endsWith("/gateway/bot");
    respond(response.status, latin1(toGateway ? { ...json, url: this.#gateway.url } : json));
  }
}
