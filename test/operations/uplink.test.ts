import { dirname } from "node:path";
import { getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { describe, expect, onTestFinished, test } from "vitest";
import { examine } from "../../src/cli/doctor/examine.ts";
import { botRest } from "../../src/discord/rest/clients.ts";
import { Uplink } from "../../src/discord/rest/uplink.ts";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { ServerClock } from "../../src/runtime/server-clock.ts";
import { openClub } from "../support/club.ts";
import { newHost, openHostedClub } from "../support/host.ts";
import { isOver, textOf } from "../support/messages.ts";
import { settingsFor } from "../support/process.ts";
import { openProxy } from "../support/proxy.ts";

const BAN = { status: 429, waitIn: "neither" };
const notAnAnswer = ({ path }) => !path.endsWith("/callback");
const blocked = (lines) => lines.filter((line) => line.includes("blocking this address"));
const limited = (discord) => discord.requests.filter(({ status }) => status === 429);

async function openUplink() {
  const club = await openClub({ start: false });
  const lines = [];
  const uplink = new Uplink(club.discord, new ServerClock(club.clock), (line) => lines.push(line));
  const rest = botRest(uplink, { globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  const ask = (channel = club.channel) => rest.get(`/channels/${channel.id}`).catch((e) => e);
  const channels = (length) =>
    Array.from({ length }, (_, i) => club.guild.addChannel({ name: `room-${i}` }));
  return { ...club, lines, ask, channels };
}

test.each(["rest.agent", "setAgent", "the global dispatcher"])(
  "a host that can get out only by %s plays",
  async (way) => {
    const club = await openHostedClub({ attach: false });
    const { agent, api, direct } = await openProxy(club.discord);
    const host = newHost(club, { rest: way === "rest.agent" ? { api, agent } : { api } });
    const rps = await club.attach({}, host);
    if (way === "setAgent") host.client.rest.setAgent(agent);
    if (way === "the global dispatcher") {
      const before = getGlobalDispatcher();
      setGlobalDispatcher(agent);
      onTestFinished(() => setGlobalDispatcher(before));
    }
    await host.login();
    await rps.ready;
    const board = await club.beat(club.ann, club.bob, { format: "fast4" });
    expect([isOver(board), board.attachments.length, direct]).toEqual([true, 1, []]);
    await rps.close();
  },
);

describe("a 429", () => {
  test.each(["header", "body"])("is waited out by its %s alone", async (waitIn) => {
    const { discord, ask, lines, channel } = await openUplink();
    discord.failNext({ status: 429, waitIn, retryAfter: 0.01 });
    expect(await ask()).toMatchObject({ id: channel.id });
    expect(lines).toEqual([]);
    discord.fail({ status: 429, waitIn, retryAfter: 600 });
    expect((await ask()).retryAfter).toBeCloseTo(10 * MINUTE, -3);
    expect(limited(discord)).toHaveLength(2);
  });

  test("with no wait pauses for ever longer, and then one request goes alone", async () => {
    const { discord, clock, ask, lines, channels } = await openUplink();
    const rooms = channels(20);
    const lift = discord.fail(BAN);
    const waits = [(await ask()).retryAfter];
    while (waits.length < 12) {
      clock.slip(waits.at(-1));
      waits.push((await Promise.all(rooms.map(ask))).at(-1).retryAfter);
    }
    expect(waits.map((ms) => ms / SECOND).join()).toBe("1,2,4,8,16,32,64,128,256,512,600,600");
    expect([limited(discord).length, blocked(lines).length]).toEqual([12, 1]);
    lift();
    clock.slip(10 * MINUTE);
    expect(await Promise.all(rooms.map(ask))).toMatchObject(rooms.map(({ id }) => ({ id })));

    clock.slip(HOUR);
    discord.fail(BAN);
    expect([(await ask()).retryAfter, blocked(lines).length]).toEqual([SECOND, 2]);
  });

  test("with no wait leaves clicks answered, costs nobody a duel, and is told once", async () => {
    const club = await openClub({ env: { METRICS_PORT: "0" } });
    const { ann, bob, discord, logs, duel, point, rps, wait, health } = club;
    const board = await duel(ann, bob);
    await point(board, ann, bob);
    const lift = discord.fail({ ...BAN, when: notAnAnswer });
    expect(textOf(await rps(ann, "move", { choice: "rock" }))).toContain("Ann has thrown");
    for (let waited = 0; waited < 9; waited++) await wait(10 * SECOND);
    expect(club.store.all("match")[0].result).toBeFalsy();
    expect(limited(discord).length).toBeLessThan(10);
    expect(logs.filter((line) => line.includes('"warn"'))).toEqual([blocked(logs)[0]]);
    expect(await health()).toBe(503);
    const metrics = await fetch(`http://127.0.0.1:${club.portOf("/metrics")}/metrics`);
    expect(await metrics.text()).toContain(
      `rochambeau_invalid_requests_total{status="429"} ${limited(discord).length}`,
    );

    lift();
    await wait(MINUTE);
    await wait(2 * SECOND);
    expect([isOver(board), await health()]).toEqual([false, 200]);
    for (let waited = 0; waited < 7; waited++) await wait(MINUTE);
    expect(textOf(board)).toContain("Bob ran out of time");
  });

  test("with no wait is named by the doctor, after one request", async () => {
    const { discord, clock, path } = await openClub({ start: false });
    discord.fail(BAN);
    const { token } = await examine(dirname(path), settingsFor(discord), clock);
    expect([token.status, blocked([token.text]).length, discord.requestCount]).toEqual([
      "fault",
      1,
      1,
    ]);
  });

  test("with no wait is named by a start and by attach, which wait for it to pass", async () => {
    async function begin(how) {
      const club = await openHostedClub({ attach: false });
      if (how === "attach") await club.host.login();
      club.discord.failNext(BAN);
      const ready = how === "start" ? club.start() : (await club.attach()).ready;
      await expect.poll(() => blocked([...club.logs, ...club.lines])).toHaveLength(1);
      expect(club.discord.requests.at(-1).status).toBe(429);
      club.clock.slip(SECOND);
      await ready;
      expect(club.discord.commands()).toHaveLength(3);
    }
    // Together, since discord.js waits out the first second in real time.
    await Promise.all(["start", "attach"].map(begin));
  });
});

describe("an answer", () => {
  test.each([
    { waitIn: "header", retryAfter: 3600 },
    { waitIn: "body", retryAfter: 3600 },
    { waitIn: "neither" },
  ])("that gets a 429 with %o is not sent again", async (fault) => {
    const { ann, discord, channel, unanswered, play } = await openClub();
    const lift = discord.fail({ status: 429, ...fault });
    await unanswered(discord.command(ann, channel, "rps help"));
    expect(limited(discord)).toHaveLength(1);
    lift();
    expect(textOf(await play(ann))).toContain("Love-all");
  });

  test("whose socket has just been closed is sent once more", async () => {
    const { ann, discord, channel, rps, cost, unanswered } = await openClub();
    discord.failNext({ drop: "close" });
    const statuses = (requests) => requests.map(({ status }) => status);
    expect(statuses(await cost(() => rps(ann, "help")))).toEqual([0, 204]);
    discord.fail({ drop: "close" });
    const lost = await cost(() => unanswered(discord.command(ann, channel, "rps help")));
    expect(statuses(lost)).toEqual([0, 0]);
  });
});

test("endless refusals are held under 1,000 in any 10 minutes", async () => {
  const { discord, clock, ask, lines, channels } = await openUplink();
  const rooms = channels(25);
  const times = [];
  discord.fail({ status: 403, when: () => times.push(clock.now()) });
  for (let step = 0; step < 90; step++) {
    await Promise.all(rooms.map(ask));
    clock.slip(10 * SECOND);
  }
  const inWindow = (from) => times.filter((at) => at >= from && at < from + 10 * MINUTE).length;
  expect(Math.max(...times.map(inWindow))).toBeLessThan(850);
  expect(inWindow(clock.now() - 10 * MINUTE)).toBeGreaterThan(350);
  expect(lines).toEqual([expect.stringContaining("would ban this address")]);
});
