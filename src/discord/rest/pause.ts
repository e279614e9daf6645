import { type RateLimitData, RateLimitError } from "discord.js";
import { type Clock, MINUTE, SECOND } from "../../runtime/clock.ts";

// Discord bans an address for 10,000 answers of 401, 403 or 429 in 10 minutes. We allow ourselves 400
// at once, and 400 more over that time, which leaves room under 1,000 for the requests in flight.
const WINDOW = 10 * MINUTE;
const COST = WINDOW / 400;

const TOO_MANY_REFUSALS =
  "Discord has refused hundreds of requests in minutes, and would ban this address for many more. Check the bot's permissions in the servers that use it most.";

const blocking = (howLong: string) =>
  `Discord is blocking this address (429), ${howLong}. On a shared host another bot may be the cause, so ask for an address of your own if it recurs.`;

/** A request that a pause has held back, or that began one. The log has said why already. */
export class PausedError extends RateLimitError {
  constructor(limit: RateLimitData, pause: Pause) {
    super({ ...limit, retryAfter: pause.left });
    this.message = pause.cause;
  }
}

/** When all but answers to clicks must wait: while the address is banned, or to keep it from that. */
export class Pause {
  /** How many answers have counted towards a ban, by status. */
  readonly invalid = new Map([401, 403, 429].map((status) => [status, 0]));
  cause = "";
  /** When the last pause ended. Null from its start until Discord has taken a request again. */
  endedAt: number | null = Number.NEGATIVE_INFINITY;
  readonly #clock: Clock;
  readonly #warn: (line: string) => void;
  #until = Number.NEGATIVE_INFINITY;
  #paidUpAt = Number.NEGATIVE_INFINITY;
  #guess = 0;

  constructor(clock: Clock, warn: (line: string) => void) {
    this.#clock = clock;
    this.#warn = warn;
  }

  get left(): number {
    return Math.max(0, this.#until - this.#clock.now());
  }

  count(status: number): void {
    const before = this.invalid.get(status);
    if (before === undefined) return;
    this.invalid.set(status, before + 1);
    const now = this.#clock.now();
    // Capped, since answers to clicks are never held, and could run up hours.
    const owed = Math.min(Math.max(this.#paidUpAt - now, 0) + COST, 2 * WINDOW);
    this.#paidUpAt = now + owed;
    if (owed > WINDOW) this.#begin(TOO_MANY_REFUSALS, owed - WINDOW);
  }

  /** With no `wait` from Discord, each pause is twice the last. */
  block(wait: number | null): void {
    if (wait !== null) {
      const until = new Date(this.#clock.now() + wait).toUTCString();
      this.#begin(blocking(`until ${until}`), wait);
    } else if (this.left === 0) {
      this.#guess = this.#isRecent ? Math.min(Math.max(2 * this.#guess, SECOND), WINDOW) : SECOND;
      this.#begin(blocking("and does not say for how long"), this.#guess);
    }
  }

  /** Discord has answered a request. */
  answered(): void {
    if (this.left === 0) this.endedAt ??= this.#clock.now();
  }

  /** A pause that follows closely on another is the same trouble. */
  get #isRecent(): boolean {
    return this.endedAt === null || this.#clock.now() - this.endedAt <= WINDOW;
  }

  #begin(cause: string, length: number): void {
    if (!this.#isRecent)
      this.#warn(`${cause} Meanwhile the bot only answers clicks, and calls time on nobody.`);
    this.cause = cause;
    this.endedAt = null;
    this.#until = Math.max(this.#until, this.#clock.now() + length);
  }
}
