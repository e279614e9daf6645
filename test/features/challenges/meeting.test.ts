import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { offers } from "../../support/driver.ts";
import { isOver, publicMessages, textOf } from "../../support/messages.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";

async function openCourt(options) {
  const club = await openClub(options);
  const open = async (...args) => (await club.rps(args[0], "open", ...args.slice(1))).message;
  const showing = (action) => publicMessages(club.channel).filter((each) => offers(each, action));
  return { ...club, cy: club.member("Cy"), open, showing };
}

test("the second of two open challenges accepts the first", async () => {
  const { ann, bob, open, point, wait, store, channel, showing } = await openCourt();
  const first = await open(ann);
  await wait(2 * MINUTE);
  const board = await open(bob);
  expect([showing("accept"), showing("throw")]).toEqual([[], [board]]);
  expect(channel.messages.at(-1).pinged).toEqual([ann.id]);
  expect(first.content).toContain(board.id);
  expect(store.all("challenge")).toEqual([]);
  while (!isOver(board)) await point(board, bob, ann);
  expect(textOf(board)).toMatch(/Bob.* wins/);
  await wait(3 * DAY);
  expect(store.all("queue")).toEqual([]);
});

test("hours apart they make a slow duel, and a pair that has one waits for somebody else", async () => {
  const { ann, bob, cy, open, wait, showing } = await openCourt();
  await open(ann);
  await wait(3 * HOUR);
  expect(offers(await open(bob), "slow-throw")).toBe(true);
  await open(ann);
  await wait(HOUR);
  await open(bob);
  expect(showing("accept")).toHaveLength(2);
  expect(textOf(await open(cy))).toMatch(/Bob.*Cy/s);
  expect(showing("accept").map(textOf)).toEqual([expect.stringContaining("Ann")]);
});

test("other terms, stakes and other channels do not meet", async () => {
  const { ann, guild, member, open } = await openCourt();
  const waits = async (...args) => expect(offers(await open(...args), "accept")).toBe(true);
  await open(ann);
  for (const terms of [{ format: "set" }, { rated: false }, { stakes: "tea" }, { stakes: "tea" }])
    await waits(member("Other"), terms);
  await waits(member("Far"), {}, guild.addChannel({ name: "far" }));
  expect(textOf(await open(member("Eve"), { format: "game" }))).toMatch(/Ann.*Eve/s);
  await waits(member("Late"));
});

test.each([0, 1])("across a block by side %i, the answer is as if nobody waited", async (side) => {
  const { ann, bob, open, block, click, cost, showing } = await openCourt();
  await block(...(side ? [bob, ann] : [ann, bob]));
  const asked = async () => (await cost(() => open(bob))).map(({ body }) => textOf(body.data));
  const alone = await asked();
  await click(bob, showing("accept")[0], "Withdraw");
  await open(ann);
  const timeless = (texts) => texts.map((text) => text.replace(/<t:\d+/, ""));
  expect(timeless(await asked())).toEqual(timeless(alone));
  expect(showing("accept")).toHaveLength(2);
});

test("a challenge that is brought to a channel meets there, and no longer where it was", async () => {
  const { ann, bob, cy, guild, open, rps, press, store } = await openCourt();
  const far = guild.addChannel({ name: "far" });
  await open(ann, {}, far);
  await open(bob);
  const board = (await press(ann, (await rps(ann, "help")).message, "open")).message;
  expect(textOf(board)).toMatch(/Bob.*Ann/s);
  expect(store.all("challenge").map(({ status }) => status)).toEqual(["withdrawn"]);
  expect(offers(await open(cy, {}, far), "accept")).toBe(true);
});

test("a double click that finds a rival does not ask for another", async () => {
  const { ann, bob, open, rps, press, refuses, wait, showing } = await openCourt();
  await open(ann);
  const help = (await rps(bob, "help")).message;
  await press(bob, help, "open");
  await refuses(() => press(bob, help, "open"), /just found a rival/);
  await wait(5 * SECOND);
  await press(bob, help, "open");
  expect(showing("accept")).toHaveLength(1);
});

async function threeAtOnce({ ann, bob, cy, open, showing, wait }) {
  await Promise.all([ann, bob, cy].map((user) => open(user)));
  await wait(5 * SECOND);
  const shown = [showing("throw"), showing("accept")];
  expect(shown.map(({ length }) => length)).toEqual([1, 1]);
  const named = shown.flatMap(([message]) => [...new Set(textOf(message).match(/Ann|Bob|Cy/g))]);
  expect(named.sort()).toEqual(["Ann", "Bob", "Cy"]);
}

test("three who ask in the same instant make one duel and one challenge", async () => {
  await threeAtOnce(await openCourt());
});

test.skipIf(!hasRedis)("and so they do through two processes on Redis", async () => {
  const env = { STORE_URL: (await startRedis()).url, TRANSPORT: "http" };
  const court = await openCourt({ env, tolerate: [10015] });
  const ports = [court.portOf("/interactions")];
  await court.start();
  ports.push(court.portOf("/interactions"));
  court.discord.useEndpoint(() => ports.reverse()[0]);
  await threeAtOnce(court);
});
