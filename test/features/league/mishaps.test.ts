import { join } from "node:path";
import { expect, test } from "vitest";
import { TABLES } from "../../../src/core/features.ts";
import { backUp, restoreFrom } from "../../../src/db/backup/backup.ts";
import { parseStoreUrl } from "../../../src/db/open-store.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { offers } from "../../support/driver.ts";
import { openLeague, WEEKLY } from "../../support/league.ts";
import { publicMessages, textOf } from "../../support/messages.ts";
import { rawStore } from "../../support/raw-store.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { scratchFolder } from "../../support/scratch.ts";

const GONE = [10003, 10008, 160005];

/** Both hear each click, and both may make the thread or delete a board: the second is refused. */
const TWICE = [40060, 160004, 10008];

const openFour = async (tolerate = [], options = {}) =>
  openLeague(await openClub({ tolerate }), 4, options);

/** Plays it to its end: every fixture once, and won in play by the higher seed. */
async function expectWholeWeek({ playWeek, store }) {
  const { boxes, ended } = await playWeek();
  expect(boxes[0].fixtures.map(({ verdict }) => [verdict.ending, verdict.winner])).toEqual(
    Array(6).fill(["played", 0]),
  );
  expect([ended.why, store.all("match").length]).toEqual(["won", 6]);
}

test("a deleted table is posted again, before the start or after", async () => {
  const league = await openFour(GONE, WEEKLY);
  const { table, begin, playRound, threads, pass, boards } = league;
  league.discord.deleteMessage(table());
  await begin();
  await pass(MINUTE);
  expect([threads().map(({ id }) => id), boards().length]).toEqual([[table().id], 2]);
  league.discord.deleteMessage(table());
  await playRound();
  expect(table()).toBeDefined();
  await expectWholeWeek(league);
});

test.each([
  ["deleted", (thread) => thread.delete()],
  ["locked", (thread) => Object.assign(thread, { locked: true })],
])("a thread that is %s is replaced, and its fixtures are called there", async (_, ruin) => {
  const league = await openFour(GONE);
  const { table, begin, threads, pass, boards, channel } = league;
  await begin();
  await pass(DAY - MINUTE);
  const [lost] = threads();
  ruin(lost);
  await pass(HOUR);
  await pass(MINUTE);
  const fresh = boards().filter(({ board }) => board.channel !== lost);
  expect(fresh.map(({ board }) => board.channel.id)).toEqual(Array(4).fill(table().id));
  expect(publicMessages(channel)).toHaveLength(2);
  lost.delete();
  await expectWholeWeek(league);
});

test.each([
  ["make a thread", (club) => club.channel.botPermissions.delete("CreatePublicThreads")],
  ["post in one", (club) => club.channel.botPermissions.delete("SendMessagesInThreads")],
  ["get one", (club) => club.discord.fail({ path: /threads$/, status: 503, times: Infinity })],
])("if the bot cannot %s, the week is played in the channel", async (_, hinder) => {
  const league = await openFour([50013, 50001]);
  const { begin, pass, boards, channel } = league;
  hinder(league);
  await begin();
  for (const _ of [1, 2]) await pass(HOUR);
  expect(boards().map(({ board }) => board.channel === channel)).toEqual([true, true]);
  await expectWholeWeek(league);
});

test("a bot that dies before it hears of its thread, or of a board, makes neither twice", async () => {
  const league = await openFour([160004, 0]);
  const { discord, begin, restart, pass, threads, boards } = league;
  const lift = discord.fail({ path: /threads$/, status: 503, afterApplying: true });
  await begin();
  lift();
  discord.failNext({ method: "POST", path: /messages$/, drop: "close", afterApplying: true });
  await restart(2 * HOUR);
  await pass();
  await restart(SECOND);
  await pass(MINUTE);
  expect(boards().map(({ board }) => board.channel.id)).toEqual(Array(2).fill(threads()[0].id));
  await expectWholeWeek(league);
});

test.skipIf(!hasRedis)("two processes open each fixture once, and crown one champion", async () => {
  const club = await openClub({ env: { STORE_URL: (await startRedis()).url }, tolerate: TWICE });
  await club.start();
  const { mod, channel, players, press, table, pass, threads, throwOn } = await openLeague(club, 4);
  await press(mod, table(), "start");
  await pass(11 * SECOND);
  for (const round of [1, 2, 3]) {
    const boards = publicMessages(threads()[0]).filter((each) => offers(each, "slow-throw"));
    expect([round, boards.length]).toEqual([round, 2]);
    for (const board of boards) {
      const [first, second] = players.filter(({ id }) => board.pinged.includes(id));
      await throwOn(first, board, "paper", "slow-throw");
      await throwOn(second, board, "rock", "slow-throw");
    }
    await pass(DAY);
  }
  expect(publicMessages(channel)).toHaveLength(2);
  expect(textOf(publicMessages(channel)[1])).toContain("Champion: P1");
});

test("after three days down, the missed rounds open, and nobody has lost", async () => {
  const league = await openFour();
  const { begin, restart, pass, boards } = league;
  await begin();
  await restart(3 * DAY);
  await pass();
  expect(boards()).toHaveLength(6);
  await expectWholeWeek(league);
});

test("downtime over the turn of the week costs nobody a place, and the next week starts late", async () => {
  const league = await openFour([], WEEKLY);
  const { begin, restart, pass, week, boards } = league;
  await begin();
  const { startsAt, entrants } = week();
  await restart(9 * DAY);
  for (const _ of [1, 2, 3]) await pass();
  expect(week()).toMatchObject({ begun: true, startsAt: startsAt + 7 * DAY, entrants });
  expect(boards()).toHaveLength(6);
});

test("after a restore the week goes on, from the results that the backup had", async () => {
  const club = await openClub({ tolerate: GONE });
  let { store } = club;
  const current = { get: (key) => store.get(key), all: (table) => store.all(table) };
  const league = await openLeague({ ...club, store: current }, 4);
  const { begin, playRound, pass, week, players, boards } = league;
  await begin();
  await playRound(([first]) => (first === players[0] ? first : null));
  const [backup, path] = ["club.backup", "new.sqlite"].map((name) => join(scratchFolder(), name));
  await backUp({ kind: "sqlite", path: club.path }, backup);
  await playRound(([, second]) => second);

  const STORE_URL = `sqlite://${path}`;
  await restoreFrom(backup, parseStoreUrl(STORE_URL), TABLES, () => {});
  await club.restart(SECOND, { STORE_URL });
  store = rawStore(path);
  await pass(11 * SECOND);
  expect([week().ended, boards().length]).toEqual([null, 1]);
  await expectWholeWeek(league);
});

test("when its channel is deleted, a manager moves it, thread and fixtures and all", async () => {
  const { begin, channel, guild, threads, rps, mod, pass } = await openFour(GONE);
  await begin();
  for (const each of [...threads(), channel]) each.delete();
  const elsewhere = guild.addChannel({ name: "league" });
  elsewhere.botPermissions.add("CreatePublicThreads");
  await rps(mod, "tournament", {}, elsewhere);
  await pass(MINUTE);
  const thread = threads().find(({ parent }) => parent === elsewhere);
  expect(publicMessages(thread).filter((each) => offers(each, "slow-throw"))).toHaveLength(2);
});
