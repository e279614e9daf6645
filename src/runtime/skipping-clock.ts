import pLimit from "p-limit";
import { type Clock, MINUTE } from "./clock.ts";

/** No longer than a call gives anyone, so that each thing that falls due has a step of its own. */
const STEP = 5 * MINUTE;

type Task = Parameters<Clock["everySecond"]>[0];

/** A clock that keeps pace with another, and can be sent ahead of it. */
export function skippingClock(base: Clock) {
  const tasks = new Set<Task>();
  // Ticks and skips take turns: a jump in the middle of a probe would read as an outage.
  const inTurn = pLimit(1);
  let ahead = 0;
  let stopTicking = () => {};

  async function tick(stalled: boolean): Promise<void> {
    await Promise.all([...tasks].map((task) => task(stalled)));
  }

  return {
    now: () => base.now() + ahead,
    ahead: () => ahead,
    everySecond(task: Task) {
      // It is not kept waiting through a skip, which it would take for a stall.
      if (tasks.size === 0)
        stopTicking = base.everySecond(async (stalled) => {
          if (inTurn.activeCount === 0) await inTurn(tick, stalled);
        });
      tasks.add(task);
      return () => {
        tasks.delete(task);
        if (tasks.size === 0) stopTicking();
      };
    },
    /** Lives through `ms` in steps. `settle` resolves once all that a step set off is done. */
    skip: (ms: number, settle: () => Promise<void>) =>
      inTurn(async () => {
        await settle();
        for (let left = ms; left > 0; left -= STEP) {
          ahead += Math.min(left, STEP);
          await tick(false);
          await settle();
        }
      }),
    /** Runs `work` with no skip under way. */
    steadily: <T>(work: () => Promise<T>) => inTurn(work),
  };
}
