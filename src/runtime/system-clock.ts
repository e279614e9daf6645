import { type Clock, SECOND } from "./clock.ts";

/** A pause this long outlasts an interaction, so a click may have been missed. */
const STALL = 4 * SECOND;

export const systemClock: Clock = {
  now: () => Date.now(),
  zoneRules: process.versions.tz,
  everySecond(task) {
    let running = false;
    let lastRun = Date.now();
    const timer = setInterval(() => {
      if (running) return;
      running = true;
      const stalled = Date.now() - lastRun > STALL;
      lastRun = Date.now();
      task(stalled).finally(() => {
        running = false;
      });
      // What the bot is connected to keeps its process alive. In a host's, that is the host's to say.
    }, SECOND).unref();
    return () => clearInterval(timer);
  },
};

/** For a bot, which sets it by Discord: it does not jump when somebody sets the machine's clock. */
export const monotonicClock: Clock = {
  ...systemClock,
  now: () => Math.floor(performance.timeOrigin + performance.now()),
};
