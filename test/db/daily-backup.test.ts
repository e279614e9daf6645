import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, it, vi } from "vitest";
import { TABLES } from "../../src/core/features.ts";
import { restoreFrom } from "../../src/db/backup/backup.ts";
import { newestBackup } from "../../src/db/backup/folder.ts";
import { sqliteStoreId } from "../../src/db/inspect.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { textOf } from "../support/messages.ts";
import { scratchFolder } from "../support/scratch.ts";

/** The clock starts at noon on 4 January. */
async function open() {
  const folder = join(scratchFolder(), "backups");
  const club = await openClub({ env: { BACKUP_DIR: folder, METRICS_PORT: "0" } });
  const files = () => readdirSync(folder).sort();
  const days = () => files().map((name) => Number(/-01-(\d\d)T/.exec(name)[1]));
  async function metric(name) {
    const response = await fetch(`http://127.0.0.1:${club.portOf("/metrics")}/metrics`);
    return Number(
      new RegExp(`^rochambeau_backup_${name} (.*)`, "m").exec(await response.text())[1],
    );
  }
  return { club, folder, files, days, metric };
}

/** For the failures that a test provokes, which the club would count as bugs. */
const takeErrors = ({ logs }) => logs.splice(0).filter((line) => line.includes('"error"'));

it("keeps the last seven days, and the newest restores", async () => {
  const { club, folder, days, metric } = await open();
  expect(await newestBackup(folder, await sqliteStoreId(club.path), club.clock.now())).toBeNull();
  await club.beat(club.ann, club.bob);
  const standings = async () => textOf(await club.rps(club.mod, "standings"));
  await club.wait(SECOND);
  for (let half = 0; half < 18; half += 1) await club.wait(12 * HOUR);
  expect(days()).toEqual([7, 8, 9, 10, 11, 12, 13]);

  const newest = await newestBackup(folder, await sqliteStoreId(club.path), club.clock.now());
  expect(newest.age).toBe(12 * HOUR + SECOND);
  expect(await metric("timestamp_seconds")).toBe(Date.UTC(2027, 0, 13, 0, 0, 1) / SECOND);
  const before = await standings();
  await club.bot.stop();
  const path = join(scratchFolder(), "copy.sqlite");
  await restoreFrom(newest.path, { kind: "sqlite", path }, TABLES, () => {});
  await club.start({ STORE_URL: `sqlite://${path}` });
  expect(await standings()).toBe(before);
  await club.bot.stop();
});

it.each([
  ["hourly", HOUR, 14, [4, 5]],
  ["a little more than daily", 23 * HOUR, 3, [5, 6, 7]],
])("writes one a day for a bot that restarts %s", async (_, every, times, expected) => {
  const { club, days, metric } = await open();
  for (let n = 0; n < times; n += 1) {
    await club.restart(every);
    await club.wait(SECOND);
  }
  expect(days()).toEqual(expected);
  expect(await metric("timestamp_seconds")).toBeGreaterThan((club.clock.now() - DAY) / SECOND);
});

it("logs and counts a failure, deletes nothing, and tries again", async () => {
  const { club, days, metric } = await open();
  for (let n = 0; n < 7; n += 1) await club.wait(DAY);
  club.store.query("CREATE TABLE restoring (mark)");
  await club.wait(DAY);
  await club.wait(MINUTE);
  expect(takeErrors(club)).toEqual([expect.stringMatching(/restore.*daily backup failed/)]);
  expect(await metric("failures_total")).toBe(1);
  expect(days()).toEqual([5, 6, 7, 8, 9, 10, 11]);
  club.store.query("DROP TABLE restoring");
  await club.wait(10 * MINUTE);
  expect(days()).toEqual([6, 7, 8, 9, 10, 11, 12]);
});

it("plays on when the folder cannot be made", async () => {
  const { club, folder, days } = await open();
  writeFileSync(folder, "A file");
  await club.wait(SECOND);
  expect(takeErrors(club)).toEqual([expect.stringContaining("ENOTDIR")]);
  await club.beat(club.ann, club.bob);
  rmSync(folder);
  await club.wait(10 * MINUTE);
  expect(days()).toEqual([4]);
});

it("deletes its own old files and those of a killed run, and no others", async () => {
  const { club, folder, files } = await open();
  await club.wait(SECOND);
  const [own] = files();
  const others = [
    "notes.txt",
    "manual.backup.0123abcd.partial",
    `${own}.gz`,
    `copy of ${own}`,
    own.replace(/\w{8}\.backup/, "00000000.backup"),
    own.replace("2027", "2099"),
  ];
  for (const name of [...others, `${own}.0123abcd.partial`]) writeFileSync(join(folder, name), "");
  others.push(own.replace("2027", "2020"));
  mkdirSync(join(folder, others.at(-1)));
  for (let n = 0; n < 8; n += 1) await club.wait(DAY);
  expect(files()).toEqual(expect.arrayContaining(others));
  expect(files()).toHaveLength(others.length + 7);
  expect(
    basename((await newestBackup(folder, await sqliteStoreId(club.path), club.clock.now())).path),
  ).toContain("2027-01-12");
});

it("answers clicks during a backup, and leaves nothing of one that is stopped", async () => {
  const { club, files } = await open();
  club.store.query(
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 100000) " +
      "INSERT INTO keyv SELECT 'keyv:filler:' || i, '{}' FROM n",
  );
  await club.clock.advance(SECOND);
  const unfinished = [expect.stringMatching(/partial$/)];
  await vi.waitFor(() => expect(files()).toEqual(unfinished));
  expect((await club.discord.command(club.ann, club.channel, "rps play")).answered).toBe(true);
  expect(files()).toEqual(unfinished);
  await club.bot.stop();
  expect(files()).toEqual([]);
});
