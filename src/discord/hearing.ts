import { type Clock, SECOND } from "../runtime/clock.ts";

/** Between two probes, by the clock. One that is still out after this has gone unanswered. */
export const PROBE_EVERY = 2 * SECOND;

/** Real time to wait for an answer: short of 2 s, since a timer can be late. */
export const PROBE_TIMEOUT_MS = 1900;

/** How long evidence vouches for a route's health. */
const HEALTHY_FOR = 30 * SECOND;

/** Asks for evidence, which is reported through `heard`. Resolves false once it knows that none will come. */
type SendProbe = () => Promise<boolean>;

interface Probe {
  readonly over: Promise<void>;
  end(): void;
}

/** What is known of whether clicks arrive by one route: a shard, or the HTTP endpoint. */
export class Hearing {
  readonly #clock: Clock;
  readonly #send: SendProbe | null;
  #open = false;
  /** Null from a break until the next evidence. */
  #since: number | null = null;
  #heardAt = Number.NEGATIVE_INFINITY;
  #probedAt = Number.NEGATIVE_INFINITY;
  #probe: Probe | null = null;

  /** With no way to `send` a probe, it waits for evidence to come by itself. */
  constructor(clock: Clock, send: SendProbe | null) {
    this.#clock = clock;
    this.#send = send;
  }

  get isOpen(): boolean {
    return this.#open;
  }

  /** The route has been set up, or set up again. This alone is no evidence. */
  opened(): void {
    this.#break();
    this.#open = true;
    this.#since = this.#clock.now();
  }

  closed(): void {
    this.#break();
    this.#open = false;
  }

  /** Something has come the way that clicks come. It answers a probe, whatever it was. */
  heard(): void {
    const now = this.#clock.now();
    this.#expireProbe(now);
    this.#since ??= now;
    this.#heardAt = now;
    this.#probe?.end();
  }

  /** As `Connection.heardSince`. */
  async since(after: number): Promise<number | null> {
    const now = this.#clock.now();
    this.#expireProbe(now);
    if (this.#known(after) === null) {
      if (this.#send && this.#open && now - this.#probedAt >= PROBE_EVERY)
        this.#startProbe(now, this.#send);
      await this.#probe?.over;
    }
    return this.#known(after);
  }

  async isUp(): Promise<boolean> {
    return (await this.since(this.#clock.now() - HEALTHY_FOR)) !== null && this.#open;
  }

  #known(after: number): number | null {
    return this.#heardAt >= after ? this.#since : null;
  }

  #break(): void {
    this.#since = null;
    this.#probe?.end();
  }

  /** The clock can outrun the probe's timer, as when the machine is suspended. */
  #expireProbe(now: number): void {
    if (this.#probe && now - this.#probedAt >= PROBE_EVERY) this.#break();
  }

  #startProbe(now: number, send: SendProbe): void {
    const unanswered = () => {
      if (this.#probe === probe) this.#break();
    };
    const timer = setTimeout(unanswered, PROBE_TIMEOUT_MS);
    let wake = () => {};
    const probe: Probe = {
      over: new Promise((resolve) => {
        wake = resolve;
      }),
      end: () => {
        clearTimeout(timer);
        this.#probe = null;
        wake();
      },
    };
    this.#probe = probe;
    this.#probedAt = now;
    send().then((hopeful) => hopeful || unanswered(), unanswered);
  }
}
