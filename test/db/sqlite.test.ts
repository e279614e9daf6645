import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Keyv } from "keyv";
import { describe, expect, it, onTestFinished } from "vitest";
import { openStore } from "../../src/db/open-store.ts";
import { connect } from "../../src/db/sqlite/driver.ts";
import { openSqliteFile } from "../../src/db/sqlite/file.ts";
import { createSqliteStore } from "../../src/db/sqlite/store.ts";
import { change } from "./contract.ts";
import { scratchFile } from "./scratch-file.ts";

function closedAfter(resource) {
  onTestFinished(() => resource.close());
  return resource;
}
const open = async (path) => closedAfter(await openStore({ kind: "sqlite", path }));
const refusal = (message) => ({ name: "SetupError", message: expect.stringMatching(message) });

/** A store, and another program's connection to its file. */
async function shared() {
  const path = scratchFile();
  return { path, store: await open(path), outsider: closedAfter(await connect(path)) };
}

async function contentsOf(path) {
  const database = closedAfter(await connect(path));
  const all = (columns, table) =>
    JSON.parse(
      database
        .prepare(`SELECT json_group_array(json_array(${columns})) AS list FROM ${table}`)
        .get().list,
    );
  return {
    version: database.prepare("PRAGMA user_version").get().user_version,
    parts: all("name", "sqlite_schema").flat().sort(),
    records: all("key, value", "keyv"),
    entries: all("name, member, score", "index_entries"),
  };
}

// `.ci/run` names the driver that it is there to test.
it("uses Node's own SQLite wherever there is one", async () => {
  const builtIn = process.getBuiltinModule("node:sqlite");
  const wanted = process.env.SQLITE_DRIVER ?? (builtIn ? "node:sqlite" : "libsql");
  const Driver = wanted === "libsql" ? (await import("libsql")).default : builtIn.DatabaseSync;
  expect(closedAfter(await openSqliteFile(scratchFile())).database).toBeInstanceOf(Driver);
});

describe("indexes", () => {
  it("pages and counts far down", async () => {
    const index = "table";
    const store = await open(scratchFile());
    const added = Array.from({ length: 6000 }, (_, at) => ({
      index,
      member: String(at).padStart(4, "0"),
      score: Math.floor(at / 7) ** 5,
    }));
    await store.commit(change({ added }));
    for (const max of [Number.MAX_SAFE_INTEGER, 850 ** 5]) {
      const listed = added.filter(({ score }) => score <= max).reverse();
      expect(await store.countAbove(index, max)).toBe(added.length - listed.length);
      for (const offset of [0, 5555, 5950, 5995, 6000]) {
        const page = await store.range(index, { descending: true, max, offset, limit: 10 });
        expect(page).toEqual(listed.slice(offset, offset + 10));
      }
    }
  });
});

describe("records", () => {
  it.each([":a", "::", ":base64:AA==", "a\0b", { ":k": [":", ',":'], n: null }, 7])(
    "passes %j to stock keyv and back",
    async (value) => {
      const { store, outsider } = await shared();
      const keyv = new Keyv({
        get: (key) => outsider.prepare("SELECT value FROM keyv WHERE key = ?").get(key)?.value,
        set: (key, raw) => outsider.prepare("INSERT INTO keyv VALUES (?, ?)").run(key, raw),
        delete() {},
        clear() {},
      });
      await store.commit(change({ records: { ours: value } }));
      await keyv.set("theirs", value);
      expect(await keyv.get("ours")).toEqual(value);
      expect((await store.read("theirs")).value).toEqual(value);
    },
  );

  it.each([`'{"value":'`, "''", "'null'", "'{}'", "NULL", "x'ff00'", "CAST(x'ff' AS TEXT)"])(
    "reports %s as damaged, and does not take it for a gap",
    async (sql) => {
      const { store, outsider } = await shared();
      outsider.exec(`INSERT INTO keyv VALUES ('keyv:ann', ${sql})`);
      await expect(store.read("ann")).rejects.toMatchObject({ fault: "damaged" });
      const asNew = change({ expected: { ann: undefined }, records: { ann: 1 } });
      expect(await store.commit(asNew)).toBe(false);
    },
  );

  it("sees another program's change to a record that it has in memory", async () => {
    const { store, outsider } = await shared();
    const overwrite = (value) =>
      outsider.exec(`UPDATE keyv SET value = '{"value":${value}}' WHERE key = 'keyv:ann'`);
    await store.commit(change({ records: { ann: 1 } }));
    const expected = { ann: (await store.read("ann")).stamp };
    overwrite(2);
    expect(await store.commit(change({ expected, records: { ann: 9 } }))).toBe(false);
    expect((await store.read("ann")).value).toBe(2);
    overwrite(3);
    await nextTurn();
    expect((await store.read("ann")).value).toBe(3);
  });

  it("does not remember a commit that was rolled back", async () => {
    const { store, outsider } = await shared();
    outsider.exec(
      "CREATE TRIGGER broken BEFORE INSERT ON index_entries BEGIN SELECT RAISE(ABORT, 'no'); END",
    );
    const added = [{ index: "table", member: "ann", score: 1 }];
    await expect(store.commit(change({ records: { ann: 1 }, added }))).rejects.toThrow("no");
    expect(await store.read("ann")).toBeUndefined();
  });

  it("counts anew after a rollback, and after another program's change", async () => {
    const { store, outsider } = await shared();
    const entry = (member) => ({ index: "table", member, score: 1 });
    await store.commit(change({ added: [entry("ann")] }));
    outsider.exec(
      "CREATE TRIGGER broken BEFORE INSERT ON index_entries WHEN new.member = 'cy' BEGIN SELECT RAISE(ABORT, 'no'); END",
    );
    expect(await store.countAbove("table", 0)).toBe(1);
    await expect(store.commit(change({ added: ["ben", "cy"].map(entry) }))).rejects.toThrow("no");
    expect(await store.countAbove("table", 0)).toBe(1);
    outsider.exec("INSERT INTO index_entries VALUES ('table', 'dev', 2)");
    const second = await store.range("table", { descending: true, offset: 1, limit: 1 });
    expect(second).toEqual([entry("ann")]);
    expect(await store.countAbove("table", 0)).toBe(2);
  });

  it("leaves no trace of deleted data in the files", async () => {
    const path = scratchFile();
    const store = await open(path);
    const entry = { index: "table", member: "Annabel", score: 5 };
    await store.commit(change({ records: { ann: "Annabel".repeat(2000) }, added: [entry] }));
    const expected = { ann: (await store.read("ann")).stamp };
    await store.commit(change({ expected, records: { ann: undefined }, removed: [entry] }));
    await store.close();
    expect(readFileSync(path).includes("Annabel")).toBe(false);
    expect(statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0).toBe(0);
  });

  it("writes commits that wait together in one transaction", async () => {
    const path = scratchFile();
    const store = await open(path);
    const logged = async (keys) => {
      const before = statSync(`${path}-wal`).size;
      await Promise.all(keys.map((key) => store.commit(change({ records: { [key]: 1 } }))));
      return statSync(`${path}-wal`).size - before;
    };
    expect(await logged([..."abcdefgh"])).toBe(await logged(["z"]));
  });
});

describe("faults", () => {
  it("reports a full disk, writes nothing, and recovers", async () => {
    const file = await openSqliteFile(scratchFile());
    const store = closedAfter(createSqliteStore(file));
    const large = change({ records: { small: 1, large: "x".repeat(500_000) } });
    file.database.exec("PRAGMA max_page_count = 20");
    await expect(store.commit(large)).rejects.toMatchObject({ fault: "full" });
    expect(await store.read("small")).toBeUndefined();
    file.database.exec("PRAGMA max_page_count = 2000");
    expect(await store.commit(change({ records: { other: 2 } }))).toBe(true);
    expect((await store.read("other"))?.value).toBe(2);
    expect(await store.read("large")).toBeUndefined();
    expect(await store.commit(large)).toBe(true);
  });

  it("gives up on an outsider's long lock, and waits out a short one", async () => {
    const { store, outsider } = await shared();
    outsider.exec("BEGIN EXCLUSIVE");
    const lost = store.commit(change({ records: { lost: 1 } }));
    await expect(lost).rejects.toMatchObject({ fault: "unavailable" });
    expect(await store.read("lost")).toBeUndefined();
    const kept = store.commit(change({ records: { kept: 1 } }));
    await sleep(50);
    outsider.exec("ROLLBACK");
    expect(await kept).toBe(true);
    expect(await store.read("lost")).toBeUndefined();
  });
});

describe("opening", () => {
  it.skipIf(process.platform === "win32")("creates the folder and private files", async () => {
    const path = scratchFile("new/folder/club.sqlite");
    await open(path);
    for (const suffix of ["", "-wal", "-shm", ".lock"]) {
      expect(statSync(path + suffix).mode & 0o777).toBe(0o600);
    }
  });

  it("refuses a second bot until the first is killed, and keeps what it wrote", async () => {
    const path = scratchFile();
    const script = fileURLToPath(new URL("hold-store.ts", import.meta.url));
    const first = spawn(process.execPath, ["--import", "tsx", script, path]);
    onTestFinished(() => void first.kill("SIGKILL"));
    const warnings = text(first.stderr);
    await once(first.stdout, "data");
    await expect(open(path)).rejects.toMatchObject(refusal(/Another bot.*STORE_URL=redis:/));
    first.kill("SIGKILL");
    await once(first, "exit");
    expect((await (await open(path)).read("throw")).value).toBe("rock");
    expect(await warnings).not.toContain("SQLite");
  });

  it("opens again once closed", async () => {
    const path = scratchFile();
    const first = await open(path);
    await expect(open(path)).rejects.toMatchObject(refusal(/Another bot/));
    await first.commit(change({ added: [{ index: "table", member: "ann", score: 1 }] }));
    await first.close();
    expect(await (await open(path)).countAbove("table", 0)).toBe(1);
  });

  it("refuses a file that is no database, and leaves it alone", async () => {
    const path = scratchFile();
    writeFileSync(path, "My shopping list");
    await expect(open(path)).rejects.toMatchObject(refusal(/not a SQLite database.*STORE_URL/));
    expect(readFileSync(path, "utf8")).toBe("My shopping list");
  });

  it("refuses a folder, and a place where none can be made", async () => {
    const path = scratchFile();
    mkdirSync(path);
    await expect(open(path)).rejects.toMatchObject(refusal(/is a folder.*STORE_URL/));
    const file = join(dirname(path), "file");
    writeFileSync(file, "");
    await expect(open(join(file, "x"))).rejects.toMatchObject(refusal(/path that cannot be made/));
  });

  it.each(["store-1.sqlite", "live-1.sqlite", "live-2.sqlite"])(
    "brings %s to the layout of a new file, with every row",
    async (name) => {
      const path = scratchFile();
      copyFileSync(new URL(`../fixtures/${name}`, import.meta.url), path);
      const before = await contentsOf(path);
      expect(before.parts).toContain("index_counts");
      const store = await open(path);
      const { parts, version } = await contentsOf((await shared()).path);
      expect(await contentsOf(path)).toEqual({ ...before, parts, version });
      expect(version).toBe(2);

      for (const score of [1, 9]) {
        await store.commit(change({ added: [{ index: "table", member: "ann", score }] }));
      }
      expect(await store.countAbove("table", 5)).toBe(1);
      await store.commit(change({ removed: [{ index: "table", member: "ann", score: 9 }] }));
      expect(await store.countAbove("table", 5)).toBe(0);
    },
  );

  it("refuses a newer layout", async () => {
    const { path, store, outsider } = await shared();
    await store.close();
    outsider.exec("PRAGMA user_version = 99");
    await expect(open(path)).rejects.toMatchObject(refusal(/newer.*layout 99.*Upgrade/));
  });
});
