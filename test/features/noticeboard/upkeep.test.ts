import { join } from "node:path";
import { expect, test } from "vitest";
import { commitsIn } from "../../../bench/commits.ts";
import { TABLES } from "../../../src/core/features.ts";
import { backUp, restoreFrom } from "../../../src/db/backup/backup.ts";
import { parseStoreUrl } from "../../../src/db/open-store.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { noticeboardsIn, openNoticeboard } from "./open-noticeboard.ts";

const gapsIn = (times) => times.slice(1).map((at, before) => at - times[before]);

test("a throw is one request and one commit, and one that changes the top ten costs what it would anyway", async () => {
  const { ann, bob, path, store, guild, duel, click, cost } = await openNoticeboard();
  const board = await duel(ann, bob);
  const costs = [];
  for (let point = 0; point < 4; point += 1) {
    for (const [user, move] of [
      [ann, "Paper"],
      [bob, "Rock"],
    ]) {
      const before = commitsIn(path);
      const requests = await cost(() => click(user, board, move));
      costs.push([requests.length, commitsIn(path) - before]);
    }
  }
  expect(costs.slice(0, -1)).toEqual(Array(7).fill([1, 1]));
  expect(store.get(`noticeboard:${guild.id}`).stale).toBe(true);

  const plain = await openClub();
  const other = await plain.duel(plain.ann, plain.bob);
  for (let point = 0; point < 3; point += 1) await plain.point(other, plain.ann, plain.bob);
  await plain.click(plain.ann, other, "Paper");
  const before = commitsIn(plain.path);
  const requests = await plain.cost(() => plain.click(plain.bob, other, "Rock"));
  expect(costs.at(-1)).toEqual([requests.length, commitsIn(plain.path) - before]);
});

test.each(["one process", ...(hasRedis ? ["two on Redis"] : [])])(
  "with %s, a busy server gets an edit a minute, which loses nothing",
  async (how) => {
    const env = how === "one process" ? {} : { STORE_URL: (await startRedis()).url };
    const { board, edits, start, member, rps, click, wait } = await openNoticeboard({ env });
    const users = Array.from({ length: 8 }, (_, n) => member(`P${n}`));
    const opened = [];
    for (const user of users) opened.push((await rps(user, "open", { stakes: "tea" })).message);
    for (const [at, user] of users.entries()) {
      await click(user, opened[at], "Withdraw");
      if (at === 0 && env.STORE_URL) await start({ TRANSPORT: "http" });
      await wait(25 * SECOND);
    }
    await wait(MINUTE);
    expect(edits.length).toBeGreaterThanOrEqual(3);
    expect(Math.min(...gapsIn(edits))).toBeGreaterThanOrEqual(MINUTE);
    expect(textOf(board)).not.toContain("Looking");
  },
);

test("idle, it is edited for midnight and a season's end at once, and then left alone", async () => {
  const { ann, bob, board, edits, beat, solves, until, passes } = await openNoticeboard();
  await until("2027-01-31T23:00Z");
  await beat(ann, bob);
  await solves(ann);
  await until("2027-01-31T23:59:50Z");
  edits.length = 0;
  await passes(4 * MINUTE, 5 * SECOND);
  await passes(3 * DAY, 6 * HOUR);
  expect(textOf(board)).toMatch(/Season 2.*Nobody here has solved/s);
  expect(edits).toHaveLength(1);
});

test("deleted, it stays deleted until the next setup", async () => {
  const club = await openNoticeboard({ tolerate: [10008] });
  const { ann, bob, discord, channel, board, edits, beat, admin, setUp, passes } = club;
  expect(textOf(await admin("settings"))).toContain(`/${board.id}`);
  discord.deleteMessage(board);
  for (const winner of [ann, bob]) {
    await beat(winner, winner === ann ? bob : ann);
    await passes(2 * DAY, DAY);
  }
  expect([noticeboardsIn(channel), edits.length]).toEqual([[], 1]);
  expect(textOf(await admin("settings"))).toContain("Noticeboard: **none**");
  await setUp();
  // This time the bot has had no occasion to notice.
  discord.deleteMessage(noticeboardsIn(channel)[0]);
  await setUp();
  expect(noticeboardsIn(channel).map(rowsOf)).toEqual([[expect.any(String), expect.any(String)]]);
});

test("one that cannot be edited is given up, the settings say so, and a setup mends it", async () => {
  const club = await openNoticeboard({ tolerate: [50013] });
  const { ann, bob, discord, channel, board, edits, beat, admin, setUp, passes } = club;
  const lift = discord.fail({ method: "PATCH", path: new RegExp(board.id), status: 403 });
  await beat(ann, bob);
  await club.aMinuteLater();
  expect(textOf(await admin("settings"))).toContain(
    `⚠️ I cannot keep the noticeboard in <#${channel.id}>`,
  );
  await passes(12 * DAY, DAY);
  await beat(bob, ann);
  await passes(2 * DAY, DAY);
  expect(edits).toHaveLength(8);
  lift();
  await setUp();
  expect(await club.aMinuteLater()).toContain("Ann");
  expect(noticeboardsIn(channel)).toEqual([board]);
  expect(textOf(await admin("settings"))).not.toContain("cannot keep");
});

test("an edit that Discord fails is made a minute later, with no warning", async () => {
  const { ann, bob, discord, board, beat, admin, aMinuteLater } = await openNoticeboard();
  const lift = discord.fail({ method: "PATCH", path: new RegExp(board.id), status: 500 });
  await beat(ann, bob);
  expect(await aMinuteLater()).not.toContain("Ann");
  expect(textOf(await admin("settings"))).not.toContain("cannot keep");
  lift();
  expect(await aMinuteLater()).toContain("Ann");
});

test("after a restore, it shows what the store now holds", async () => {
  const { ann, bob, path, beat, restart, aMinuteLater } = await openNoticeboard();
  const folder = scratchFolder();
  const [file, STORE_URL] = [join(folder, "club.backup"), `sqlite://${join(folder, "new.sqlite")}`];
  await backUp({ kind: "sqlite", path }, file);
  await beat(ann, bob);
  expect(await aMinuteLater()).toContain("Ann");
  await restoreFrom(file, parseStoreUrl(STORE_URL), TABLES, () => {});
  await restart(SECOND, { STORE_URL });
  expect(await aMinuteLater()).toContain("No rated duels");
});

test("a bot that may not read it still learns that it was deleted", async () => {
  const club = await openNoticeboard({ tolerate: [10008, 50013] });
  const { discord, channel, board, admin, setUp, aMinuteLater } = club;
  discord.fail({ method: "GET", path: new RegExp(board.id), status: 403 });
  discord.deleteMessage(board);
  await admin("settings");
  await aMinuteLater();
  await setUp();
  expect(noticeboardsIn(channel)).toHaveLength(1);
});

test.skipIf(!hasRedis)("an idle server that is set up costs Redis little", async () => {
  const redis = await startRedis();
  const { ann, bob, beat, passes } = await openNoticeboard({ env: { STORE_URL: redis.url } });
  await beat(ann, bob);
  await passes(2 * DAY, DAY);
  await redis.send("CONFIG", "RESETSTAT");
  await passes(DAY, 6 * HOUR);
  const stats = String(await redis.send("INFO", "stats"));
  expect(Number(/total_commands_processed:(\d+)/.exec(stats)[1])).toBeLessThan(100);
});

test("it is not edited while nothing that it shows has changed", async () => {
  const { ann, edits, admin, play, rally, passes } = await openNoticeboard();
  await admin("settings", { timezone: "Asia/Tokyo", clock: 30 });
  await rally(ann, await play(ann, { format: "game" }), "wwww");
  await passes(2 * MINUTE, MINUTE);
  await passes(3 * DAY, DAY);
  expect(edits).toEqual([]);
});
