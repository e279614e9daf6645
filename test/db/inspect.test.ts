import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { TABLES } from "../../src/core/features.ts";
import { inspectStore } from "../../src/db/inspect.ts";
import { openStore } from "../../src/db/open-store.ts";
import { upgradeStore } from "../../src/db/upgrade-store.ts";
import { openClub } from "../support/club.ts";
import { Database } from "../support/raw-store.ts";
import { scratchFolder } from "../support/scratch.ts";

const inspect = (path, tables = TABLES) => inspectStore({ kind: "sqlite", path }, tables);

it("creates nothing, and names what is in the way", async () => {
  const folder = scratchFolder();
  expect(await inspect(join(folder, "data", "club.sqlite"))).toBe("new");
  expect(readdirSync(folder)).toEqual([]);
  const notes = join(folder, "notes");
  writeFileSync(notes, "My shopping list");
  await expect(inspect(notes)).rejects.toThrow(/not a SQLite database/);
  await expect(inspect(folder)).rejects.toThrow(/is a folder/);
  expect(readFileSync(notes, "utf8")).toBe("My shopping list");
});

it("works beside a running bot, and knows a newer store", async () => {
  const { path, store, ann, bob, beat } = await openClub();
  const before = store.dump();
  expect(await inspect(path)).toBe("ready");
  await expect(inspect(path, TABLES.slice(1))).rejects.toMatchObject({
    name: "SetupError",
    message: expect.stringMatching(/newer Rochambeau/),
  });
  expect(store.dump()).toBe(before);
  await beat(ann, bob);
});

it("fails a probe while SQLite can be read but not written, or is newer", async () => {
  const path = join(scratchFolder(), "club.sqlite");
  const plain = await openStore({ kind: "sqlite", path });
  const store = await upgradeStore(plain, TABLES.slice(0, -1), () => {});
  const outsider = new Database(path);
  outsider.exec("BEGIN IMMEDIATE");
  await expect(store.probe()).rejects.toMatchObject({ fault: "unavailable" });
  outsider.exec("ROLLBACK");
  outsider.close();
  await store.probe();
  await upgradeStore(plain, TABLES, () => {});
  await expect(store.probe()).rejects.toMatchObject({ fault: "newer" });
  await store.close();
});
