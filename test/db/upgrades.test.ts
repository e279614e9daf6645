import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { backUp, restoreFrom } from "../../src/db/backup/backup.ts";
import { Database } from "../../src/db/database.ts";
import { openStore } from "../../src/db/open-store.ts";
import { upgrade } from "../../src/db/table.ts";
import { upgradeStore } from "../../src/db/upgrade-store.ts";
import { gatherHooks } from "../../src/runtime/hooks.ts";
import { systemClock } from "../../src/runtime/system-clock.ts";
import { openClub } from "../support/club.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { change, listed } from "./contract.ts";
import { earlier, later } from "./runners.ts";
import { scratchFile } from "./scratch-file.ts";

const RUNNERS = 700;
const quiet = () => {};
const newMemory = () => ({ kind: "memory" });
const newSqlite = () => ({ kind: "sqlite", path: scratchFile() });
const newRedis = async () => ({ kind: "redis", url: (await startRedis()).url });
const lasting = [["SQLite", newSqlite], ...(hasRedis ? [["Redis", newRedis]] : [])];
const transact = (store, work) => new Database(store, systemClock, gatherHooks([])).transact(work);
const newer = { fault: "newer", message: expect.stringMatching(/Upgrade Rochambeau/) };

async function open(location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

async function filled(location, table = earlier) {
  const store = await open(location);
  await transact(store, async (tx) => {
    for (let n = 0; n < RUNNERS; n++) {
      const run = table === earlier ? { laps: n } : { metres: n * 400 };
      tx.put(table, `id:${n}`, { name: `Runner ${n}`, ...run });
    }
  });
  return store;
}

async function indexesOf(store) {
  const names = await listed(store.indexes());
  return (await Promise.all(names.map((name) => store.range(name, { limit: Infinity })))).flat();
}

/** What the later release would have written itself. */
const rightIndexes = async () => indexesOf(await filled(newMemory(), later));

describe("a record", () => {
  const latest = {
    ...later,
    schema: z.object({ name: z.string(), km: z.number() }),
    upgrades: [
      ...later.upgrades,
      upgrade(z.looseObject({ metres: z.int() }), ({ metres, ...rest }) => {
        if (metres < 0) throw new Error("hunter2");
        return { ...rest, km: metres / 1000 };
      }),
    ],
    entries: undefined,
    deadline: undefined,
  };
  async function holding(value) {
    const store = await open(newMemory());
    await store.commit(change({ records: { "runner:a": value } }));
    return { store, stored: async () => (await store.read("runner:a")).value };
  }

  it.each([
    { v: 1, name: "Ann", laps: 5 },
    { v: 2, name: "Ann", metres: 2000 },
    { v: 3, name: "Ann", km: 2 },
  ])("of version $v is upgraded on reading, and rewritten only on a change", async (value) => {
    const { store, stored } = await holding(value);
    expect(await transact(store, (tx) => tx.get(latest, "a"))).toEqual({ name: "Ann", km: 2 });
    expect(await stored()).toEqual(value);
    await transact(store, async (tx) =>
      tx.put(latest, "a", { ...(await tx.get(latest, "a")), km: 3 }),
    );
    expect(await stored()).toEqual({ v: 3, name: "Ann", km: 3 });
  });

  it.each([
    [{ v: 4, name: "Ann", km: 2 }, "newer", /format 4.*up to 3/],
    [{ v: 1, name: "Ann", laps: "hunter2" }, "damaged", /runner:a.*"laps"/],
    [{ v: 2, name: "Ann", metres: -1 }, "damaged", /runner:a/],
    ...[undefined, 0, -1, 2.5, "3"].map((v) => [{ v, name: "Ann", km: 2 }, "damaged", /"v"/]),
  ])("such as %j is refused as %s, and left alone", async (value, fault, message) => {
    const { store, stored } = await holding(value);
    const error = await transact(store, (tx) => tx.get(latest, "a")).catch((thrown) => thrown);
    expect(error).toMatchObject({ fault, message: expect.stringMatching(message) });
    expect(error.message).not.toContain("hunter2");
    expect(await stored()).toEqual(value);
  });
});

describe.each([["memory", newMemory], ...lasting])("starting on %s", (_, newStore) => {
  it("rebuilds changed indexes once, past damaged records", async () => {
    const store = await filled(await newStore());
    const records = { "runner:x": { v: 1 }, "runner:y": { v: 1, name: "Y", laps: -2 } };
    await store.commit(change({ records }));
    await store.set("runner:z", "{");
    const lines = [];
    await upgradeStore(store, [later], (line) => lines.push(line));
    expect(await indexesOf(store)).toEqual(await rightIndexes());
    expect(lines.sort()).toEqual([
      "Rebuilding the indexes: 704 records to go.",
      ...[..."xyz"].map(
        (id) => `Record runner:${id} cannot be read, and is left out of the indexes.`,
      ),
    ]);
    expect(await store.get("runner:z")).toBe("{");
    expect((await store.read("runner:id:1")).value).toEqual({ v: 1, name: "Runner 1", laps: 1 });
    await upgradeStore(store, [later], (line) => lines.push(line));
    expect(lines).toHaveLength(4);
  });

  it("rebuilds nothing for a new version of records alone", async () => {
    const store = await filled(await newStore());
    const before = await indexesOf(store);
    await upgradeStore(store, [{ ...later, indexVersion: 1 }], quiet);
    expect(await indexesOf(store)).toEqual(before);
  });

  it.each([
    ["records", [{ ...later, upgrades: [] }]],
    ["indexes", [{ ...later, indexVersion: 1 }]],
    ["tables", []],
  ])("refuses a store with newer %s, and leaves it alone", async (_, tables) => {
    const store = await open(await newStore());
    await upgradeStore(store, [later], quiet);
    const before = await store.get("versions:store");
    await expect(upgradeStore(store, tables, quiet)).rejects.toMatchObject(newer);
    expect(await store.get("versions:store")).toBe(before);
  });

  it("raises the secret's version, by which release 1.0 refuses the store", async () => {
    const store = await open(await newStore());
    await store.commit(change({ records: { "charter:club": { v: 1, secret: "s" } } }));
    await upgradeStore(store, [earlier], quiet);
    expect((await store.read("charter:club")).value).toEqual({ v: 2, secret: "s" });
  });

  it("plays on if the store is emptied under it", async () => {
    const store = await upgradeStore(await open(await newStore()), [later], quiet);
    await store.clear();
    await transact(store, async (tx) => tx.put(later, "a", { name: "Ann", metres: 1 }));
    expect(await listed(store.keys())).toEqual(["runner:a", "versions:store"]);
  });
});

describe.each(lasting)("%s", (_, newStore) => {
  it("carries on with a rebuild that is killed in each of its steps", async () => {
    const location = await newStore();
    await (await filled(location)).close();
    const script = fileURLToPath(new URL("die-upgrading.ts", import.meta.url));
    const steps = [];
    for (const step of ["clear", "fill"]) {
      const args = ["--import", "tsx", script, JSON.stringify(location), step];
      expect((await once(spawn(process.execPath, args), "exit"))[0]).not.toBe(0);
      const store = await open(location);
      steps.push((await store.read("versions:store")).value.rebuild);
      await store.close();
    }
    expect(steps).toEqual(["clear", "fill"]);
    const store = await open(location);
    await upgradeStore(store, [later], quiet);
    expect(await indexesOf(store)).toEqual(await rightIndexes());
  }, 60_000);

  it("restores an older backup with the right indexes, and one taken in mid-rebuild", async () => {
    const source = newSqlite();
    const store = await filled(source);
    const [older, halfway] = [scratchFile(), scratchFile()];
    await backUp(source, older);
    await stoppedWhen(store, async () => (await store.countAbove("rebuild", -1)) === 301);
    await backUp(source, halfway);
    for (const file of [older, halfway]) {
      const target = await newStore();
      await restoreFrom(file, target, [later], quiet);
      const restored = await open(target);
      expect(await indexesOf(restored)).toEqual(await rightIndexes());
      expect(await transact(restored, (tx) => tx.get(later, "id:2"))).toMatchObject({
        metres: 800,
      });
    }
  });
});

/** Starts an upgrade, and cuts it off before the first commit at which `now` is true. */
async function stoppedWhen(store, now) {
  async function commit(changes) {
    if (await now()) throw new Error("Stopped");
    return store.commit(changes);
  }
  await expect(upgradeStore({ ...store, commit }, [later], quiet)).rejects.toThrow("Stopped");
}

it("finishes a rebuild that was cut off at any commit, from where it had got to", async () => {
  const right = await rightIndexes();
  const whole = await filled(newMemory());
  let total = 0;
  await upgradeStore(
    { ...whole, commit: (changes) => ++total && whole.commit(changes) },
    [later],
    quiet,
  );
  for (let cut = 0; cut < total; cut += cut < total - 10 ? 4 : 1) {
    const store = await filled(newMemory());
    let commits = 0;
    await stoppedWhen(store, () => commits++ === cut);
    const waiting = (await store.countAbove("rebuild", -1)) || RUNNERS + 1;
    const lines = [];
    await upgradeStore(store, [later], (line) => lines.push(line));
    expect(await indexesOf(store)).toEqual(right);
    const finished = cut === total - 1;
    expect(lines).toEqual(finished ? [] : [`Rebuilding the indexes: ${waiting} records to go.`]);
  }
});

it.each([
  ["table", (store) => upgradeStore(store, [{ ...earlier, indexVersion: 2 }], quiet)],
  ["record", (store) => store.commit(change({ records: { "runner:a": { v: 2 } } }))],
])("refuses a backup with a newer %s before the store is touched", async (_, touch) => {
  const [source, target, file] = [newSqlite(), newSqlite(), scratchFile()];
  await touch(await filled(source));
  await backUp(source, file);
  await expect(restoreFrom(file, target, [earlier], quiet)).rejects.toMatchObject({
    name: "SetupError",
    message: newer.message,
  });
  expect(existsSync(target.path)).toBe(false);
});

describe.skipIf(!hasRedis)("processes that share a Redis", () => {
  it("start at once, and the slowest undoes nothing that the first has played", async () => {
    const location = await newRedis();
    const store = await filled(location);
    const rename = (tx) =>
      tx.get(later, "id:2").then((old) => tx.put(later, "id:2", { ...old, name: "Ann" }));
    const others = await Promise.all([1, 2, 3].map(() => open(location)));
    let played = [];
    let commits = 0;
    async function commit(changes) {
      // It has read a batch to clear, and sends it only when the others are playing.
      if (++commits === 2) {
        const started = others.map((other) => upgradeStore(other, [later], quiet));
        await transact(await Promise.race(started), rename);
        played = await Promise.all(started);
      }
      return store.commit(changes);
    }
    await upgradeStore({ ...store, commit }, [later], quiet);
    expect(played).toHaveLength(3);
    const right = await filled(newMemory(), later);
    await transact(right, rename);
    expect(await indexesOf(store)).toEqual(await indexesOf(right));
  });

  it("stop an earlier release that is playing, and keep all that it committed", async () => {
    const location = await newRedis();
    const playing = await upgradeStore(await filled(location), [earlier], quiet);
    const right = await filled(newMemory(), later);
    async function play() {
      for (let n = 0; ; n++) {
        await transact(playing, async (tx) =>
          tx.put(earlier, `new${n}`, { name: `${n}`, laps: 2 }),
        );
        await transact(right, async (tx) =>
          tx.put(later, `new${n}`, { name: `${n}`, metres: 800 }),
        );
      }
    }
    const stopped = expect(play()).rejects.toMatchObject(newer);
    const store = await upgradeStore(await open(location), [later], quiet);
    await stopped;
    expect(await indexesOf(store)).toEqual(await indexesOf(right));
  });
});

it("keeps a bot from starting on a store that a later release has used", async () => {
  const club = await openClub({ start: false });
  const store = await open({ kind: "sqlite", path: club.path });
  await upgradeStore(store, [later], quiet);
  await store.close();
  await expect(club.start()).rejects.toMatchObject({ name: "SetupError", message: newer.message });
});
