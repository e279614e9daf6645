import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../src/core/log.ts";
import { connectGateway } from "../../src/discord/gateway/gateway.ts";
import { serveInteractions } from "../../src/discord/http/endpoint.ts";
import { fetchApplication } from "../../src/discord/rest/application.ts";
import { ApplicationWatch } from "../../src/discord/rest/application-watch.ts";
import { botRest } from "../../src/discord/rest/clients.ts";
import { Uplink } from "../../src/discord/rest/uplink.ts";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { ServerClock } from "../../src/runtime/server-clock.ts";
import { fakeClock } from "../support/fake-clock.ts";

/** A transport with no bot behind it. */
async function open(transport, { shards = null, routed = true } = {}) {
  const clock = fakeClock();
  const discord = await startFakeDiscord({ clock, shards: shards?.count });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild({ name: "Club" });
  const channel = guild.addChannel({ name: "games" });
  const ann = discord.addUser({ name: "Ann" });
  guild.addMember(ann);
  discord.seedCommand({ name: "ping", description: "Ping" });

  const [ports, logs, received] = [[], [], []];
  const host = {
    clock,
    log: createLog("warn", { write: (line) => logs.push(line) }),
    say: (line) => ports.push(Number(/port (\d+)/.exec(line)[1])),
    receive: async (raw) => void received.push(raw),
    awaitedServer: null,
    fatal() {},
  };
  const { token, apiUrl } = discord;
  const settings = { token, apiUrl, transport, shards, host: "127.0.0.1", port: 0 };
  async function connect() {
    const uplink = new Uplink(settings, new ServerClock(clock), (line) => logs.push(line));
    const rest = botRest(uplink);
    const watch = new ApplicationWatch(await fetchApplication(rest), uplink, transport, host);
    const connection = await (transport === "http"
      ? serveInteractions(watch, settings, host)
      : connectGateway(rest, watch, settings, host));
    let closing = null;
    const close = () => (closing ??= connection.close());
    onTestFinished(close);
    return { ...connection, close };
  }

  let forwarded = 0;
  const route = () => {
    forwarded += 1;
    return ports.at(-1);
  };
  if (transport === "http" && routed) discord.useEndpoint(route);
  const connection = await connect();
  return {
    clock,
    discord,
    logs,
    ports,
    route,
    connect,
    connection,
    start: clock.now(),
    probes: () => forwarded + discord.heartbeatCount,
    refetches: () => discord.requests.filter(({ path }) => path === "/applications/@me").length - 1,
    /** Jumps ahead, and asks for evidence from that very moment. */
    async askIn(ms, guildId = guild.id) {
      void clock.advance(ms);
      return connection.heardSince(guildId, clock.now());
    },
    async interact() {
      const before = received.length;
      void discord.command(ann, channel, "ping");
      await vi.waitFor(() => expect(received).toHaveLength(before + 1), { interval: 5 });
    },
  };
}

describe.each(["gateway", "http"])("over %s", (transport) => {
  test("callers share a probe, and there is at most one in 2 s", async () => {
    const { start, askIn, probes } = await open(transport);
    const answers = await Promise.all([MINUTE, ...Array(50).fill(0)].map((ms) => askIn(ms)));
    expect(new Set(answers)).toEqual(new Set([start]));
    // The library's own first heartbeat comes at a random moment.
    expect(probes()).toBeOneOf(transport === "http" ? [1] : [1, 2]);
    expect(await askIn(SECOND)).toBeNull();
    expect(await askIn(SECOND)).toBe(start);
  });

  test("an interaction is evidence for its own moment, and for none later", async () => {
    const { clock, discord, start, askIn, interact } = await open(transport);
    await clock.advance(MINUTE);
    await interact();
    discord.deafen();
    expect(await askIn(0)).toBe(start);
    expect(await askIn(1)).toBeNull();
  });

  test("an unanswered probe is a break, which outdates earlier evidence", async () => {
    const { clock, discord, connection, start, askIn, interact } = await open(transport);
    await interact();
    discord.deafen();
    expect(await askIn(MINUTE)).toBeNull();
    expect(await connection.heardSince(null, start)).toBeNull();
    discord.recover();
    const back = await askIn(MINUTE);
    expect(back).toBe(clock.now());
    expect(await askIn(MINUTE)).toBe(back);
  });

  test("closing ends the wait, and nothing is heard after", async () => {
    const { discord, connection, askIn } = await open(transport);
    discord.deafen();
    const waiting = askIn(MINUTE);
    await connection.close();
    expect(await waiting).toBeNull();
    discord.recover();
    expect(await askIn(MINUTE)).toBeNull();
  });
});

describe("the gateway", () => {
  test("a probe that the clock has jumped past is a break", async () => {
    const { clock, discord, askIn, interact, probes } = await open("gateway");
    discord.deafen();
    const waiting = askIn(MINUTE);
    await vi.waitFor(() => expect(probes()).toBeGreaterThan(0), { interval: 5 });
    await clock.advance(MINUTE);
    discord.recover();
    await interact();
    expect([await waiting, await askIn(0)]).toEqual([clock.now(), clock.now()]);
  });

  test("each shard is heard apart, and another process's is not served", async () => {
    const { discord, connection, start, askIn } = await open("gateway", {
      shards: { count: 3, ids: [0, 1] },
    });
    const ids = [null, ...[1, 2].map((shard) => discord.addGuild({ name: "Far", shard }).id)];
    expect(ids.map(connection.serves)).toEqual([true, true, false]);
    discord.deafen(1);
    const answers = ids.map((id, index) => askIn(index === 0 ? MINUTE : 0, id));
    expect(await Promise.all(answers)).toEqual([start, null, null]);
  });

  test("a drop is a break, and resuming is evidence", async () => {
    const { clock, discord, connection, askIn } = await open("gateway");
    discord.dropConnections();
    await vi.waitFor(async () => expect(await connection.isUp()).toBe(false), { interval: 5 });
    expect(await askIn(MINUTE)).toBeNull();
    await vi.waitFor(async () => expect(await connection.isUp()).toBe(true), { timeout: 5000 });
    discord.deafen();
    expect(await askIn(0)).toBe(clock.now());
  });
});

describe("the endpoint", () => {
  async function proxy(serve) {
    const server = createServer(serve);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close().closeAllConnections());
    return server.address().port;
  }

  test("a sibling's answer counts", async () => {
    const { start, connect, askIn } = await open("http");
    await connect();
    expect(await askIn(MINUTE)).toBe(start);
  });

  test.each([
    ["its own 200", (_, response) => response.end("OK"), "answered 200"],
    [
      "an echo",
      ({ headers }, response) =>
        response
          .setHeader("x-rochambeau-answer", headers["x-rochambeau-challenge"].split(".")[1])
          .end(),
      "answered 200",
    ],
    ["silence", () => {}, "TimeoutError"],
  ])("a proxy that gives %s does not count", async (_, serve, cause) => {
    const { ports, logs, askIn } = await open("http");
    ports.push(await proxy(serve));
    expect(await askIn(MINUTE)).toBeNull();
    await vi.waitFor(() => expect(logs.join()).toContain(cause));
  });

  test("what was overheard holds no secret, and is no use a second time", async () => {
    const { discord, ports, start, askIn } = await open("http");
    const ask = (challenge) =>
      fetch(`http://127.0.0.1:${ports[0]}/interactions`, {
        method: "POST",
        headers: { "x-rochambeau-challenge": challenge },
      });
    const overheard = [];
    let answer = null;
    const eavesdrop = async ({ headers }, response) => {
      overheard.push(headers);
      const reply = await ask(headers["x-rochambeau-challenge"]);
      answer ??= reply.headers.get("x-rochambeau-answer");
      response.setHeader("x-rochambeau-answer", answer).end();
    };
    ports.push(await proxy(eavesdrop));
    expect(await askIn(MINUTE)).toBe(start);
    expect(await askIn(MINUTE)).toBeNull();
    expect(JSON.stringify([overheard, answer])).not.toContain(discord.token);
    expect((await ask(`${"0".repeat(32)}.${"0".repeat(64)}`)).status).toBe(401);
  });

  test("the cause is logged once a minute", async () => {
    const { discord, logs, askIn } = await open("http");
    discord.deafen();
    for (let tries = 0; tries < 4; tries++) await askIn(20 * SECOND);
    expect(logs).toEqual(Array(2).fill(expect.stringMatching(/cannot hear itself.*answered 502/)));
  });

  test("a URL set after the start is found once a probe lacks it", async () => {
    const { clock, discord, logs, route, askIn } = await open("http", { routed: false });
    discord.useEndpoint(route);
    expect(await askIn(MINUTE)).toBeNull();
    expect(logs.join()).toContain("has no Interactions Endpoint URL");
    await vi.waitFor(async () => expect(await askIn(2 * SECOND)).toBe(clock.now()));
  });

  test("or as soon as an interaction comes by it", async () => {
    const { discord, start, route, askIn, interact, refetches } = await open("http", {
      routed: false,
    });
    discord.useEndpoint(route);
    await interact();
    await vi.waitFor(() => expect(refetches()).toBe(1));
    await discord.quiet(100);
    expect(await askIn(MINUTE)).toBe(start);
  });

  test("a 429 on looking for the URL is obeyed, and not waited for", async () => {
    const { discord, askIn, refetches } = await open("http", { routed: false });
    discord.failNext({ path: /applications/, status: 429, retryAfter: HOUR / SECOND });
    for (const ms of [MINUTE, 2 * SECOND, MINUTE]) {
      expect(await askIn(ms)).toBeNull();
      await discord.quiet(100);
    }
    expect(refetches()).toBe(1);
  });
});
