import { MINUTE, SECOND } from "../../runtime/clock.ts";
import type { Host } from "../connection.ts";
import { PROBE_TIMEOUT_MS } from "../hearing.ts";
import type { ApplicationWatch } from "../rest/application-watch.ts";
import { ANSWER_HEADER, CHALLENGE_HEADER, newChallenge } from "./challenge.ts";

const REFETCH_EVERY = 10 * SECOND;

/** Why a request to `url` did not reach a copy of this bot, or null if it did. */
async function probeFault(url: string, token: string): Promise<string | null> {
  const { challenge, answer } = newChallenge(token);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { [CHALLENGE_HEADER]: challenge },
      // Only the URL that Discord posts to is on trial.
      redirect: "manual",
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    });
    await response.body?.cancel();
    if (response.headers.get(ANSWER_HEADER) === answer) return null;
    return `its Interactions Endpoint URL answered ${response.status}, without this bot's signature. Check that it leads here, and that the proxy passes X-Rochambeau-* headers both ways`;
  } catch (error) {
    return `a request to its Interactions Endpoint URL failed (${nameOf(error)}). Check that it leads here, and that this machine can reach it`;
  }
}

/** Never the message, which can quote a URL that has a secret in it. */
function nameOf(error: unknown): string {
  if (!(error instanceof Error)) return "unknown";
  const { cause, name } = error;
  return cause instanceof Error && "code" in cause ? String(cause.code) : name;
}

/** The application's Interactions Endpoint URL, which can be set or changed while the bot runs. */
export class PublicUrl {
  readonly #application: ApplicationWatch;
  readonly #token: string;
  readonly #host: Host;
  #warnAt = Number.NEGATIVE_INFINITY;

  constructor(application: ApplicationWatch, token: string, host: Host) {
    this.#application = application;
    this.#token = token;
    this.#host = host;
  }

  get #url() {
    return this.#application.latest.interactions_endpoint_url;
  }

  /** Whether a request to it reaches a copy of this bot. */
  async probe(): Promise<boolean> {
    const fault = this.#url
      ? await probeFault(this.#url, this.#token)
      : "the application has no Interactions Endpoint URL. Set it in the Developer Portal";
    if (fault === null) return true;
    this.#warn(fault);
    void this.#application.refresh(REFETCH_EVERY);
    return false;
  }

  /** Discord has sent something, so there is a URL, even if there was none at the start. */
  used(): void {
    if (!this.#url) void this.#application.refresh(REFETCH_EVERY);
  }

  #warn(fault: string): void {
    const { clock, log } = this.#host;
    if (clock.now() < this.#warnAt) return;
    this.#warnAt = clock.now() + MINUTE;
    log.warn(`The bot cannot hear itself, so it calls time on nobody: ${fault}.`);
  }
}
