import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { TABLES } from "../../src/core/features.ts";
import { backUp, restoreFrom as restore } from "../../src/db/backup/backup.ts";
import { fillRedis, readRedis } from "../../src/db/backup/redis.ts";
import { fillSqlite, readSqlite } from "../../src/db/backup/sqlite.ts";
import { openStore } from "../../src/db/open-store.ts";
import { connect } from "../../src/db/sqlite/driver.ts";
import { upgradeStore } from "../../src/db/upgrade-store.ts";
import { change } from "../db/contract.ts";
import { openClub } from "../support/club.ts";
import { roundOf, textOf } from "../support/messages.ts";
import { runCli } from "../support/process.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";

const restoreFrom = (file, location) => restore(file, location, TABLES, () => {});
const fresh = (name) => join(scratchFolder(), name);
const newSqlite = () => ({ kind: "sqlite", path: fresh("club.sqlite") });
const newRedis = async () => ({ kind: "redis", url: (await startRedis()).url });
const refuses = (work, reason) =>
  expect(work).rejects.toMatchObject({
    name: "SetupError",
    message: expect.stringMatching(reason),
  });

async function open(location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

/** Enough for several pages of each kind, and every awkward name. */
async function filled(location, size = 1500) {
  const names = ["", "a\0b", "é😀", "line\nbreak\u2028", "*[", '"\\', "keyv:x", ":"];
  names.push(...Array.from({ length: size }, (_, n) => `player ${n}`));
  const added = names.flatMap((name, n) => [
    { index: "table", member: name, score: Number.MAX_SAFE_INTEGER - n },
    { index: name, member: "", score: 0 },
  ]);
  const store = await openStore(location);
  await upgradeStore(store, TABLES, () => {});
  await store.commit(change({ records: Object.fromEntries(names.map((n) => [n, n])), added }));
  await store.close();
  return location;
}

async function backupOf(location) {
  const file = fresh("club.backup");
  await backUp(location, file);
  return file;
}
/** Without the mark that a restore leaves for the bot. */
const contents = (file) =>
  readFileSync(file, "utf8")
    .split("\n")
    .slice(0, -2)
    .filter((line) => !line.includes('"restored:store"'))
    .sort();

async function cli(args, url, cwd = scratchFolder()) {
  const run = runCli(args, { cwd, env: { STORE_URL: url } });
  return { code: await run.exited, output: run.output };
}

describe.each([
  ["SQLite", newSqlite, ({ path }, items) => fillSqlite(path, items)],
  ...(hasRedis ? [["Redis", newRedis, ({ url }, items) => fillRedis(url, items)]] : []),
])("%s", (_, newStore, fill) => {
  it("takes a SQLite store and gives it back exactly, damaged records too", async () => {
    const source = await filled(newSqlite());
    const outsider = await connect(source.path);
    outsider.exec("INSERT INTO keyv VALUES ('keyv:bad', CAST(x'ff00' AS TEXT)), ('other:a', '1')");
    outsider.close();
    const first = await backupOf(source);
    const [middle, last] = [await newStore(), newSqlite()];
    expect(await restoreFrom(first, middle)).toEqual({ records: 1510, entries: 3016 });
    await restoreFrom(await backupOf(middle), last);
    expect(contents(await backupOf(last))).toEqual(contents(first));
    expect(contents(first)).toContain('["bytes","bad","/wA="]');
    for (const store of [await open(middle), await open(last)]) {
      expect((await store.read("a\0b")).value).toBe("a\0b");
      expect(await store.countAbove("table", Number.MAX_SAFE_INTEGER - 3)).toBe(3);
    }
  });

  it("refuses to restore over data, or under a bot", async () => {
    const file = await backupOf(await filled(newSqlite(), 2));
    const used = await filled(await newStore(), 1);
    const before = contents(await backupOf(used));
    await refuses(restoreFrom(file, used), /not empty/);
    expect(contents(await backupOf(used))).toEqual(before);
    const busy = await newStore();
    await open(busy);
    await refuses(restoreFrom(file, busy), /in use/);
  });

  it("keeps bots out after an interrupted restore, until another finishes", async () => {
    const target = await newStore();
    async function* interrupted() {
      for (let n = 0; n < 2500; n += 1) yield { key: `stray ${n}`, bytes: Buffer.from("{}") };
      throw new Error("Interrupted");
    }
    await expect(fill(target, interrupted())).rejects.toThrow("Interrupted");
    await refuses(openStore(target), /restore.*has not finished/);
    await refuses(backupOf(target), /restore.*has not finished/);
    const file = await backupOf(await filled(newSqlite(), 2));
    await restoreFrom(file, target);
    expect(contents(await backupOf(target))).toEqual(contents(file));
    expect((await (await open(target)).read(":")).value).toBe(":");
  });

  it("writes nothing for a store that is missing", async () => {
    const folder = scratchFolder();
    await refuses(backUp(await newStore(), join(folder, "x")), /no Rochambeau store/);
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe("a SQLite backup", () => {
  it("shows one moment, though commits land while it reads", async () => {
    const location = await filled(newSqlite());
    const store = await open(location);
    const items = readSqlite(location.path);
    const seen = [(await items.next()).value];
    const added = [{ index: "zzz", member: "late", score: 1 }];
    expect(await store.commit(change({ records: { late: 1 }, added }))).toBe(true);
    for await (const item of items) seen.push(item);
    expect(seen).toHaveLength(1508 * 3 + 1);
  });

  it("is taken beside a running bot, and play goes on from the copy", async () => {
    const club = await openClub();
    await club.beat(club.ann, club.bob);
    const board = await club.play(club.ann);
    await club.click(club.ann, board, "Rock");
    const standings = async () => textOf(await club.rps(club.mod, "standings"));
    const before = { round: roundOf(board), standings: await standings() };
    const file = fresh("club.backup");
    expect(await cli(["backup", file], `sqlite://${club.path}`)).toMatchObject({ code: 0 });
    if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
    await club.bot.stop();

    const url = hasRedis ? (await startRedis()).url : `sqlite://${fresh("copy.sqlite")}`;
    expect(await cli(["restore", file], url)).toMatchObject({ code: 0 });
    await club.start({ STORE_URL: url });
    expect(await standings()).toBe(before.standings);
    await club.click(club.ann, board, "Rock");
    expect(roundOf(board)).toBe(before.round + 1);
    await club.bot.stop();
  });
});

describe.skipIf(!hasRedis)("a Redis backup", () => {
  it("fails if a commit lands meanwhile", async () => {
    const location = await filled(await newRedis(), 0);
    const items = readRedis(location.url);
    await items.next();
    await (await open(location)).commit(change({ records: { late: 1 } }));
    const rest = async () => {
      for await (const _ of items);
    };
    await refuses(rest(), /changed during the backup.*BGSAVE/);
  });

  it("and a restore leave other applications' keys alone", async () => {
    const redis = await startRedis();
    const location = { kind: "redis", url: redis.url };
    const theirs = ["keyv:ann", "keyv::keyv:ann", "rochambeau2::ann"];
    for (const key of theirs) await redis.send("SET", key, "theirs");
    const file = await backupOf(await filled(newSqlite(), 2));
    await restoreFrom(file, location);
    expect(contents(await backupOf(location))).toEqual(contents(file));
    expect(await redis.send("MGET", ...theirs)).toEqual(theirs.map(() => "theirs"));
  });
});

describe("the file", () => {
  async function edited(edit) {
    const original = await backupOf(await filled(newSqlite(), 2));
    const file = fresh("edited.backup");
    writeFileSync(file, edit(readFileSync(original, "utf8")));
    return { original, file };
  }

  it("ends with its counts and the SHA-256 of the lines before", async () => {
    const text = readFileSync(await backupOf(await filled(newSqlite(), 2)), "utf8");
    const end = text.lastIndexOf('["end"');
    const sum = createHash("sha256").update(text.slice(0, end)).digest("hex");
    expect(JSON.parse(text.slice(end))).toEqual(["end", 11, 20, sum]);
  });

  it.each([
    ["a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["CR alone", (text) => text.replaceAll("\n", "\r")],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["no last line break", (text) => text.trimEnd()],
  ])("restores the same with %s", async (_, edit) => {
    const { original, file } = await edited(edit);
    const target = newSqlite();
    await restoreFrom(file, target);
    expect(contents(await backupOf(target))).toEqual(contents(original));
  });

  it.each([
    ["empty", () => "", /not a Rochambeau backup/],
    ["foreign", () => '{"name":"x"}\n', /not a Rochambeau backup/],
    ["one endless line", () => "x".repeat(2 ** 24 + 2), /line over 16 MiB/],
    ["newer", (text) => text.replace('"version":1', '"version":2'), /newer.*Upgrade/],
    ["of newer records", (text) => text.replace('Format":2', 'Format":3'), /newer.*Upgrade/],
    ["cut in a line", (text) => text.slice(0, -9), /line 33 is cut short/],
    ["cut between lines", (text) => text.replace(/\["end".*\n/, ""), /cut short after line 32/],
    ["short of a line", (text) => text.replace(/\["entry".*\n/, ""), /as many lines/],
    ["altered", (text) => text.replace("player 1", "player 7"), /checksum/],
    ["doubled", (text) => text + text, /line 34 comes after the end/],
  ])("is refused when %s, before the store is touched", async (_, edit, reason) => {
    const target = newSqlite();
    await refuses(restoreFrom((await edited(edit)).file, target), reason);
    expect(existsSync(target.path)).toBe(false);
  });

  it("numbers lines rightly when a CRLF falls across two reads", async () => {
    const { file } = await edited((text) => `${" ".repeat(65_535)}\r\n${text.slice(0, -9)}`);
    await refuses(restoreFrom(file, newSqlite()), /line 34 is cut short/);
  });

  const nested = () => "[".repeat(8e6) + "]".repeat(8e6);
  const listed = () => `{"value":[${"{},".repeat(4e6)}{}]}`;
  const second = (line) => (text) => text.replace("\n", () => `\n${line()}\n`);
  it.each([
    ["its first line", nested, /not a Rochambeau backup/],
    ["a nested line", second(nested), /line 2 has over 100,000/],
    ["a wide line", second(listed), /line 2 has over 100,000/],
    ["a record", second(() => JSON.stringify(["record", "x", nested()])), /record on line 2/],
    ["base64", second(() => JSON.stringify(["bytes", "x", btoa("[".repeat(2e5))])), /record on/],
  ])("is refused unparsed for millions of values in %s", async (_, edit, reason) => {
    await refuses(restoreFrom((await edited(edit)).file, newSqlite()), reason);
  });

  it("keeps a record whose text is full of brackets and quotes", async () => {
    const [source, target] = [await filled(newSqlite(), 0), newSqlite()];
    const text = '\\"[{,'.repeat(100_000);
    await (await open(source)).commit(change({ records: { text } }));
    await restoreFrom(await backupOf(source), target);
    expect((await (await open(target)).read("text")).value).toBe(text);
  });

  it("is never replaced, and must be reachable", async () => {
    const location = await filled(newSqlite(), 0);
    const file = fresh("notes");
    writeFileSync(file, "My shopping list");
    await refuses(backUp(location, file), /already exists/);
    expect(readFileSync(file, "utf8")).toBe("My shopping list");
    await refuses(backUp(location, join(file, "x")), /cannot be written/);
    await refuses(backUp({ kind: "sqlite", path: file }, fresh("x")), /not a database/);
    await refuses(restoreFrom(fresh("x"), newSqlite()), /cannot be read.*ENOENT/);
    await refuses(restoreFrom(scratchFolder(), newSqlite()), /is a folder/);
  });
});

it.each(["backup", "restore"])("%s needs one file and a lasting store", async (command) => {
  const says = (pattern) => ({ code: 1, output: expect.stringMatching(pattern) });
  expect(await cli([command], "memory://")).toEqual(says(/^Usage: rochambeau \w+ .*FILE/m));
  expect(await cli([command, "x"], "memory://")).toEqual(says(/keeps nothing/));
});
