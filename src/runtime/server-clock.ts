import { EventEmitter } from "node:events";
import { type Clock, SECOND } from "./clock.ts";

/** A `Date` header is in whole seconds, and a server may use one for a little longer. */
const LEEWAY = 1.5 * SECOND;

/** A clock that keeps pace with another, at an offset that a server's responses set. */
export class ServerClock extends EventEmitter<{ set: []; moved: [] }> implements Clock {
  readonly zoneRules: string | undefined;
  readonly everySecond: Clock["everySecond"];
  readonly #base: Clock;
  #offset: number | null = null;

  constructor(base: Clock) {
    super();
    this.#base = base;
    this.zoneRules = base.zoneRules;
    this.everySecond = base.everySecond;
  }

  /** How far the server is ahead. Null until it has answered. */
  get offset(): number | null {
    return this.#offset;
  }

  readonly now = () => this.#base.now() + (this.#offset ?? 0);

  /** Call as a request leaves, and give what it returns the response's `Date`, if it has one. */
  timeRequest(): (date: string | null) => void {
    const sentAt = this.#base.now();
    return (header) => {
      const before = this.#offset;
      const [date, now] = [Date.parse(header ?? "") + SECOND / 2, this.#base.now()];
      // It was written at some moment of the request, so a slow answer says nothing against the clock.
      const written = date - (before ?? 0);
      const wrong = written < sentAt - LEEWAY || written > now + LEEWAY;
      this.#offset = wrong ? date - now : (before ?? 0);
      if (before === null) this.emit("set");
      else if (wrong) this.emit("moved");
    };
  }
}
