// A discord.js bot with a /ping, with and without `attach` on SQLite, and no Node flags. Five starts of
// each, until ready, then 2 s idle; 1,000 pings with no delay on the wire; 300 challenges by `play`, with
// `data`, and 300 typed, each between new players.
import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationCommandOptionType } from "discord.js";
import type { OptionValues } from "../../src/fake-discord/index.ts";
import type { Build } from "../build.ts";
import {
  figure,
  interleave,
  type Measure,
  median,
  type Row,
  slowdownRow,
  timed,
} from "../figures.ts";
import { boardOf, idOf, times } from "../play.ts";
import type { Player } from "../player.ts";
import { rank, seed } from "../seed.ts";
import { sized } from "../size.ts";
import { type BotName, Testbed } from "../testbed.ts";
import { costOfThrow } from "./requests.ts";

const IDLE_MS = sized(2000, 0);
const TURNS = sized({ warmUps: 200, repeats: 300 }, { warmUps: 1, repeats: 2 });
const MANY = sized(100_000, 200);
const FEW = MANY / 10;

async function startUp(build: Build, bot: BotName, env = {}) {
  const testbed = await Testbed.open(build, bot, { env });
  const ms = await timed(() => testbed.start());
  await sleep(IDLE_MS);
  const { residentMb } = await testbed.usage();
  await testbed.close();
  return { ms, residentMb };
}

/** With no delay on the wire, which would hide what is added. */
function ping({ discord }: Testbed, { user, channel }: Player): Promise<number> {
  return timed(async () => {
    const { message } = await discord.command(user, channel, "ping");
    if (message?.content !== "Pong") throw new Error("The host did not answer its own command.");
  });
}

function seedHostsCommands({ discord }: Testbed): void {
  const opponent = {
    type: ApplicationCommandOptionType.User,
    name: "opponent",
    description: "Who",
  };
  discord.seedCommand({ name: "bet", description: "Bet", options: [opponent] });
  for (const name of ["ping", "profile", "top"]) discord.seedCommand({ name, description: name });
}

async function challenge(testbed: Testbed, line: string, options: OptionValues = {}) {
  const [one, rival] = [testbed.addPlayer(), testbed.addPlayer()];
  const start = performance.now();
  const exchange = await testbed.discord.command(one.user, one.channel, line, {
    opponent: rival.user,
    ...options,
  });
  const [ms, board] = [performance.now() - start, boardOf(exchange)];
  // What follows an answer must not fall in the next one's time.
  await testbed.discord.quiet(2);
  return { ms, board, one, rival };
}

async function costInHostsDuel(testbed: Testbed) {
  const { board, one, rival } = await challenge(testbed, "bet");
  await testbed.discord.click(rival.user, board, { customId: idOf(board, "accept") });
  return costOfThrow(testbed, async () => [one, rival].map((each) => ({ ...each, board })));
}

export const attach: Measure = async (build) => {
  const starts = await interleave(
    { warmUps: 0, repeats: sized(5, 1) },
    {
      host: () => startUp(build, "host"),
      attached: () => startUp(build, "attached"),
      renamed: () => startUp(build, "attached", { COMMAND_NAME: "janken" }),
    },
  );
  function added(
    measure: string,
    of: "ms" | "residentMb",
    unit: string,
    limit: number,
    to: keyof typeof starts = "attached",
  ): Row {
    const level = (bot: keyof typeof starts) => median(starts[bot].map((start) => start[of]));
    const more = level(to) - level("host");
    return {
      measure,
      result: `${figure(more)} ${unit}`,
      reference: `the host alone ${figure(level("host"))} ${unit}`,
      target: { text: `${figure(limit)} ${unit} at most`, met: more <= limit },
    };
  }

  async function open(bot: BotName) {
    const testbed = await Testbed.open(build, bot);
    seedHostsCommands(testbed);
    return [await testbed.start(), testbed.addPlayer()] as const;
  }
  const [host, attached] = [await open("host"), await open("attached")];
  const pings = await interleave(
    { warmUps: sized(300, 1), repeats: sized(1000, 2) },
    { host: () => ping(...host), attached: () => ping(...attached) },
  );
  const { requests, commits } = await costInHostsDuel(attached[0]);
  const plays = await interleave(TURNS, {
    typed: async () => (await challenge(attached[0], "rps play", { stakes: "100 coins" })).ms,
    play: async () => (await challenge(attached[0], "bet")).ms,
  });
  for (const [testbed] of [host, attached]) await testbed.close();

  const alone = { name: "the host alone", samples: pings.host };
  const typed = { name: "`/rps play`", samples: plays.typed };
  return [
    added("Resident memory that `attach` adds, idle", "residentMb", "MB", 40),
    added("The same, with a `name`", "residentMb", "MB", 40, "renamed"),
    added("Time that it adds to the host's start", "ms", "ms", 1000),
    slowdownRow("The host's own command, to its answer", pings.attached, alone, 1.05),
    slowdownRow("`play`, to its challenge", plays.play, typed, 1.1),
    {
      measure: "A throw in a host's duel",
      result: `${figure(requests, 1)} request, ${figure(commits, 1)} commit`,
      reference: "",
      target: { text: "1 of each", met: requests === 1 && commits === 1 },
    },
  ];
};

/** A host whose one server has `size` rated players, and a way to time its reads. */
async function openLadder(build: Build, size: number) {
  const testbed = await Testbed.open(build, "attached");
  seedHostsCommands(testbed);
  const players = times(size, () => testbed.addPlayer());
  await seed(testbed, (db) => rank(db, players));
  await testbed.start();
  const read = (line: string) => async (turn: number) => {
    const player = players[Math.floor((turn * size) / (TURNS.warmUps + TURNS.repeats))];
    const exchange = player && (await testbed.discord.command(player.user, player.channel, line));
    const ms = Number(exchange?.message?.content);
    if (!ms) throw new Error(`The host's /${line} found nothing.`);
    return ms;
  };
  return { testbed, read };
}

/** Medians of 300 reads, timed inside the host, of players taken evenly from the store. The two sizes take turns. */
export const attachScale: Measure = async (build) => {
  const [small, large] = [await openLadder(build, FEW), await openLadder(build, MANY)];
  const rows = [];
  for (const [name, line] of Object.entries({ stats: "profile", standings: "top" })) {
    const { few, many } = await interleave(TURNS, {
      few: small.read(line),
      many: large.read(line),
    });
    const baseline = { name: `with ${figure(FEW)}:`, samples: few };
    rows.push(slowdownRow(`\`${name}\`, with ${figure(MANY)} players`, many, baseline, 1.5));
  }
  for (const { testbed } of [small, large]) await testbed.close();
  return rows;
};
