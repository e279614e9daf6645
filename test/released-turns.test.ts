import { expect, test } from "vitest";
import { TABLES } from "../src/core/features.ts";
import { restoreFrom } from "../src/db/backup/backup.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../src/runtime/clock.ts";
import { openDaily } from "./features/daily/open-daily.ts";
import { isOver, publicMessages, rowsOf, textOf } from "./support/messages.ts";
import { fixture, install, repost } from "./support/released.ts";
import { pass, pingsOf } from "./support/waits.ts";

// Release 1.2.0 stopped at this moment. Each game has a channel and this many players of its own: Al,
// Bea, Cy, Di and Ed. Duels are of a `game`, in which Al has thrown paper and Bea rock.
const STOPPED = Date.parse("2027-01-05T16:00Z");
const GAMES = {
  visit: 2, // A slow duel in which Al has just sealed two, so Bea has not been called yet.
  called: 2, // 15-Love, and Al has sealed three more. Bea was called at 14:02.
  reminded: 2, // 15-Love, and Al has sealed one more. Bea was called 28 hours ago, of which the bot was down for two.
  level: 2, // 40-Love, with nothing sealed. Al threw last, and Bea was called at 14:02.
  unplayed: 2, // Al has sealed two, and Bea, who was called at 14:02, has never thrown.
  owed: 2, // As `called`, but the call is still in the outbox.
  ahead: 2, // Al's challenge, with three throws ahead.
  pastArena: 2, // Al won it, with three duels of a `point`.
  arena: 5, // At `point`. Al has beaten Bea once, Cy has thrown paper against Di, and Ed is looking.
  cup: 4, // Al has won a semi-final, and Bea and Cy are at 15-Love in the other.
  group: 4, // Al and Bea are tied for first, and Cy and Di for third. Al has thrown paper again.
};

/** The fake Discord gives the same ids to the same people and places, if they are added in the same order. */
function cast({ discord, guild, member }) {
  const games = {};
  for (const [name, size] of Object.entries(GAMES)) {
    const [al, bea, cy, di, ed] = ["Al", "Bea", "Cy", "Di", "Ed"]
      .slice(0, size)
      .map((each) => member(each));
    games[name] = { where: guild.addChannel({ name }), al, bea, cy, di, ed };
  }
  const second = discord.addGuild({ name: "Second" });
  return {
    ...games,
    news: guild.addChannel({ name: "news" }),
    hosts: guild.addRole({ name: "Hosts" }),
    prize: guild.addRole({ name: "Champion" }),
    hall: second.addChannel({ name: "hall" }),
    boss: member("Boss", { home: second, manager: true }),
  };
}

const lastBoard = ({ where }) => publicMessages(where).findLast(({ embeds }) => embeds.length > 0);

async function reopen(put = (name, path) => install(name, `sqlite://${path}`)) {
  // The release's interaction tokens are unknown to this fake Discord.
  const club = await openDaily({ start: false, tolerate: [50027] });
  const games = cast(club);
  const posted = repost(club.discord, "turns-3.messages.json");
  await club.wait(STOPPED + SECOND - club.clock.now());
  await put("turns-3.backup", club.path);
  const pings = pingsOf(club.discord);
  await club.start();
  await club.wait(SECOND);
  const callsTo = ({ id }) => pings.filter(({ pinged }) => pinged.includes(id));
  return { ...club, ...games, ...posted, callsTo };
}

const restore = (name, path) =>
  restoreFrom(fixture(name), { kind: "sqlite", path }, TABLES, () => {});

test.each([
  ["store", undefined],
  ["backup", restore],
])("1.2.0's %s keeps settings, ratings, honours, habits and streaks", async (_, put) => {
  const club = await reopen(put);
  const { ann, news, hosts, prize, hall, boss, admin, rps } = club;
  const settings = textOf(await admin("settings"));
  expect(settings).toMatch(/90 seconds.*Tiebreak.*Europe\/Berlin.*Monthly/s);
  expect(settings).toMatch(RegExp([hosts, news, prize, news].map(({ id }) => id).join(".*"), "s"));
  expect(textOf(await admin("settings", {}, boss, hall))).toMatch(
    RegExp(`${hall.id}.*Pings: \\*\\*off.*Deutsch.*Everyone`, "s"),
  );
  expect(textOf(await rps(ann, "standings"))).toMatch(/1517.*Ann.*1483.*Bob/s);
  expect(textOf(await rps(ann, "standings", { table: "honours" }))).toMatch(/Al.*Monday Mayhem/s);
  const stats = await rps(ann, "stats");
  expect(textOf(stats)).toContain("Solved: 2 of 2");
  // She threw rock 40 times against the computer.
  expect([stats, ...stats.followUps].map(textOf).join()).toMatch(/tells.*rock/is);

  await club.until("2027-01-06T09:00+01:00");
  expect(textOf(news.messages.at(-1))).toMatch(/#370.*Ann.*solved it: 2/s);
  await pass(club, 60 * DAY, 20 * DAY);
  expect(club.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

test("its slow duels and challenge are played out from their buttons, with what was sealed", async () => {
  const club = await reopen();
  const { visit, called, reminded, level, unplayed, owed, ahead, challenge, click } = club;
  await click(ahead.al, club.aheadRow, "Paper");
  await click(ahead.bea, challenge, "Accept");
  const sealed = [
    [visit, 2],
    [called, 3],
    [reminded, 1],
    [level, 0],
    [unplayed, 2],
    [owed, 3],
    [ahead, 4],
  ];
  for (const [game, count] of sealed) {
    for (let met = 0; met < count; met++) await click(game.bea, lastBoard(game), "Rock");
    const left = { 0: 1, 1: 2, 2: 2 }[count] ?? 0;
    for (let round = 0; round < left; round++) await club.point(lastBoard(game), game.al, game.bea);
    expect(textOf(lastBoard(game)), game.where.name).toMatch(/Al wins 4-0.*1517/s);
  }
  expect(textOf(lastBoard(ahead))).toContain("lunch");
});

test("its calls and deadlines are kept, with the outage that it had noted", async () => {
  const club = await reopen();
  const { visit, called, reminded, level, unplayed, owed, callsTo } = club;
  const until = (time) => pass(club, Date.parse(time) - club.clock.now(), HOUR);
  await pass(club, 3 * MINUTE);
  const counts = [visit, owed, called, reminded, level].map(({ bea }) => callsTo(bea).length);
  expect(counts).toEqual([1, 1, 0, 0, 0]);

  await until("2027-01-06T14:00Z");
  expect(isOver(lastBoard(reminded))).toBe(false);
  await until("2027-01-06T14:20Z");
  expect(textOf(lastBoard(reminded))).toMatch(/Al wins.*Bea ran out of time/s);
  expect([callsTo(called.bea).length, isOver(lastBoard(called))]).toEqual([1, false]);

  await until("2027-01-07T16:30Z");
  for (const game of [called, owed])
    expect(textOf(lastBoard(game))).toMatch(/Al wins.*Bea ran out of time/s);
  for (const game of [visit, unplayed]) expect(textOf(lastBoard(game))).toContain("No result");

  // She had been told that it would only lapse, so her two days run from a new call.
  expect([callsTo(level.bea).length, isOver(lastBoard(level))]).toEqual([1, false]);
  await pass(club, DAY, 12 * HOUR);
  expect(isOver(lastBoard(level))).toBe(false);
  await pass(club, DAY, 12 * HOUR);
  expect(textOf(lastBoard(level))).toMatch(/Al wins.*Bea ran out of time/s);
});

test("its arena, cup, group and puzzle carry on from their buttons", async () => {
  const club = await reopen();
  const { arena, cup, group, table, bracket, pairing, order, bob, click, point, wait } = club;
  await click(arena.di, club.disBoard, "Rock");
  expect(textOf(club.disBoard)).toContain("Cy wins");
  const playNext = async (user) => (await click(user, table, "Play next")).message;
  // Ed is still looking.
  const board = await playNext(arena.al);
  await wait(SECOND);
  expect(textOf(board)).toMatch(/Ed.*Al|Al.*Ed/s);
  await click(arena.al, board, "Paper");
  await click(arena.ed, await playNext(arena.ed), "Rock");

  for (let round = 0; round < 3; round++) await point(pairing, cup.bea, cup.cy);
  await click(cup.al, bracket, "Ready");
  const final = (await click(cup.bea, bracket, "Ready")).message;
  while (!isOver(final)) await point(final, cup.bea, cup.al);
  expect(textOf(bracket)).toMatch(/Winter Cup.*Champion: Bea/s);

  await click(group.bea, order, "Rock");
  await click(group.cy, order, "Rock");
  await click(group.di, order, "Paper");
  expect(textOf(order)).toMatch(/Al is first.*Last: \*\*Cy.*lunch.*Al.*Bea.*Di.*Cy/s);

  expect(textOf(await club.rounds(bob, club.daily, "www"))).toMatch(/Solved in 5.*#370/s);

  await pass(club, 9 * MINUTE, MINUTE);
  expect(rowsOf(table).slice(0, 2)).toEqual(["1 2 2 🥇 Al", "2 1 1 🥈 Cy"]);
});
