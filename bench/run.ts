// Each bot is a compiled process on loopback, and every click is flushed to disk before it is answered.
// gamecord is `discord-gamecord` 4.4.4, which the first run installs. The fake Discord costs as much
// CPU as a bot, so load comes from the lighter generator in load/, whose share of a core is shown.
// Timings are medians after a warm-up, and rivals take turns. Starts, endings and charts count in time
// and CPU (all threads), but not as clicks. A run stops unless every throw moves its board on within 3
// s.
import { cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../src/runtime/setup-error.ts";
import { buildBots } from "./build.ts";
import { figure, type Measure, markdownTable, type Row, timed } from "./figures.ts";
import { arena } from "./measures/arena.ts";
import { arenaScale } from "./measures/arena-scale.ts";
import { attach, attachScale } from "./measures/attach.ts";
import { bracket } from "./measures/bracket.ts";
import { deadlines } from "./measures/deadlines.ts";
import { latency } from "./measures/latency.ts";
import { league } from "./measures/league.ts";
import { longMatch } from "./measures/long-match.ts";
import { memory } from "./measures/memory.ts";
import { noticeboardArena } from "./measures/noticeboard-arena.ts";
import { noticeboards } from "./measures/noticeboards.ts";
import { redis } from "./measures/redis.ts";
import { refusals } from "./measures/refusals.ts";
import { requests } from "./measures/requests.ts";
import { scale } from "./measures/scale.ts";
import { slow } from "./measures/slow.ts";
import { allocation, throughput, variants } from "./measures/throughput.ts";
import { tour } from "./measures/tour.ts";
import { wholeDuels } from "./measures/whole-duels.ts";
import { BRIEF } from "./size.ts";

const MEASURES = new Map<string, Measure>([
  ["requests", requests],
  ["latency", latency],
  ["throughput", throughput],
  ["allocation", allocation],
  ["whole-duels", wholeDuels],
  ["variants", variants],
  ["redis", redis],
  ["long-match", longMatch],
  ["scale", scale],
  ["tour", tour],
  ["slow", slow],
  ["memory", memory],
  ["deadlines", deadlines],
  ["refusals", refusals],
  ["bracket", bracket],
  ["arena", arena],
  ["arena-scale", arenaScale],
  ["league", league],
  ["noticeboards", noticeboards],
  ["noticeboard-arena", noticeboardArena],
  ["attach", attach],
  ["attach-scale", attachScale],
]);

function refuse(problem: string): never {
  const names = [...MEASURES.keys()].join(" | ");
  console.error(`${problem}\nUsage: npm run bench -- [${names}]... [--brief] [--profile FOLDER]`);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: { brief: { type: "boolean" }, profile: { type: "string" } },
    });
  } catch (error) {
    return refuse(messageOf(error));
  }
}

const { positionals, values } = readArguments();
const unknown = positionals.find((name) => !MEASURES.has(name));
if (unknown !== undefined) refuse(`There is no measure called ${JSON.stringify(unknown)}.`);

// An ordinary exit, so that the stores are removed.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const [load = 0] = loadavg();
const build = await buildBots(values.profile && resolve(values.profile));
const rows: Row[] = [];
for (const [name, measure] of MEASURES) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const ms = await timed(async () => rows.push(...(await measure(build))));
  console.error(`Measured ${name} in ${figure(ms / 1000)} s.`);
}

console.log(`\n${markdownTable(rows)}\n`);
if (BRIEF) console.log("This run was brief, so its figures mean nothing.");
console.log(
  `Node ${process.version} on ${process.platform}, ${cpus().length} cores of ${cpus()[0]?.model}, ` +
    `with a load average of ${figure(load, 2)} before the run.`,
);
