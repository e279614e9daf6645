import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TABLES } from "../../src/core/features.ts";
import { backUp } from "../../src/db/backup/backup.ts";
import { inspectStore } from "../../src/db/inspect.ts";
import { volumeWarningHere } from "../../src/db/sqlite/volume.ts";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { DAY, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { openHostedClub } from "../support/host.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { fixture } from "../support/released.ts";
import { scratchFolder } from "../support/scratch.ts";

const folderOf = ({ path }) => join(dirname(path), "backups");
const upgradeFiles = (club) =>
  readdirSync(folderOf(club))
    .filter((name) => name.includes("before-upgrade"))
    .map((name) => join(folderOf(club), name));
const linesOf = (file) => readFileSync(file, "utf8").split("\n");

/** With BACKUP_DIR unset. The fixtures' messages are unknown to this Discord. */
const OLD = { start: false, env: { BACKUP_DIR: "" }, tolerate: [50027, 10008, 10003, 10004] };

test("a store is backed up daily beside itself, unless that is turned off", async () => {
  const club = await openClub({ env: { BACKUP_DIR: "off" } });
  await club.wait(SECOND);
  expect(existsSync(folderOf(club))).toBe(false);
  await club.restart(0, { BACKUP_DIR: "" });
  await club.wait(SECOND);
  expect(readdirSync(folderOf(club))).toEqual([expect.stringMatching(/Z-\w{8}\.backup$/)]);
});

test.each([
  ["live-1.sqlite", 1],
  ["live-2.sqlite", 2],
])("%s is backed up as its release left it, once, for 30 days", async (name, recordFormat) => {
  const club = await openClub(OLD);
  copyFileSync(fixture(name), club.path);
  const original = join(scratchFolder(), "original.backup");
  const location = { kind: "sqlite", path: club.path };
  await backUp(location, original);
  expect(await inspectStore(location, TABLES)).toBe("new");
  await club.start();
  expect(await inspectStore(location, TABLES)).toBe("ready");

  const [file] = upgradeFiles(club);
  expect(club.said.join("\n")).toContain(`To go back, restore ${file}`);
  expect(JSON.parse(linesOf(file)[0]).recordFormat).toBe(recordFormat);
  expect(linesOf(file).slice(1, -2)).toEqual(linesOf(original).slice(1, -2));

  await club.restart(29 * DAY);
  await club.wait(SECOND);
  expect(upgradeFiles(club)).toEqual([file]);
  await club.wait(DAY);
  expect(upgradeFiles(club)).toEqual([]);
});

test("if the backup fails, not a byte is upgraded until backups are turned off", async () => {
  const club = await openClub(OLD);
  copyFileSync(fixture("live-2.sqlite"), club.path);
  writeFileSync(folderOf(club), "A file");
  await expect(club.start()).rejects.toThrow(/unchanged.*BACKUP_DIR=off/s);
  expect(readFileSync(club.path).equals(readFileSync(fixture("live-2.sqlite")))).toBe(true);
  await club.start({ BACKUP_DIR: "off" });
});

test("a host's store is backed up before an upgrade too", async () => {
  const club = await openHostedClub({ attach: false });
  copyFileSync(fixture("live-2.sqlite"), club.path);
  writeFileSync(join(dirname(club.path), "taken"), "A file");
  await expect(club.attach({ backupDir: join(dirname(club.path), "taken") })).rejects.toThrow(
    "set backupDir: false",
  );
  await club.attach({ backupDir: undefined });
  expect(club.lines.join("\n")).toContain(`To go back, restore ${upgradeFiles(club)[0]}`);
});

test("in a container with no volume, only a store that is named is created", async ({ skip }) => {
  const [cwd, container] = [scratchFolder(), { DYNO: "worker.1" }];
  if (!(await volumeWarningHere(join(cwd, "data/x"), container))) skip("It is on a volume.");
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.close());
  const named = { ...settingsFor(discord), ...container };
  const run = (args, env = { ...named, STORE_URL: "" }) => runCli(args, { cwd, env });
  const restore = ["restore", fixture("live-2.backup")];

  for (const refused of [run(["start"]), run(["doctor"]), run(restore)]) {
    expect(await refused.exited).toBe(1);
    expect(refused.output).toMatch(/Mount a .* volume.*accept the loss, set STORE_URL=sqlite/s);
  }
  expect(readdirSync(cwd)).toEqual([]);

  const restored = run(restore, named);
  expect(await restored.exited).toBe(0);
  expect(restored.output).toMatch(/erased since then are back.*two holders/s);
  await run(["start"]).says(/Warning: .*will be lost.*Ready/s);
});
