import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { TABLES } from "../../src/core/features.ts";
import { backUp } from "../../src/db/backup/backup.ts";
import { inspectStore, storeWarnings } from "../../src/db/inspect.ts";
import { openStore, parseStoreUrl } from "../../src/db/open-store.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { roundOf } from "../support/messages.ts";
import { freePort, hasRedis, startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";

const hasIpv6 = Object.values(networkInterfaces()).some((each) =>
  each.some(({ address }) => address === "::1"),
);
const hasOpenSsl = spawnSync("openssl", ["version"]).status === 0;
const eventually = (check) => vi.waitFor(check, { timeout: 10_000 });
const refusalOf = (url) =>
  openStore(parseStoreUrl(url)).then(
    (store) => store.close(),
    (error) => `${error.name}: ${error.message}`,
  );

async function serve(onSocket) {
  const server = createServer((socket) => onSocket(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `redis://127.0.0.1:${server.address().port}`;
}

async function botOn(url) {
  const club = await openClub({ env: { STORE_URL: url, METRICS_PORT: "0" } });
  const get = (path) => fetch(`http://127.0.0.1:${club.portOf("/metrics")}${path}`);
  return { club, get, health: async () => (await get("/healthz")).status };
}

describe.skipIf(!hasRedis)("a bot on Redis", () => {
  it.each(["a throw", "the health check"])("follows a failover that %s finds", async (finder) => {
    const settings = { "repl-diskless-sync-delay": 0 };
    const [first, second] = [await startRedis(settings), await startRedis(settings)];
    let primary = first;
    // As with a DNS name, connections that are open stay where they are.
    const url = await serve((socket) => {
      const onward = connect(primary.port, "127.0.0.1").on("error", () => socket.destroy());
      socket.pipe(onward).pipe(socket);
    });
    const { club, health } = await botOn(url);
    const board = await club.play(club.ann);
    const round = roundOf(board);
    await second.send("REPLICAOF", "127.0.0.1", first.port);
    await eventually(async () => expect(await second.send("INFO")).toContain("link_status:up"));

    await second.send("REPLICAOF", "NO", "ONE");
    await first.send("REPLICAOF", "127.0.0.1", second.port);
    if (finder === "a throw") await club.click(club.ann, board, "Rock");
    else expect(await health()).toBe(503);
    expect(roundOf(board)).toBe(round);

    primary = second;
    await eventually(async () => {
      await club.click(club.ann, board, "Rock");
      expect(roundOf(board)).toBe(round + 1);
    });
    expect(await health()).toBe(200);
    await club.bot.stop();
  });

  it("is unhealthy for as long as Redis refuses writes", async () => {
    const redis = await startRedis();
    const { club, health } = await botOn(redis.url);
    for (const [refuse, allow] of [
      ["CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0"],
      ["CONFIG SET min-replicas-to-write 1", "CONFIG SET min-replicas-to-write 0"],
      ["ACL SETUSER default -@write", "ACL SETUSER default +@all"],
      [`REPLICAOF 127.0.0.1 ${await freePort()}`, "REPLICAOF NO ONE"],
    ]) {
      await redis.send(...refuse.split(" "));
      expect([await health(), await health()]).toEqual([503, 503]);
      await redis.send(...allow.split(" "));
      await eventually(async () => expect(await health()).toBe(200));
    }
    await club.bot.stop();
  });

  it("idles on under 500,000 commands a month, checked and scraped", async () => {
    const redis = await startRedis();
    const { club, get, health } = await botOn(redis.url);
    const commits = await redis.send("GET", "rochambeau:commits");
    await redis.send("CONFIG", "RESETSTAT");
    for (let second = 0; second < 300; second += 5) {
      await club.wait(5 * SECOND);
      if (second % 30 === 0) expect(await health()).toBe(200);
      if (second % 15 === 0) await get("/metrics");
    }
    const calls = (await redis.send("INFO", "commandstats")).matchAll(
      /^cmdstat_(?!config|client|hello).*?:calls=(\d+)/gm,
    );
    const total = [...calls].reduce((sum, [, count]) => sum + Number(count), 0);
    expect(total * 12 * 24 * 31).toBeLessThan(500_000);
    expect(total).toBeGreaterThan(10);
    // Or no backup could be taken beside it.
    expect(await redis.send("GET", "rochambeau:commits")).toBe(commits);
    await club.bot.stop();
  });

  it("warns of what can lose records, as far as Redis will tell", async () => {
    const redis = await startRedis();
    const warnings = async () => (await storeWarnings(parseStoreUrl(redis.url))).join("\n");
    expect(await warnings()).toBe("");
    await redis.send("CONFIG", "SET", "appendfsync", "everysec");
    expect(await warnings()).toMatch(/appendfsync everysec/);
    await redis.send("CONFIG", "SET", "appendonly", "no");
    await redis.send("CONFIG", "SET", "maxmemory-policy", "allkeys-lru");
    await redis.send("ACL", "SETUSER", "default", "-config");
    const club = await openClub({ env: { STORE_URL: redis.url, BACKUP_DIR: "unused" } });
    expect(club.said.filter((line) => line.startsWith("Warning"))).toEqual([
      expect.stringMatching(/appendonly off/),
      expect.stringMatching(/allkeys-lru.*noeviction/),
      expect.stringMatching(/BACKUP_DIR.*redis-cli --rdb/),
    ]);
    await redis.send("ACL", "SETUSER", "default", "-info");
    expect(await warnings()).toBe("");
    await club.bot.stop();
  });

  it("can be inspected, which writes nothing", async () => {
    const redis = await startRedis();
    const inspect = () => inspectStore(parseStoreUrl(redis.url), TABLES);
    expect(await inspect()).toBe("new");
    expect(await redis.send("DBSIZE")).toBe(0);
    const { club } = await botOn(redis.url);
    expect(await inspect()).toBe("ready");
    await redis.send("CONFIG", "SET", "maxmemory", 1);
    await expect(inspect()).rejects.toThrow(/Raise its maxmemory/);
    await club.bot.stop();
  });
});

describe.skipIf(!hasRedis)("connecting", () => {
  it.skipIf(!hasIpv6)("takes an IPv6 address, and a family", async () => {
    const { port } = await startRedis({ bind: "::1", requirepass: "secret" });
    expect(await refusalOf(`redis://default:secret@[::1]:${port}/0?family=6`)).toBeUndefined();
    expect(await refusalOf(`redis://default:secret@[::1]:${port}?family=0`)).toBeUndefined();
  });

  it("refuses to play on a replica, but backs one up", async () => {
    const redis = await startRedis();
    await redis.send("SET", "rochambeau::ann", '{"value":1}');
    await redis.send("REPLICAOF", "127.0.0.1", await freePort());
    expect(await refusalOf(redis.url)).toMatch(/^SetupError.*Point STORE_URL at the primary\.$/);
    const counts = await backUp(parseStoreUrl(redis.url), join(scratchFolder(), "copy"));
    expect(counts.records).toBe(1);
  });

  it("gives the advice that fits, and no other", async () => {
    const redis = await startRedis({ maxclients: 2 });
    const advises = async (url, advice) => {
      const refusal = await refusalOf(url);
      expect(refusal).toMatch(advice);
      expect(refusal).toMatch(/^SetupError/);
      expect(refusal).not.toMatch(/TLS|hunter2/);
    };
    await advises(redis.url.replace("//", "//:hunter2@"), /has no password/);
    await advises(`redis://127.0.0.1:${await freePort()}`, /Check that it is running/);
    const web = await serve((socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n"));
    await advises(web, /not Redis/);
    const held = [0, 1].map(() => connect(redis.port, "127.0.0.1").on("error", () => {}));
    await Promise.all(held.map((socket) => once(socket, "connect")));
    expect(await refusalOf(redis.url)).toMatch(/maxclients/);
    for (const socket of held) socket.destroy();
  });

  it.skipIf(!hasOpenSsl)("tells a missing rediss:// from an unknown certificate", async () => {
    const [key, cert] = ["key", "cert"].map((name) => join(scratchFolder(), name));
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=x";
    spawnSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert]);
    const port = await freePort();
    const files = { "tls-key-file": key, "tls-cert-file": cert };
    await startRedis({ ...files, "tls-port": port, "tls-auth-clients": "no" });
    expect(await refusalOf(`redis://127.0.0.1:${port}`)).toMatch(/with rediss:/);
    expect(await refusalOf(`rediss://127.0.0.1:${port}`)).toMatch(/NODE_EXTRA_CA_CERTS/);
  });
});
