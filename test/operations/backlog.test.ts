import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { paced } from "../../src/discord/rest/pace.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { textOf } from "../support/messages.ts";

const isBoard = ({ path }) => /^\/channels\/\d+\/messages\/\d+$/.test(path);

/** Duels in which one side has thrown, each in its own channel. */
async function waitingDuels({ duel, guild, member, throwOn }, count) {
  for (let at = 0; at < count; at += 1) {
    const [first, second] = [member(`First ${at}`), member(`Second ${at}`)];
    const board = await duel(first, second, {}, guild.addChannel({ name: `court-${at}` }));
    await throwOn(first, board, "rock");
  }
}

/** Lets the duels' clocks and tokens run out, until `count` requests for boards hang. Gives what frees them. */
async function jam({ clock, discord }, method, count) {
  let held = 0;
  const when = (request) => isBoard(request) && ++held > 0;
  const release = discord.fail({ method, when, delay: MINUTE });
  await clock.advance(15 * MINUTE);
  await vi.waitUntil(() => held >= count, { timeout: 10 * SECOND, interval: 5 });
  return release;
}

test("a click's look-up passes a backlog of deadlines and their edits", async () => {
  const club = await openClub({ tolerate: [10003], paced: true });
  const { ann, channel, discord, guild } = club;
  await waitingDuels(club, 32);
  // Only a look-up can tell that this no longer confines play.
  const lounge = guild.addChannel({ name: "lounge" });
  await club.admin("settings", { channel: lounge });
  lounge.delete();

  const release = await jam(club, "PATCH", 30);
  const answer = await discord.command(ann, channel, "rps play");
  release();
  expect(textOf(answer)).not.toContain(lounge.id);
  expect(answer.message.embeds).toHaveLength(1);
});

test("a backlog looks at few boards at a time, and a stop leaves the rest", async () => {
  const club = await openClub({ paced: true });
  await waitingDuels(club, 23);
  const release = await jam(club, "GET", 20);
  const stopped = club.bot.stop();
  await nextTurn();
  release();
  await stopped;
  expect(club.discord.requests.filter(isBoard)).toHaveLength(20);
});

test("a deadline looks once at a board that two share, and once at a thread that duels share", async () => {
  const club = await openClub();
  const { channel, duel, guild, member } = club;
  const thread = guild.addChannel({ name: "courts", kind: "thread", parent: channel });
  for (const at of [1, 2, 3]) await duel(member(`First ${at}`), member(`Second ${at}`), {}, thread);

  const looks = (await club.cost(() => club.wait(3 * MINUTE))).filter(
    ({ method }) => method === "GET",
  );
  expect(looks.filter(({ path }) => path.startsWith("/webhooks/"))).toHaveLength(3);
  // The three duels turn slow, and each call asks again where it may go.
  expect(looks.filter(({ path }) => path === `/channels/${thread.id}`)).toHaveLength(1 + 3);
});

test("however requests are delayed, no second holds over 50, and an urgent one goes next", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [sent, arrivals] = [[], []];
  async function get(route) {
    // The first are held up on their way, and so arrive close to those that follow.
    const delay = sent.push(route) <= 20 ? 400 : 1;
    await new Promise((arrive) => setTimeout(arrive, delay));
    arrivals.push(performance.now());
  }
  const { urgent, background } = paced({ get }, 50);
  for (let at = 0; at < 500; at += 1) background.get("/backlog");

  await vi.advanceTimersByTimeAsync(2.9 * SECOND);
  const before = sent.length;
  urgent.get("/click");
  await vi.advanceTimersByTimeAsync(0.4 * SECOND);
  expect(sent[before]).toBe("/click");

  await vi.advanceTimersByTimeAsync(7.7 * SECOND);
  expect(arrivals).toHaveLength(501);
  expect(arrivals.slice(50).filter((at, earlier) => at - arrivals[earlier] < SECOND)).toEqual([]);
});
