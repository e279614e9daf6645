import { once } from "node:events";
import { type BotName, Court } from "../court.ts";
import { interleave, type Measure, median, slowdownRow, timed } from "../figures.ts";
import { makeThrow, startDuel } from "../play.ts";

const ONE_WAY_MS = 25;

/** From the second throw of a one-round duel until Discord has the result on the board. */
async function decidingClick(court: Court): Promise<number> {
  const { discord } = court;
  const [first, second] = await startDuel(court, { format: "round" });
  await makeThrow(court, first, "Rock");
  await discord.quiet(10);

  discord.gatewayDelay = ONE_WAY_MS;
  discord.latency = () => ({ before: ONE_WAY_MS, after: ONE_WAY_MS });
  const shown = once(discord, "messageUpdate", { signal: AbortSignal.timeout(3000) });
  const ms = await timed(() => Promise.all([shown, makeThrow(court, second, "Paper")]));
  await discord.quiet(10);
  discord.gatewayDelay = 0;
  discord.latency = null;
  return ms;
}

export const latency: Measure = async (workshop) => {
  const start = async (bot: BotName) => (await Court.open(workshop, bot)).start();
  const courts = await Promise.all([start("rochambeau"), start("floor"), start("gamecord")]);
  const { ours, floor, gamecord } = await interleave(
    { warmUps: 5, repeats: 15 },
    {
      ours: () => decidingClick(courts[0]),
      floor: () => decidingClick(courts[1]),
      gamecord: () => decidingClick(courts[2]),
    },
  );
  for (const court of courts) await court.close();

  const measure = `Deciding click to result, ${ONE_WAY_MS} ms each way`;
  const row = slowdownRow(measure, ours, { name: "floor", samples: floor }, 1.1);
  return [{ ...row, reference: `${row.reference}, gamecord ${median(gamecord).toFixed(2)} ms` }];
};
