import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { examine } from "../../src/cli/doctor/examine.ts";
import { DAY, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

async function setUp({ start = false } = {}) {
  const BACKUP_DIR = join(scratchFolder(), "backups");
  const club = await openClub({ start, env: { BACKUP_DIR }, tolerate: [0, 10004, 50001] });
  const folder = dirname(club.path);
  const env = { ...settingsFor(club.discord), STORE_URL: `sqlite://${club.path}`, BACKUP_DIR };
  const report = (more = {}, later = 0) =>
    examine(folder, { ...env, ...more }, { ...club.clock, now: () => club.clock.now() + later });
  return { club, folder, env, report };
}

const verdict = (status, words) => ({ status, text: expect.stringContaining(words) });

test("beside a running bot, it finds no fault and changes nothing", async () => {
  const { club, env, report } = await setUp({ start: true });
  const { discord } = club;
  await club.clock.advance(SECOND);
  await club.idle();
  const state = () => ({
    logins: discord.sessionStartLimit.remaining,
    writes: discord.requests.filter(({ method }) => method !== "GET").length,
    store: [club.path, `${club.path}-wal`].map((file) => readFileSync(file, "base64")),
    backups: readdirSync(env.BACKUP_DIR),
  });
  const before = state();

  expect(await report()).toEqual({
    settings: verdict("ok", "valid"),
    token: verdict("ok", "accepts"),
    application: verdict("ok", discord.applicationId),
    commands: verdict("ok", "up to date"),
    // In a container, it warns that the scratch folder is on no volume.
    store: verdict(expect.stringMatching(/ok|warn/), club.path),
    backups: verdict("ok", before.backups[0]),
    zones: verdict("ok", "zone rules"),
  });
  expect(state()).toEqual(before);
  expect((await report({}, 3 * DAY)).backups).toEqual(verdict("fault", "3 days old"));
  expect((await report({ DISCORD_GUILD_ID: club.guild.id })).commands.status).toBe("warn");
});

test("before the first start, it creates nothing", async () => {
  const { club, folder, env, report } = await setUp();
  expect(await report()).toMatchObject({
    commands: verdict("warn", "/rps"),
    backups: verdict("warn", "none yet"),
  });
  expect([readdirSync(folder), readdirSync(dirname(env.BACKUP_DIR))]).toEqual([[], []]);
  expect(club.discord.commands()).toEqual([]);
});

test.each([
  ["settings", "fault", "PORT must be", () => ({ PORT: "eighty" })],
  ["token", "fault", "Reset Token", () => ({ DISCORD_TOKEN: "stale" })],
  ["application", "fault", "no Interactions Endpoint URL", () => ({ TRANSPORT: "http" })],
  ["commands", "fault", "DISCORD_GUILD_ID", () => ({ DISCORD_GUILD_ID: "1234" })],
  ["store", "fault", "notes", (file) => ({ STORE_URL: `sqlite://${file}` })],
  ["store", "fault", "STORE_URL", (file) => ({ STORE_URL: `sqlite://${file}/rps.sqlite` })],
  ["store", "warn", "loses every match", () => ({ STORE_URL: "memory://" })],
  ["backups", "fault", "Name a folder", (file) => ({ BACKUP_DIR: file })],
  ["backups", "warn", "Clear BACKUP_DIR", () => ({ BACKUP_DIR: "OFF" })],
])("%s, %s: %s", async (subject, status, words, mistake) => {
  const { folder, report } = await setUp();
  const file = join(folder, "notes");
  writeFileSync(file, "This is no database, and no folder either.");
  expect((await report(mistake(file)))[subject]).toEqual(verdict(status, words));
});

test("it finds what would keep the gateway from opening", async () => {
  const { club, report } = await setUp();
  club.discord.sessionStartLimit.remaining = 5;
  expect((await report()).token).toEqual(verdict("fault", "Only 5 of today's logins"));
  club.discord.fail({ path: /^\/gateway\/bot/, status: 429, retryAfter: 80_000 });
  expect((await report()).token).toEqual(verdict("fault", "rate-limited by Discord until"));
});

test("another store's backups in the folder are not this one's", async () => {
  const { club, folder, report } = await setUp({ start: true });
  await club.wait(SECOND);
  const { backups } = await report({ STORE_URL: `sqlite://${join(folder, "other.sqlite")}` });
  expect(backups).toEqual(verdict("warn", "none yet"));
});

test("a damaged page fails the doctor, and the health check of a bot that meets it", async () => {
  const { club, report } = await setUp({ start: true });
  await club.bot.stop();
  club.store.query("PRAGMA wal_checkpoint(TRUNCATE)");
  const [{ rootpage }] = club.store.query(
    "SELECT rootpage FROM sqlite_schema WHERE name = 'index_order'",
  );
  const file = readFileSync(club.path).fill(0, (rootpage - 1) * 4096, rootpage * 4096);
  const path = `${club.path}.damaged`;
  writeFileSync(path, file);
  const STORE_URL = `sqlite://${path}`;
  expect((await report({ STORE_URL })).store).toEqual(verdict("fault", "restore a backup"));

  await club.start({ STORE_URL, METRICS_PORT: "0", BACKUP_DIR: "off" });
  await club.play(club.ann);
  expect(await club.health()).toBe(503);
  expect(club.logs.splice(0).join()).toContain("restore a backup");
});

test("it passes on what is wrong in the portal and in .env", async () => {
  const { club, folder, report } = await setUp();
  club.discord.portal.bot_require_code_grant = true;
  writeFileSync(join(folder, ".env"), "a stray line");
  expect(await report()).toMatchObject({
    settings: verdict("warn", "Line 1"),
    application: verdict("warn", "Code Grant"),
  });
  club.discord.useEndpoint(() => 0);
  expect((await report()).application).toEqual(verdict("fault", "TRANSPORT=http"));
});

test("the command gives a line each, exits with 1 on a fault, and prints no secret", async () => {
  const { club, folder, env } = await setUp();
  const STORE_URL = `redis://user:s3cret@${new URL(club.discord.apiUrl).host}`;
  const well = runCli(["doctor"], { cwd: folder, env });
  const ill = runCli(["doctor"], {
    cwd: folder,
    env: { ...env, DISCORD_TOKEN: "s3cret", STORE_URL },
  });

  expect([await well.exited, await ill.exited]).toEqual([0, 1]);
  expect(ill.output.split("\n").map((line) => line.split(/ +/, 2).join(" "))).toEqual([
    "ok settings",
    "FAULT token",
    "skip application",
    "skip commands",
    "FAULT store",
    "warn backups",
    // It depends on the date, and on this Node.
    expect.stringMatching(/^(ok|warn) zones$/),
    "",
  ]);
  expect(ill.output).not.toContain("s3cret");
  expect(well.output).not.toContain(env.DISCORD_TOKEN);
});
