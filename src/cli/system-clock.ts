import { type Clock, SECOND } from "../club/clock.ts";

export const systemClock: Clock = {
  now: () => Date.now(),
  everySecond(task) {
    let running = false;
    const timer = setInterval(() => {
      if (running) return;
      running = true;
      task().finally(() => {
        running = false;
      });
    }, SECOND);
    return () => clearInterval(timer);
  },
};
