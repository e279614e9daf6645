import { RateLimitError, type REST } from "discord.js";
import { MINUTE } from "../../runtime/clock.ts";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Host } from "../connection.ts";
import { type Application, checkApplication, requestApplication } from "./application.ts";
import { impatientRest, onRejectedToken } from "./clients.ts";
import type { Uplink } from "./uplink.ts";

type Transport = "gateway" | "http";

/**
 * The application, which its owner can change while the bot runs. Answering a click takes no bot
 * token, so nothing else may ever show that the token has been reset.
 */
export class ApplicationWatch {
  readonly stop: () => void;
  readonly #rest: REST;
  readonly #transport: Transport;
  readonly #host: Pick<Host, "clock" | "log" | "fatal">;
  #latest: Application;
  #askedAt = Number.NEGATIVE_INFINITY;
  #limitedUntil = Number.NEGATIVE_INFINITY;
  #asking: Promise<void> = Promise.resolve();

  constructor(
    application: Application,
    uplink: Uplink,
    transport: Transport,
    host: Pick<Host, "clock" | "log" | "fatal">,
  ) {
    this.#latest = application;
    this.#rest = impatientRest(uplink);
    this.#transport = transport;
    this.#host = host;
    const startedAt = host.clock.now();
    onRejectedToken(this.#rest, host.fatal);
    this.stop = host.clock.everySecond(async () => {
      if (host.clock.now() - startedAt >= MINUTE) await this.refresh(MINUTE);
    });
  }

  get latest(): Application {
    return this.#latest;
  }

  /** Asks again, unless it has within `maxAge`. Never rejects, and takes under 2 s. */
  refresh(maxAge: number): Promise<void> {
    const now = this.#host.clock.now();
    if (now - this.#askedAt >= maxAge && now >= this.#limitedUntil) {
      this.#askedAt = now;
      this.#asking = this.#ask();
    }
    return this.#asking;
  }

  async #ask(): Promise<void> {
    const { clock, log, fatal } = this.#host;
    try {
      this.#latest = await requestApplication(this.#rest);
      const finding = checkApplication(this.#latest, this.#transport).find((each) => each.fatal);
      if (finding) fatal(new SetupError(finding.message));
    } catch (err) {
      if (err instanceof RateLimitError) this.#limitedUntil = clock.now() + err.retryAfter;
      log.debug({ err }, "The application could not be fetched again");
    }
  }
}
