import { setFlagsFromString } from "node:v8";
import { monotonicClock } from "../../runtime/system-clock.ts";
import { startBot } from "../bot.ts";
import { loadValues } from "../env-file.ts";
import { botSettings } from "../settings.ts";
import { interrupted } from "../signals.ts";

/** `rochambeau start`. */
export async function start(): Promise<void> {
  // With memory to spare, V8 lets the heap reach four times its live size before collecting.
  setFlagsFromString("--heap-growing-percent=30");
  // A burst of clicks looks long-lived to V8, which would then put every click in the old generation.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // A full disk or a closed pipe costs the lines written meanwhile, where Node would end the process.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const settings = botSettings(loadValues());
  const bot = await startBot(settings, monotonicClock, { say: console.log, log: process.stderr });

  const failure = await Promise.race([interrupted(), bot.failed]);
  await bot.stop();
  // A request that is waiting out a rate limit would keep the process alive.
  setTimeout(() => process.exit(), 500).unref();
  if (failure) throw failure;
  console.log("Stopped. Every match is saved.");
}
