import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { createKeyv } from "@keyv/redis";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { openStore } from "../../src/db/open-store.ts";
import { freePort, hasRedis, startRedis } from "../support/redis.ts";
import { change } from "./contract.ts";

async function open(url) {
  const store = await openStore({ kind: "redis", url });
  onTestFinished(() => store.close());
  return store;
}
async function opened(settings) {
  const redis = await startRedis(settings);
  return { redis, store: await open(redis.url) };
}
const write = (store, key) => store.commit(change({ records: { [key]: 1 } }));
const recovered = (store) => vi.waitFor(() => write(store, "again"), { timeout: 10_000 });
const fails = (call, fault) => expect(call).rejects.toMatchObject({ name: "StoreError", fault });
const entry = { index: "table", member: "ann", score: 1 };

describe.skipIf(!hasRedis)("Redis", () => {
  it("passes records to stock keyv and back", async () => {
    const { redis, store } = await opened();
    const keyv = createKeyv(redis.url, { namespace: "rochambeau" });
    const value = { ":k": [":", "é😀\0"], n: null };
    await store.commit(change({ records: { ours: value } }));
    await keyv.set("theirs", value);
    expect(await keyv.get("ours")).toEqual(value);
    expect((await store.read("theirs")).value).toEqual(value);
    await keyv.disconnect();
  });

  it("reports a damaged record, and does not take it for a gap", async () => {
    const { redis, store } = await opened();
    for (const text of ["", "{", '{"value":"\\255"}']) {
      await redis.send("EVAL", `redis.call('SET', 'rochambeau::ann', '${text}')`, 0);
      await fails(store.read("ann"), "damaged");
      const asNew = change({ expected: { ann: undefined }, records: { ann: 1 } });
      expect(await store.commit(asNew)).toBe(false);
    }
  });

  it("writes nothing if an index is of the wrong type", async () => {
    const { redis, store } = await opened();
    await redis.send("SET", "rochambeau:index:table", "text");
    await fails(store.commit(change({ records: { ann: 1 }, added: [entry] })), "damaged");
    expect(await store.read("ann")).toBeUndefined();
  });

  it("fails while down, keeps what it acknowledged, and sends nothing late", async () => {
    const { redis, store } = await opened();
    await write(store, "kept");
    await redis.kill();
    await fails(store.read("kept"), "unavailable");
    await fails(write(store, "lost"), "unavailable");
    await redis.restart();
    await recovered(store);
    expect((await store.read("kept")).value).toBe(1);
    expect(await store.read("lost")).toBeUndefined();
  });

  it("calls a commit uncertain if Redis dies holding it", async () => {
    const { redis, store } = await opened();
    redis.freeze();
    const sent = fails(write(store, "sent"), "uncertain");
    await sleep(50);
    await redis.kill();
    await sent;
  });

  it("gives up on a frozen server, and then holds no more calls", async () => {
    const { redis, store } = await opened();
    redis.freeze();
    const sent = fails(write(store, "sent"), "uncertain");
    const reads = Array.from({ length: 10_000 }, () => store.read("ann").catch((error) => error));
    expect((await reads.at(-1)).message).toMatch(/Too many/);
    await sent;
    expect(new Set((await Promise.all(reads)).map(({ fault }) => fault))).toEqual(
      new Set(["unavailable"]),
    );
    await fails(write(store, "lost"), "unavailable");
    redis.thaw();
    await recovered(store);
    expect(await store.read("lost")).toBeUndefined();
  });

  it("closes, and refuses to open, while frozen", async () => {
    const { redis, store } = await opened();
    redis.freeze();
    const sent = fails(write(store, "sent"), "uncertain");
    await Promise.all([store.close(), sent, expect(open(redis.url)).rejects.toThrow(/in time/)]);
  });

  it("writes no part of a commit when out of memory", async () => {
    const { redis, store } = await opened();
    await write(store, "old");
    await redis.send("CONFIG", "SET", "maxmemory", 1);
    const commit = change({ records: { old: undefined, ann: 1 }, added: [entry] });
    await fails(store.commit(commit), "full");
    expect((await store.read("old")).value).toBe(1);
    expect(await store.countAbove("table", -1)).toBe(0);
    await redis.send("CONFIG", "SET", "maxmemory", 0);
    await redis.send("SCRIPT", "FLUSH");
    expect(await store.commit(commit)).toBe(true);
  });

  it("is full while Redis cannot save", async () => {
    const { redis, store } = await opened({ save: "3600 1" });
    mkdirSync(`${redis.dir}/dump.rdb`);
    await redis.send("BGSAVE");
    await vi.waitFor(() => fails(write(store, "ann"), "full"), { timeout: 10_000 });
    expect(await (await open(redis.url)).read("nobody")).toBeUndefined();
  });

  it("waits for a server that is loading its data", async () => {
    const { redis, store } = await opened();
    const records = Object.fromEntries(Array.from({ length: 6000 }, (_, n) => [n, n]));
    await store.commit(change({ records }));
    const restarted = redis.restart({ "key-load-delay": 300 });
    await vi.waitFor(() => expect(redis.send("GET", "x")).rejects.toThrow("LOADING"), {
      timeout: 10_000,
    });
    await fails(store.read("7"), "unavailable");
    expect(await (await open(redis.url)).read("299")).toBeDefined();
    await restarted;
    await recovered(store);
  });

  it("explains a failed start without showing the password", async () => {
    const redis = await startRedis({ requirepass: "right/one" });
    const at = (login) => redis.url.replace("//", `//${login}`);
    const refuses = async (url, reason) => {
      const error = await open(url).catch((thrown) => thrown);
      expect(error).toMatchObject({ name: "SetupError", message: expect.stringMatching(reason) });
      expect(inspect(error)).not.toContain("hunter2");
    };
    expect(await write(await open(at(":right%2Fone@")), "ann")).toBe(true);
    await refuses(at(":hunter2@"), /refused the user or password/);
    await refuses(at(""), /needs a password/);
    await refuses(`${at(":right%2Fone@")}/99`, /no database with that number/);
    await redis.kill();
    await refuses(at(":hunter2@"), /cannot be reached.*ECONNREFUSED/);
  });

  it("names a command that its user may not run", async () => {
    const redis = await startRedis();
    await redis.send("ACL", "SETUSER", "bot", "on", ">pw", "~*", "+@all", "-select");
    const url = `${redis.url.replace("//", "//bot:pw@")}/1`;
    await expect(open(url)).rejects.toThrow(/does not allow this user enough.*select/);
  });

  it("refuses a cluster", async () => {
    const redis = await startRedis({ "cluster-enabled": "yes", "cluster-port": await freePort() });
    await expect(open(redis.url)).rejects.toThrow(/cluster/);
  });
});
