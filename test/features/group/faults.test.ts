import { describe, expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { labelsOf, textOf } from "../../support/messages.ts";
import { rawStore } from "../../support/raw-store.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { LABELS, openGroup, placesOn } from "./open-group.ts";

/** Everyone presses at once. The fake Discord takes no answer after 3 s. */
async function crowdPlays({ players, board, mod, click, reveal, refuses }) {
  const together = async (letters) => {
    const seen = board.snapshot();
    const answers = await Promise.all(
      players.map((it, at) => click(it, seen, LABELS[letters[at]])),
    );
    expect(answers.map(({ callbackType }) => callbackType)).toEqual(players.map(() => 7));
  };
  const sizes = () => placesOn(board).map((line) => line.split(" ")[0]);

  await together("r".repeat(10) + "p".repeat(15));
  expect(textOf(board)).toContain("Players: 25");
  await refuses(() => click(mod, board, "Rock"), /full, at 25/);
  await reveal();
  await together(`rrrrssssss${"p".repeat(5)}${"s".repeat(10)}`);
  expect(sizes()).toEqual(["1-10", "11-15", "16-19", "20-25"]);
  expect(textOf(board)).not.toContain("✅");
}

test("25 throws at once all count, and a 26th is refused", async () => {
  await crowdPlays(await openGroup(25));
});

test.skipIf(!hasRedis)("25 throws at once all count across two processes on Redis", async () => {
  const group = await openGroup(25, {
    env: { STORE_URL: (await startRedis()).url, TRANSPORT: "http" },
    tolerate: [10015],
    async before({ discord, start, portOf }) {
      const ports = [portOf("/interactions")];
      await start();
      ports.push(portOf("/interactions"));
      discord.useEndpoint(() => ports.reverse()[0]);
    },
  });
  const refuses = async (act, reason) => expect(textOf(await act())).toMatch(reason);
  await crowdPlays({ ...group, refuses });
});

test("it survives a restart after every step", async () => {
  const { board, throws, reveal, restart } = await openGroup(3);
  for (const step of ["r", "-r", "--p", reveal, "s", "-p"]) {
    await restart();
    await (step === reveal ? reveal() : throws(step));
  }
  expect(placesOn(board)).toEqual(["1 ✋ P3", "2 ✌️ Ann", "3 ✋ Bob"]);
});

test("it survives a kill between each commit and its answer", async () => {
  const group = await openGroup(2, { tolerate: [10015] });
  const { ann, bob, board, discord, unanswered, start, wait } = group;
  let { bot, path } = group;
  const steps = [
    [ann, "Rock"],
    [bob, "Rock"],
    [ann, "Reveal"],
    [ann, "Paper"],
    [bob, "Rock"],
  ];
  for (const [at, [user, label]] of steps.entries()) {
    // Nothing more reaches Discord, and the next bot has the store as it was when the answer left.
    const copy = `${group.path}.${at}`;
    const when = () => {
      if (path !== copy) rawStore(path).query("VACUUM INTO ?", copy);
      path = copy;
      return true;
    };
    const lift = discord.fail({ drop: "close", when });
    await unanswered(discord.click(user, board, label));
    await bot.stop();
    lift();
    bot = await start({ STORE_URL: `sqlite://${path}` });
    await wait(30 * SECOND);
  }
  expect(placesOn(board)).toEqual(["1 ✋ Ann", "2 ✊ Bob"]);
});

test("a short outage restarts the clock, in the lobby and in a round", async () => {
  const { board, throws, restart, wait } = await openGroup(2);
  const outage = () => restart(30 * MINUTE).then(() => wait(SECOND));
  await throws("r");
  await outage();
  await throws("-r");
  await outage();
  expect(labelsOf(board)).toContain("Reveal");
  await wait(2 * MINUTE);
  await throws("r");
  await outage();
  await wait(5 * MINUTE - 3 * SECOND);
  expect(board.content).toContain("Waiting for Bob");
  await wait(3 * SECOND);
  expect(placesOn(board)).toEqual(["1 ✊ Ann", "2 💤 Bob"]);
});

describe.each([
  ["a group DM", ({ discord }, players) => discord.groupDm(players)],
  [
    "a server that has not added the bot",
    ({ discord }, players) => {
      const guild = discord.addGuild({ name: "Elsewhere", installed: false });
      for (const user of players) guild.addMember(user);
      return guild.addChannel({ name: "chat" });
    },
  ],
])("in %s", (_, place) => {
  test("it is played to the end, clocks included", async () => {
    const { board, throws, wait } = await openGroup(3, { place });
    await throws("rrp");
    await wait(2 * MINUTE);
    await throws("-s");
    await wait(5 * MINUTE);
    expect(placesOn(board)).toEqual(["1 ✋ P3", "2 ✌️ Bob", "3 💤 Ann"]);
  });

  /** After `before`, an outage outlasts the board's token, and many clocks' worth of time passes. */
  async function stranded(before) {
    const group = await openGroup(3, { place });
    await before(group);
    await group.restart(16 * MINUTE);
    for (let step = 0; step < 10; step++) await group.wait(MINUTE);
    return group;
  }
  const inLobby = ({ throws }) => throws("prr");
  async function inRound({ throws, reveal }) {
    await throws("prr");
    await reveal();
    await throws("-s");
  }

  test("a click on a board that could not be edited brings it up to date, and calls the tied", async () => {
    const { bob, players, where, board, click } = await stranded(inLobby);
    await click(bob, board, "Rock");
    expect(placesOn(board)).toEqual(["1 ✋ Ann", "2-3 ✊ Bob, P3"]);
    expect(where.messages.flatMap(({ pinged }) => pinged)).toEqual([bob.id, players[2].id]);
  });

  test("a round that cannot be edited marks nobody absent, and a throw in it counts", async () => {
    const { board, throws, cost } = await stranded(inRound);
    expect(await cost(() => throws("--r"))).toHaveLength(1);
    expect(placesOn(board)).toEqual(["1 ✋ Ann", "2 ✊ P3", "3 ✌️ Bob"]);
  });

  test("posting it again lets its call through", async () => {
    const { bob, where, rps, wait } = await stranded(inRound);
    const board = (await rps(bob, "group", {}, where)).message;
    await wait(5 * MINUTE - 3 * SECOND);
    expect(board.content).toContain("Waiting for P3");
    await wait(3 * SECOND);
    expect(placesOn(board)).toEqual(["1 ✋ Ann", "2 ✌️ Bob", "3 💤 P3"]);
  });

  test.each([
    ["a lobby of one", ({ throws }) => throws("r"), "Too few joined"],
    ["a lobby", inLobby, "Called off"],
    ["a round", inRound, "Called off"],
  ])("%s that nobody clicks ends with no result", async (_, before, verdict) => {
    const { bob, board, click, wait } = await stranded(before);
    await wait(HOUR);
    await click(bob, board, "Rock");
    expect(board.content).toContain(verdict);
    expect(textOf(board)).not.toContain("no throw");
  });
});

test("the players of a group whose board Discord will not edit are called before anyone is placed", async () => {
  const { discord, store, channel, players, board, click, wait } = await openGroup(2);
  for (const player of players) await click(player, board, "Rock");
  discord.fail({ method: "PATCH", status: 429, retryAfter: 30 });
  await wait(2 * MINUTE);
  await wait(4 * MINUTE);
  expect(store.all("group")[0].ended).toBeNull();
  expect(channel.messages.at(-1).pinged).toEqual(players.map(({ id }) => id));
});

test("a click brings up to date a board that Discord has failed to edit", async () => {
  const { ann, discord, players, board, click, wait } = await openGroup(2);
  for (const player of players) await click(player, board, "Rock");
  discord.fail({ method: "PATCH", status: 503 });
  await wait(2 * MINUTE);
  expect(textOf(board)).not.toContain("Round 2");
  await click(ann, board, "Paper");
  expect(textOf(board)).toContain("Round 2");
});
