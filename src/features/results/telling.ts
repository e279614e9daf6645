import { setTimeout as sleep } from "node:timers/promises";
import type { z } from "zod";
import { job } from "../../discord/messages/jobs.ts";

/** A call that takes longer is taken to have hung, and is made again later. */
const PATIENCE_MS = 30_000;

async function hung(signal: AbortSignal): Promise<never> {
  await sleep(PATIENCE_MS, null, { ref: false, signal });
  throw new Error(`It has not finished in ${PATIENCE_MS / 1000} s.`);
}

/** A job that calls a host's function until it succeeds. `option` is the host's name for it. */
export function telling<News extends { readonly id: string }>(
  kind: string,
  schema: z.ZodType<News>,
  option: string,
  tell: (news: News) => unknown,
) {
  return job(kind, schema, async (news, { log }) => {
    const over = new AbortController();
    try {
      await Promise.race([tell(news), hung(over.signal)]);
      return {};
    } catch (err) {
      log.error({ err, id: news.id }, `${option} failed, and will be called again`);
      return { delivery: { outcome: "failed" }, untiring: true };
    } finally {
      over.abort();
    }
  });
}
