import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { commands } from "../../src/attach/index.ts";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { newHost, openHostedClub } from "../support/host.ts";
import { isOver, matchIdOf, textOf } from "../support/messages.ts";
import { openLobby } from "../support/tournament.ts";

const PING = { name: "ping", description: "Ping" };
const names = (discord) =>
  discord
    .commands()
    .map(({ name }) => name)
    .sort();
const OURS = ["Challenge to RPS", "rps", "rps-admin"];

test.each(["before", "after"])(
  "attached %s the login, each bot answers only its own",
  async (when) => {
    const { ann, bob, discord, host, attach, command, click, beat } = await openHostedClub({
      attach: false,
    });
    discord.seedCommand(PING);
    if (when === "after") await host.login();
    const rps = await attach();
    if (when === "before") await host.login();
    await rps.ready;
    expect(names(discord)).toEqual([...OURS, "ping"].sort());

    const board = await beat(ann, bob, { format: "fast4" });
    expect([board.content, board.attachments.length]).toEqual([
      expect.stringContaining("Ann wins"),
      1,
    ]);
    for (const exchange of [
      await command(ann, "ping"),
      await click(ann, board, { customId: "theirs" }),
    ])
      expect([textOf(exchange), exchange.acknowledgements]).toEqual(["Pong", 1]);
  },
);

test("the standalone bot leaves unanswered what is not its own", async () => {
  const { ann, discord, channel, play, idle } = await openClub();
  discord.seedCommand(PING);
  const board = await play(ann);
  const before = discord.requestCount;
  discord.command(ann, channel, "ping");
  discord.click(ann, board, { customId: "theirs" });
  await discord.quiet(100);
  await idle();
  expect(discord.requestCount).toBe(before);
});

test("a host that sets its whole list registers nothing through us", async () => {
  const { ann, discord, host, attach, play, cost } = await openHostedClub({ attach: false });
  await host.login();
  await host.client.application.commands.set([PING, ...commands]);
  const requests = await cost(async () => (await attach({ register: false })).ready);
  expect(requests.map(({ method }) => method)).toEqual(["GET"]);
  expect(names(discord)).toContain("ping");
  expect(textOf(await play(ann))).toContain("Love-all");
});

test("each misuse is refused with its cause and its fix, and the host runs on", async () => {
  const club = await openHostedClub();
  const { ann, discord, attach, command, play, path } = club;
  await expect(attach()).rejects.toThrow(/attached to this client already. Call attach once/);
  const other = newHost(club);
  await expect(attach({}, other)).rejects.toThrow(/Another bot is already using.*store: "redis:/);
  await expect(attach({ store: `sqlite://${path}/under-a-file` }, other)).rejects.toThrow(
    /`store`/,
  );
  await expect(attach({ store: "rps.db" }, other)).rejects.toThrow(
    /`store` must start with sqlite:/,
  );
  await expect(attach({ onresult() {} }, other)).rejects.toThrow(/"onresult"/);
  await expect(attach({}, { client: {} })).rejects.toThrow(/takes a discord.js 14 Client/);
  discord.seedCommand(PING);
  expect([textOf(await command(ann, "ping")), isOver(await play(ann))]).toEqual(["Pong", false]);
});

test("under Bun, which would answer no click, it says to use Node", async () => {
  const { attach } = await openHostedClub({ attach: false });
  process.versions.bun = "1.5.0";
  const refusal = await attach().catch((error) => error.message);
  delete process.versions.bun;
  expect(refusal).toMatch(/Start it with node/);
});

test("somebody else's /rps stays theirs, and says so without an unhandled rejection", async () => {
  const { ann, discord, host, lines, attach, rps } = await openHostedClub({ attach: false });
  const options = [{ type: 1, name: "play", description: "Play" }];
  const theirs = discord.seedCommand({ name: "rps", description: "Another game", options });
  await attach();
  await host.login();
  await expect.poll(() => lines.join()).toMatch(/already has a \/rps that is not Rochambeau's/);
  await expect(host.rps.ready).rejects.toThrow(/Rename or delete/);
  expect(discord.commands()).toEqual([theirs]);
  const exchange = await rps(ann, "play");
  expect([textOf(exchange), exchange.acknowledgements]).toEqual(["Pong", 1]);
});

test("time is called on the host's evidence, and not while its gateway is deaf or destroyed", async () => {
  const { ann, bob, discord, host, store, duel, point, click, wait, waitHeard } =
    await openHostedClub();
  async function onTheClock() {
    const board = await duel(ann, bob);
    await point(board, ann, bob);
    await click(ann, board, "Rock");
    return board;
  }
  const first = await onTheClock();
  await wait(MINUTE);
  expect(isOver(first)).toBe(false);
  await waitHeard(SECOND);
  expect(textOf(first)).toContain("Bob ran out of time");

  const second = await onTheClock();
  discord.deafen();
  await wait(3 * MINUTE);
  discord.recover();
  discord.dropConnections();
  await new Promise((resolve) => host.client.once("shardResume", resolve));
  await waitHeard(SECOND);
  expect(isOver(second)).toBe(false);

  await host.client.destroy();
  for (const ms of [10 * MINUTE, HOUR]) await wait(ms);
  expect(store.get(`match:${matchIdOf(second)}`).result).toMatchObject({
    ending: "interrupted",
    winner: null,
  });
});

test("a heartbeat alone is evidence enough, but only once it is answered", async () => {
  const { ann, bob, discord, host, duel, point, click, wait } = await openHostedClub();
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");

  discord.deafen();
  await wait(MINUTE);
  const before = discord.heartbeatCount;
  discord.requestHeartbeats();
  await expect.poll(() => discord.heartbeatCount).toBeGreaterThan(before);
  for (const ms of [SECOND, SECOND]) await wait(ms);
  expect(isOver(board)).toBe(false);

  discord.recover();
  const shard = host.client.ws.shards.get(0);
  const last = shard.lastPingTimestamp;
  discord.requestHeartbeats();
  await expect.poll(() => shard.lastPingTimestamp).not.toBe(last);
  for (const ms of [SECOND, SECOND]) await wait(ms);
  expect(textOf(board)).toContain("Bob ran out of time");
});

test("a cup with its picture and prize role, a typed time and the daily all work", async () => {
  const heard = [];
  const club = await openHostedClub({ attach: { onResult: (result) => heard.push(result) } });
  const { ann, bob, mod, guild, rps, click } = club;
  const role = guild.addRole({ name: "Champion" });
  const cup = await openLobby(club, [ann, bob], { role });
  await cup.start();
  await cup.win(bob, ann);
  expect([guild.holdersOf(role), cup.bracket.attachments.length]).toEqual([[bob], 1]);
  expect(heard).toMatchObject([{ kind: "pairing", winner: bob.id }]);

  expect(textOf(await rps(mod, "tournament", { at: "tomorrow 8pm" }))).toMatch(/<t:\d+/);
  const puzzle = (await rps(ann, "daily")).message;
  await click(ann, puzzle, "Rock");
  expect(textOf(puzzle)).toContain("Round 2 of 25");
});

test("onResult hears of each match and group, with user ids and no hands", async () => {
  const heard = [];
  const club = await openHostedClub({ attach: { onResult: (result) => heard.push(result) } });
  const { ann, bob, guild, channel, beat, play, rally, rps, click } = club;
  const duel = await beat(bob, ann, { stakes: "*lunch*" });
  await rally(ann, await play(ann, { format: "point" }), "l");
  const group = (await rps(ann, "group")).message;
  for (const [user, label] of [
    [ann, "Rock"],
    [bob, "Paper"],
    [ann, "Reveal"],
  ])
    await click(user, group, label);

  const here = { guildId: guild.id, channelId: channel.id, ending: "played" };
  const unrated = { ...here, id: expect.any(String), stakes: null, rated: false };
  expect(heard).toEqual([
    {
      ...here,
      id: matchIdOf(duel),
      kind: "duel",
      players: [bob.id, ann.id],
      winner: bob.id,
      score: "4-0",
      stakes: "*lunch*",
      rated: true,
    },
    { ...unrated, kind: "solo", players: [ann.id], winner: null, score: "0-1" },
    { ...unrated, kind: "group", players: [bob.id, ann.id], winner: bob.id, score: null },
  ]);
});

test("an onResult that throws is called again with the same result, for days, and then no more", async () => {
  const heard = [];
  let broken = true;
  function onResult(result) {
    heard.push(result);
    if (broken) throw new Error("The coins are down");
  }
  const { ann, bob, beat, wait, lines, store } = await openHostedClub({ attach: { onResult } });
  await beat(ann, bob, { format: "point" });
  expect(lines.join()).toMatch(/onResult failed.*The coins are down/);
  for (let n = 0; n < 210; n++) await wait(10 * MINUTE);
  broken = false;
  for (let n = 0; n < 3; n++) await wait(10 * MINUTE);
  expect([heard.length, new Set(heard.map((each) => JSON.stringify(each))).size]).toEqual([212, 1]);
  expect(store.all("outbox")).toEqual([]);
});

test("results wait, with one warning, while the store is open without onResult", async () => {
  const failing = () => Promise.reject(new Error("The coins are down"));
  const club = await openHostedClub({ attach: { onResult: failing } });
  const { ann, bob, beat, wait, host, attach, lines, store } = club;
  for (let n = 0; n < 2; n++) await beat(ann, bob, { format: "point" });
  const waiting = store.all("outbox");

  await host.rps.close();
  await (await attach()).ready;
  for (let n = 0; n < 3; n++) await wait(1000 * MINUTE);
  expect(store.all("outbox")).toEqual(waiting);
  expect(lines.filter((line) => /waiting.*onResult/.test(line))).toHaveLength(1);

  await host.rps.close();
  const heard = [];
  await (await attach({ onResult: ({ winner }) => heard.push(winner) })).ready;
  await wait(MINUTE);
  expect([heard, store.all("outbox")]).toEqual([[ann.id, ann.id], []]);
});

test("a job that cannot be read is logged, and waits for days to be mended", async () => {
  const heard = [];
  const onResult = ({ id }) => heard.push(id) > 1 || Promise.reject(new Error("Not yet"));
  const { ann, bob, beat, wait, lines, store } = await openHostedClub({ attach: { onResult } });
  await beat(ann, bob, { format: "point" });
  const [{ key }] = store.query(
    "SELECT substr(key, 6) AS key FROM keyv WHERE key LIKE '%outbox:%'",
  );
  store.write(key, store.text(key).replace('"duel"', '"duet"'));
  for (let n = 0; n < 210; n++) await wait(10 * MINUTE);
  expect(lines.at(-1)).toContain("could not be made");
  store.write(key, store.text(key).replace('"duet"', '"duel"'));
  await wait(10 * MINUTE);
  expect([heard.length, store.all("outbox")]).toEqual([2, []]);
});

test("an onResult that hangs delays no game, and its results are there for the next start", async () => {
  let release = () => {};
  const hanging = new Promise((_, reject) => {
    release = reject;
  });
  const club = await openHostedClub({ attach: { onResult: () => hanging } });
  const { ann, discord, channel, host, attach, wait } = club;
  // Not by the driver, which waits for the bot to have nothing in flight.
  for (let n = 0; n < 120; n++) {
    const board = (await discord.command(ann, channel, "rps play", { format: "round" })).message;
    await discord.click(ann, board, "Rock");
  }
  const board = (await discord.command(ann, channel, "rps play", { format: "game" })).message;
  await discord.command(ann, channel, "rps move", { choice: "rock" });
  await expect.poll(() => textOf(board)).toContain("Round 2");

  const closing = host.rps.close();
  await sleep(10);
  release(new Error("Killed"));
  await closing;
  const heard = new Set();
  await (await attach({ onResult: ({ id }) => heard.add(id) })).ready;
  await wait(MINUTE);
  expect(heard.size).toBe(120);
});
