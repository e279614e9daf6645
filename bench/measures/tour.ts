import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { launchRedis } from "../../scripts/redis.ts";
import { startBot } from "../../src/cli/bot.ts";
import { botSettings } from "../../src/cli/settings.ts";
import { PARTS } from "../../src/core/features.ts";
import { fillRedis } from "../../src/db/backup/redis.ts";
import { readSqlite } from "../../src/db/backup/sqlite.ts";
import { Database } from "../../src/db/database.ts";
import { openStore } from "../../src/db/open-store.ts";
import { parentOf } from "../../src/discord/commands/offer.ts";
import { onNeverMind } from "../../src/discord/controls.ts";
import type { Handled } from "../../src/discord/dispatcher.ts";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { matches } from "../../src/features/matches/match.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import { newDriver, UNPACED } from "../../test/support/driver.ts";
import { fakeClock } from "../../test/support/fake-clock.ts";
import type { Build } from "../build.ts";
import { figure, type Measure, median } from "../figures.ts";
import { times } from "../play.ts";
import { openProxy } from "../proxy.ts";
import { seed } from "../seed.ts";
import { sized } from "../size.ts";
import { fillYear } from "../tour/history.ts";
import { STEPS, type Tourists } from "../tour/script.ts";

const MEMBERS = sized(50_000, 200);
const ONE_WAY_MS = sized(10, 0);
const LIMIT_MS = SECOND;

/** As the dispatcher names them. */
const EVERYTHING = [
  ...PARTS.offered.commands.map((each) => `${parentOf(PARTS.offered.name, each)} ${each.name}`),
  ...PARTS.offered.userCommands.map(({ name }) => name),
  ...[onNeverMind, ...PARTS.buttons].map(({ name }) => name),
];

type Clock = ReturnType<typeof fakeClock>;

/** Milliseconds by name: to the answer, and until all that follows from it is done. */
interface Timings {
  readonly answer: Map<string, number>;
  readonly done: Map<string, number>;
}

const keepSlowest = (all: Map<string, number>, name: string, ms: number) =>
  all.set(name, Math.max(ms, all.get(name) ?? 0));

async function takeTour(party: Tourists, clock: Clock, storeUrl: string): Promise<Timings> {
  const { discord, channel } = party;
  const settings = botSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    STORE_URL: storeUrl,
    BACKUP_DIR: "off",
    LOG_LEVEL: "debug",
  });
  const timings: Timings = { answer: new Map(), done: new Map() };
  const faults: string[] = [];
  let last: { name: string; began: number } | undefined;
  function write(line: string): void {
    const { msg, level, name, outcome, ms }: Handled & Record<string, unknown> = JSON.parse(line);
    if (level === "error" || (msg === "Answered" && outcome !== "done")) faults.push(line);
    if (msg !== "Answered") return;
    keepSlowest(timings.answer, name, ms);
    last = { name, began: performance.now() - ms };
  }
  const store = await openStore(settings.store);
  const output = { say: () => {}, log: { write } };
  const bot = await startBot({ ...settings, ...UNPACED }, clock, output, async () => store);
  async function idle(): Promise<void> {
    await bot.idle();
    if (last) keepSlowest(timings.done, last.name, performance.now() - last.began);
    last = undefined;
  }
  const db = new Database(store, clock, PARTS.hooks);
  const storedMatch = (id: string) => db.transact((tx) => tx.get(matches, id));
  const driver = newDriver({ discord, clock, channel, idle, storedMatch });
  try {
    for (const step of STEPS) await step({ ...party, ...driver });
  } finally {
    await bot.stop();
  }
  if (faults.length > 0) throw new Error(`The tour was refused, or failed:\n${faults.join("")}`);
  const missed = EVERYTHING.filter((name) => !timings.answer.has(name));
  if (missed.length > 0) throw new Error(`bench/tour/script.ts lacks: ${missed.join(", ")}.`);
  return timings;
}

/** The tour on SQLite, and on a copy of the same store in a distant Redis. */
async function onBothStores(build: Build, members: number) {
  const clock = fakeClock();
  const discord = await startFakeDiscord({ clock });
  const guild = discord.addGuild({ name: "Bench" });
  const channel = guild.addChannel({ name: "games" });
  function member(name: string, manager = false) {
    const user = discord.addUser({ name });
    guild.addMember(user, { manager });
    return user;
  }
  const party = {
    discord,
    channel,
    ann: member("Ann", true),
    ben: member("Ben"),
    cy: member("Cy"),
  };
  const storePath = join(mkdtempSync(join(build.folder, "store-")), "store.sqlite");
  const others = times(members, (at) => ({ user: member(`Player ${at}`), channel }));
  const fill = async (db: Database) =>
    members > 0 && fillYear(db, { user: party.ann, channel }, others);
  await seed({ storePath }, fill, clock);
  const server = await launchRedis(build.folder);
  await fillRedis(server.url, readSqlite(storePath));
  const proxy = await openProxy(server.port);
  proxy.oneWayMs = ONE_WAY_MS;

  const sqlite = await takeTour(party, clock, `sqlite://${storePath}`);
  const redis = await takeTour(party, clock, proxy.url);
  proxy.close();
  await Promise.all([server.stop(), discord.close()]);
  return { sqlite, redis };
}

function slowest(all: Map<string, number>, count: number): string {
  const sorted = [...all].sort(([, a], [, b]) => b - a);
  return sorted
    .slice(0, count)
    .map(([name, ms]) => `\`${name}\` ${figure(ms)} ms`)
    .join(", ");
}

/**
 * Every command and button, one at a time, on a new server and on one with `tour/history.ts`'s year.
 * It fails if the script leaves one out, or if one is refused. A time is the bot's own, from receiving
 * an interaction until Discord has its answer, and is the slowest if the script repeats it. Nothing is
 * warmed up, so the first tour also pays for loading code. The bot shares this process with the fake
 * Discord, so that the clock can jump. Every time goes to stderr.
 */
export const tour: Measure = async (build) => {
  const [fresh, old] = [await onBothStores(build, 0), await onBothStores(build, MEMBERS)];
  const tours = Object.entries({
    "A new server, on SQLite": fresh.sqlite,
    [`${figure(MEMBERS)} members, on SQLite`]: old.sqlite,
    [`A new server, on Redis ${ONE_WAY_MS} ms away`]: fresh.redis,
    [`${figure(MEMBERS)} members, on that Redis`]: old.redis,
  });
  const cells = (name: string) =>
    tours.map(([, { answer, done }]) => {
      const [first, all] = [answer, done].map((ms) => figure(ms.get(name) ?? 0));
      return `${first} (${all})`.padStart(16);
    });
  console.error(
    `Milliseconds to the answer (and to the end) for: ${tours.map(([n]) => n).join("; ")}`,
  );
  for (const name of EVERYTHING) console.error(name.padEnd(24) + cells(name).join(""));
  return tours.map(([where, { answer, done }]) => ({
    measure: `${where}: ${answer.size} commands and buttons`,
    result: `median ${figure(median([...answer.values()]))} ms; ${slowest(answer, 3)}`,
    reference: `to the end: ${slowest(done, 2)}`,
    target: { text: "each within 1 s", met: Math.max(...answer.values()) <= LIMIT_MS },
  }));
};
