import type { REST } from "discord.js";
import { requestApplication } from "../discord/rest/application.ts";
import { HOUR, SECOND } from "../runtime/clock.ts";
import type { ServerClock } from "../runtime/server-clock.ts";

const RETRY_AFTER = 5 * SECOND;

/**
 * Any answer sets the clock, but a quiet bot asks nothing. So this asks until it is set, then now and
 * again, and when the machine may have slept. Returns a way to stop.
 */
export function keepAskingTime(clock: ServerClock, rest: REST): () => void {
  let askedAt = clock.now();
  let inDoubt = false;
  return clock.everySecond(async (stalled) => {
    inDoubt ||= stalled;
    const every = inDoubt || clock.offset === null ? RETRY_AFTER : HOUR;
    if (Math.abs(clock.now() - askedAt) < every) return;
    await requestApplication(rest).then(
      () => (inDoubt = false),
      () => {},
    );
    askedAt = clock.now();
  });
}
