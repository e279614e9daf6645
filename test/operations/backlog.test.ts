import { expect, onTestFinished, test, vi } from "vitest";
import { paced } from "../../src/discord/rest/pace.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { textOf } from "../support/messages.ts";

const isBoard = ({ path }) => /^\/channels\/\d+\/messages\/\d+$/.test(path);

/** Duels in which one side has thrown. */
async function waitingDuels({ duel, member, throwOn }, places) {
  for (const [at, place] of places.entries()) {
    const first = member(`First ${at}`);
    await throwOn(first, await duel(first, member(`Second ${at}`), {}, place), "rock");
  }
}

test("a click's look-up passes a backlog of deadlines and edits, and a stop drops the backlog", async () => {
  const club = await openClub({ tolerate: [10003] });
  const { ann, channel, clock, discord, guild } = club;
  const places = Array.from({ length: 70 }, (_, at) => guild.addChannel({ name: `court-${at}` }));
  await waitingDuels(club, places);
  // Only a look-up can tell that this no longer confines play.
  const lounge = guild.addChannel({ name: "lounge" });
  await club.admin("settings", { channel: lounge });
  lounge.delete();

  let edits = 0;
  const release = discord.fail({
    method: "PATCH",
    when: (request) => isBoard(request) && ++edits > 0,
    delay: MINUTE,
  });
  // By then the boards' tokens have run out.
  await clock.advance(15 * MINUTE);
  await vi.waitUntil(() => edits >= 25, { timeout: 10 * SECOND, interval: 5 });
  const answer = await discord.command(ann, channel, "rps play");
  expect(textOf(answer)).not.toContain(lounge.id);
  expect(answer.message.embeds).toHaveLength(1);

  const stopped = club.bot.stop();
  release();
  await stopped;
  const looks = discord.requests.filter((each) => each.method === "GET" && isBoard(each));
  expect(looks.length).toBeLessThan(places.length);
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
  const { urgent, background } = paced({ get });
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
