// 200 players join a lobby over 15 s, press Play next within 3 s of the start, and play games for 10
// minutes under Discord's limits. Each click comes 1 to 2 s after the screen that invites it. One arena
// is on SQLite and one, beside it, on Redis 10 ms away. A throw is charged with every request but the
// channel's, the answers to Play next and each board's first drawing. The players use the fake Discord,
// not the generator, and its share of a core is shown.
import { setTimeout as sleep } from "node:timers/promises";
import { launchRedis } from "../../scripts/redis.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { offers, openArena, press } from "../arena.ts";
import type { Build } from "../build.ts";
import { figure, type Measure, median, type Row } from "../figures.ts";
import { ArenaCrowd } from "../load/arena-crowd.ts";
import { times } from "../play.ts";
import { openProxy } from "../proxy.ts";
import { sized } from "../size.ts";
import { Testbed } from "../testbed.ts";

const PLAYERS = sized(200, 6);
const MINUTES = 10;
const ONE_WAY_MS = 10;
const JOIN_OVER = sized(15, 1) * SECOND;
const ARRIVE_OVER = sized(3, 1) * SECOND;
/** The podium is due well before this, except in a brief run. */
const LEAVE_AFTER = sized((MINUTES + 3) * MINUTE, 8 * SECOND);
/** The table, the ping at the start, and the podium. */
const MESSAGES = 3;

async function playArena(build: Build, env: Record<string, string>) {
  const testbed = await Testbed.open(build, "rochambeau", { rateLimits: true, env });
  const { discord, channel } = await testbed.start();
  const { host, table } = await openArena(testbed, { minutes: MINUTES });
  const crowd = new ArenaCrowd(testbed);
  const players = times(PLAYERS, () => testbed.addPlayer());
  await Promise.all(
    players.map((player) =>
      sleep(Math.random() * JOIN_OVER).then(() => crowd.press(player, table, "join")),
    ),
  );
  await discord.quiet(300);

  // Start is the last click to update the table, so its token is the one that edits it.
  const { token } = await press(testbed, host, table, "start");
  if (!offers(table, "play-next")) throw new Error("The arena did not begin.");
  let forChannel = 0;
  discord.latency = ({ path }) => {
    if (path.startsWith("/channels/") || path.includes(token)) forChannel += 1;
    return {};
  };
  const [begunAt, requestsBefore, before] = [
    Date.now(),
    discord.requestCount,
    await testbed.usage(),
  ];
  const playing = players.map((player) =>
    sleep(Math.random() * ARRIVE_OVER).then(() => crowd.play(player, table)),
  );
  const messages = () => channel.messages.filter(({ ephemeralFor }) => !ephemeralFor).length;
  const isOver = () => table.components.length === 0 && messages() >= MESSAGES;
  while (!isOver() && Date.now() < begunAt + LEAVE_AFTER) await sleep(SECOND);
  crowd.leave();
  await Promise.all(playing);
  const core = ((await testbed.usage()).cpuMs - before.cpuMs) / (Date.now() - begunAt);
  // A late answer is refused, and has a row of its own.
  await testbed.close({ refusalsExpected: crowd.unanswered > 0 });

  const requests = discord.requestCount - requestsBefore;
  // Whatever is not known to be something else is put down to a throw.
  const forThrows = requests - forChannel - crowd.playNexts - crowd.waits.length;
  return {
    crowd,
    core,
    requests,
    forThrows,
    limited: discord.rateLimitedCount,
    messages: messages(),
  };
}

async function playFromAfar(build: Build) {
  const server = await launchRedis(build.folder);
  const proxy = await openProxy(server.port);
  proxy.oneWayMs = ONE_WAY_MS;
  const played = await playArena(build, { STORE_URL: proxy.url });
  proxy.close();
  await server.stop();
  return played;
}

type Played = Awaited<ReturnType<typeof playArena>>;

const percent = (share: number) => `${figure(100 * share)}%`;
const seconds = (ms: number) => `${figure(ms / SECOND, 1)} s`;
const most = (samples: readonly number[]) => samples.reduce((a, b) => Math.max(a, b), 0);

export const arena: Measure = async (build) => {
  const [startedAt, cpuBefore] = [Date.now(), process.cpuUsage()];
  const [sqlite, redis] = await Promise.all([playArena(build, {}), playFromAfar(build)]);
  const { user, system } = process.cpuUsage(cpuBefore);
  const generator = (user + system) / 1000 / (Date.now() - startedAt);

  const row = (
    measure: string,
    result: (played: Played) => string,
    target?: { text: string; isMet(played: Played): boolean },
  ): Row => ({
    measure,
    result: `SQLite ${result(sqlite)}; Redis ${result(redis)}`,
    reference: "",
    target: target && { text: target.text, met: [sqlite, redis].every(target.isMet) },
  });
  return [
    row(
      `An arena of ${PLAYERS}: from Play next to a board, median`,
      ({ crowd: { waits } }) => `${seconds(median(waits))} (slowest ${seconds(most(waits))})`,
      { text: "3 s at most", isMet: ({ crowd }) => median(crowd.waits) <= 3 * SECOND },
    ),
    row(
      "Requests that a throw causes",
      ({ forThrows, crowd }) => figure(forThrows / crowd.throws, 3),
      {
        text: "2 at most",
        isMet: ({ forThrows, crowd }) => forThrows <= 2 * crowd.throws,
      },
    ),
    row(
      "All its requests, over all its throws",
      ({ requests, crowd }) =>
        `${figure(requests / crowd.throws, 2)} (${figure(crowd.throws)} throws)`,
    ),
    row(
      "Answers of 429, apologies, and clicks unanswered in 3 s",
      ({ limited, crowd }) => `${limited}, ${crowd.apologies}, ${crowd.unanswered}`,
      {
        text: "none",
        isMet: ({ limited, crowd }) => limited + crowd.apologies + crowd.unanswered === 0,
      },
    ),
    row(
      "From a click to its answer, median",
      ({ crowd: { answers } }) =>
        `${figure(median(answers))} ms (slowest ${figure(most(answers))} ms)`,
    ),
    row("Messages in its channel", ({ messages }) => figure(messages), {
      text: figure(MESSAGES),
      isMet: ({ messages }) => messages === MESSAGES,
    }),
    {
      ...row("The bot's share of a core", ({ core }) => percent(core)),
      reference: `both crowds, their fake Discords and the proxy ${percent(generator)}`,
    },
  ];
};
