import { RateLimitError, type REST } from "discord.js";
import { MINUTE, SECOND } from "../../runtime/clock.ts";
import type { Host } from "../connection.ts";
import { PROBE_TIMEOUT_MS } from "../hearing.ts";
import { type Application, requestApplication } from "../rest/application.ts";
import { type Credentials, impatientRest } from "../rest/clients.ts";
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
  readonly #token: string;
  readonly #rest: REST;
  readonly #host: Host;
  #url: Application["interactions_endpoint_url"];
  #refetchAt = Number.NEGATIVE_INFINITY;
  #warnAt = Number.NEGATIVE_INFINITY;

  constructor(application: Application, credentials: Credentials, host: Host) {
    this.#url = application.interactions_endpoint_url;
    this.#token = credentials.token;
    this.#rest = impatientRest(credentials);
    this.#host = host;
  }

  /** Whether a request to it reaches a copy of this bot. */
  async probe(): Promise<boolean> {
    const fault = this.#url
      ? await probeFault(this.#url, this.#token)
      : "the application has no Interactions Endpoint URL. Set it in the Developer Portal";
    if (fault === null) return true;
    this.#warn(fault);
    this.#refetch();
    return false;
  }

  /** Discord has sent something, so there is a URL, even if there was none at the start. */
  used(): void {
    if (!this.#url) this.#refetch();
  }

  #warn(fault: string): void {
    const { clock, log } = this.#host;
    if (clock.now() < this.#warnAt) return;
    this.#warnAt = clock.now() + MINUTE;
    log.warn(`The bot cannot hear itself, so it calls time on nobody: ${fault}.`);
  }

  #refetch(): void {
    const { clock, log } = this.#host;
    if (clock.now() < this.#refetchAt) return;
    this.#refetchAt = clock.now() + REFETCH_EVERY;
    requestApplication(this.#rest).then(
      (application) => {
        this.#url = application.interactions_endpoint_url;
      },
      (err: unknown) => {
        if (err instanceof RateLimitError) {
          this.#refetchAt = Math.max(this.#refetchAt, clock.now() + err.retryAfter);
        }
        log.debug({ err }, "The application could not be fetched again");
      },
    );
  }
}
