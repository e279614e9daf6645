import { setTimeout as sleep } from "node:timers/promises";
import type { Feature } from "../../discord/feature.ts";
import { job } from "../../discord/messages/jobs.ts";
import { oweResult, RESULT, resultListeners } from "./report.ts";
import { type OnResult, resultSchema } from "./result.ts";

export type { GameResult, OnResult } from "./result.ts";

/** A call that takes longer is taken to have hung, and is made again later. */
const PATIENCE_MS = 30_000;

async function hung(signal: AbortSignal): Promise<never> {
  await sleep(PATIENCE_MS, null, { ref: false, signal });
  throw new Error(`It has not finished in ${PATIENCE_MS / 1000} s.`);
}

/** Tells a host of each result. With no host to tell, nothing is kept. */
export function results(onResult?: OnResult): Feature {
  if (!onResult) return {};
  const telling = job(RESULT, resultSchema, async (result, { log }) => {
    const over = new AbortController();
    try {
      await Promise.race([onResult(result), hung(over.signal)]);
      return {};
    } catch (err) {
      log.error({ err, id: result.id }, "onResult failed, and will be called again");
      return { delivery: { outcome: "failed" }, untiring: true };
    } finally {
      over.abort();
    }
  });
  return {
    jobs: [telling],
    adds: [resultListeners.add(oweResult)],
  };
}
