// Through a proxy that holds 10 ms each way and counts round trips. Idling is 30 s, scaled to 31 days.
import { setTimeout as sleep } from "node:timers/promises";
import { launchRedis } from "../../scripts/redis.ts";
import { GROUP_SIZE } from "../../src/game/group/order.ts";
import { DAY, SECOND } from "../../src/runtime/clock.ts";
import { messageOf } from "../../src/runtime/setup-error.ts";
import type { Build } from "../build.ts";
import { figure, type Measure, type Row, timed } from "../figures.ts";
import {
  command,
  enter,
  makeThrow,
  press,
  pressForNew,
  type Seat,
  startDuel,
  startSolo,
} from "../load/crowd.ts";
import { times } from "../play.ts";
import { openProxy } from "../proxy.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const ONE_WAY_MS = 10;
/** Longer than all that a click sets off. */
const SETTLE_MS = 200;
const ROUNDS = sized(5, 2);
const MOST_TRIPS = 3;
const JOINS = 64;
const MATCHES = sized(200, 10);
const IDLE_FOR = sized(30, 10) * SECOND;
const MONTH = 31 * DAY;
const MOST_COMMANDS = 500_000;

type Proxy = Awaited<ReturnType<typeof openProxy>>;

/** The most that any throw took, the check that follows its answer included. */
async function tripsForThrow(testbed: Testbed, proxy: Proxy, seats: Seat[]): Promise<number> {
  const trips = [];
  // A server that is new to the bot is looked up once, which is no cost of a throw.
  await sleep(sized(2 * SECOND, SETTLE_MS));
  for (const seat of times(ROUNDS, () => seats).flat()) {
    const before = proxy.roundTrips;
    await makeThrow(testbed, seat);
    await sleep(SETTLE_MS);
    trips.push(proxy.roundTrips - before);
  }
  // The scheduler's poll, once in 10 s, may have fallen on one of them.
  return Number(trips.sort((a, b) => a - b).at(-2));
}

/** An apology, or 3 s of silence, makes a click fail. */
async function fromAfar(proxy: Proxy, what: string, act: () => Promise<unknown>): Promise<Row> {
  await sleep(SETTLE_MS);
  proxy.oneWayMs = ONE_WAY_MS;
  const ms = await timed(act).catch((error: unknown) => console.error(messageOf(error)));
  await sleep(SECOND);
  proxy.oneWayMs = 0;
  return {
    measure: `${what}, with Redis ${ONE_WAY_MS} ms away each way`,
    result: typeof ms === "number" ? `${figure(ms)} ms` : "failed",
    reference: "",
    target: { text: "within 3 s, and no apology", met: typeof ms === "number" },
  };
}

async function joins(testbed: Testbed, proxy: Proxy): Promise<Row> {
  const organiser = testbed.addPlayer();
  testbed.channel.guild?.addMember(organiser.user, { manager: true });
  const lobby = await command(testbed, enter(testbed, organiser), "tournament");
  const members = times(JOINS, () => enter(testbed));
  return fromAfar(proxy, `The last of ${JOINS} Joins at once`, () =>
    Promise.all(members.map((member) => press(testbed, member, lobby, "join"))),
  );
}

async function groupThrows(testbed: Testbed, proxy: Proxy): Promise<Row> {
  const board = await command(testbed, enter(testbed), "group");
  const members = times(GROUP_SIZE.max, () => enter(testbed));
  return fromAfar(proxy, `The last of ${members.length} throws at once in a group`, () =>
    Promise.all(members.map((member) => press(testbed, member, board, "group-throw"))),
  );
}

async function deletion(testbed: Testbed, proxy: Proxy): Promise<Row> {
  const member = enter(testbed);
  for (let played = 0; played < MATCHES; played += 1) {
    const board = await command(testbed, member, "play", { format: "round" });
    await press(testbed, member, board, "throw");
  }
  const panel = await command(testbed, member, "privacy");
  const question = await pressForNew(testbed, member, panel, "erase");
  return fromAfar(proxy, `Deleting a player with ${MATCHES} matches`, () =>
    press(testbed, member, question, "confirm-erase"),
  );
}

async function busyRows(build: Build): Promise<Row[]> {
  const server = await launchRedis(build.folder);
  const proxy = await openProxy(server.port);
  const env = { STORE_URL: proxy.url };
  const testbed = await (await Testbed.open(build, "rochambeau", { light: true, env })).start();
  const [alone, pair] = [await startSolo(testbed), await startDuel(testbed)];
  await sleep(SETTLE_MS);
  proxy.oneWayMs = ONE_WAY_MS;
  const solo = await tripsForThrow(testbed, proxy, [alone]);
  const duel = await tripsForThrow(testbed, proxy, pair);
  proxy.oneWayMs = 0;
  const rows = [
    await deletion(testbed, proxy),
    await joins(testbed, proxy),
    await groupThrows(testbed, proxy),
  ];
  await testbed.close();
  proxy.close();
  await server.stop();
  const trips = {
    measure: "Round trips to Redis for a throw",
    result: `solo ${solo}, duel ${duel}`,
    reference: "",
    target: { text: `${MOST_TRIPS} at most`, met: Math.max(solo, duel) <= MOST_TRIPS },
  };
  return [trips, ...rows];
}

/** By Redis's own count, which takes in those that a script runs, less what it takes to ask. */
async function commandCount(server: Awaited<ReturnType<typeof launchRedis>>): Promise<number> {
  const stats = String(await server.send("INFO", "commandstats"));
  const counts = [...stats.matchAll(/^cmdstat_(?!info|client|hello)\S+?:calls=(\d+)/gm)];
  return counts.reduce((sum, [, calls]) => sum + Number(calls), 0);
}

/** With a match waiting in the store, and nobody playing. */
async function idleRow(build: Build): Promise<Row> {
  const server = await launchRedis(build.folder);
  const env = { STORE_URL: server.url };
  const testbed = await (await Testbed.open(build, "rochambeau", { light: true, env })).start();
  await startSolo(testbed);
  await sleep(3 * SECOND);
  const before = await commandCount(server);
  await sleep(IDLE_FOR);
  const commands = (await commandCount(server)) - before;
  await testbed.close();
  await server.stop();
  const monthly = (commands * MONTH) / IDLE_FOR;
  return {
    measure: "Redis commands from an idle bot",
    result: `${figure(monthly)} a month (${commands} in ${IDLE_FOR / SECOND} s)`,
    reference: "",
    target: { text: `under ${figure(MOST_COMMANDS)}`, met: monthly < MOST_COMMANDS },
  };
}

export const redis: Measure = async (build) =>
  (await Promise.all([busyRows(build), idleRow(build)])).flat();
