// From a one-round duel's second throw to its result, in 25 duels, with 25 ms each way.
import { once } from "node:events";
import { interleave, type Measure, median, slowdownRow, timed } from "../figures.ts";
import { makeThrow, startDuel } from "../play.ts";
import { sized } from "../size.ts";
import { type BotName, Testbed } from "../testbed.ts";

const ONE_WAY_MS = 25;
const WARM_UP_DUELS = sized(100, 2);

/** From the second throw of a one-round duel until Discord has the result on the board. */
async function decidingClick(testbed: Testbed): Promise<number> {
  const { discord } = testbed;
  const [first, second] = await startDuel(testbed, { format: "round" });
  await makeThrow(testbed, first, "Rock");
  await discord.quiet(10);

  discord.gatewayDelay = ONE_WAY_MS;
  discord.latency = () => ({ before: ONE_WAY_MS, after: ONE_WAY_MS });
  const shown = once(discord, "messageUpdate", { signal: AbortSignal.timeout(3000) });
  const ms = await timed(() => Promise.all([shown, makeThrow(testbed, second, "Paper")]));
  await discord.quiet(10);
  discord.gatewayDelay = 0;
  discord.latency = null;
  return ms;
}

/** Enough duels, with no delay, for V8 to have compiled their code, as in a bot that is in use. */
async function warmUp(testbed: Testbed): Promise<Testbed> {
  for (let played = 0; played < WARM_UP_DUELS; played += 1) {
    const [first, second] = await startDuel(testbed, { format: "round" });
    await makeThrow(testbed, first, "Rock");
    await makeThrow(testbed, second, "Paper");
  }
  return testbed;
}

export const latency: Measure = async (build) => {
  const start = async (bot: BotName) => (await Testbed.open(build, bot)).start();
  const testbeds = await Promise.all([
    start("rochambeau").then(warmUp),
    start("floor").then(warmUp),
    start("gamecord"),
  ]);
  const { ours, floor, gamecord } = await interleave(
    { warmUps: 2, repeats: sized(25, 2) },
    {
      ours: () => decidingClick(testbeds[0]),
      floor: () => decidingClick(testbeds[1]),
      gamecord: () => decidingClick(testbeds[2]),
    },
  );
  for (const testbed of testbeds) await testbed.close();

  const measure = `Deciding click to result, ${ONE_WAY_MS} ms each way`;
  const row = slowdownRow(measure, ours, { name: "floor", samples: floor }, 1.05);
  return [{ ...row, reference: `${row.reference}, gamecord ${median(gamecord).toFixed(2)} ms` }];
};
