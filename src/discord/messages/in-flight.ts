import type { Delivery } from "../api.ts";
import type { Showing } from "../reply.ts";
import type { MessageRef } from "./message-ref.ts";

interface Flight {
  readonly writes: Map<Promise<Delivery>, Showing["revision"]>;
  /** What the message could show once they have all landed. */
  candidates: Showing["revision"][];
}

const keyOf = ({ origin, messageId, token }: MessageRef) => String(origin ?? messageId ?? token);

/** The writes that this process has in flight to each message. Discord may apply them in any order. */
export class InFlight {
  readonly #flights = new Map<string, Flight>();

  has(message: MessageRef): boolean {
    return this.#flights.has(keyOf(message));
  }

  /** Resolves when those that are now in flight have landed. */
  async landed(message: MessageRef): Promise<void> {
    await Promise.all(this.#flights.get(keyOf(message))?.writes.keys() ?? []);
  }

  /** Gives the revisions that the message could now show, or none while other writes are in flight. */
  async track({ on, revision }: Showing, write: Promise<Delivery>): Promise<Showing["revision"][]> {
    const key = keyOf(on);
    const flight: Flight = this.#flights.get(key) ?? { writes: new Map(), candidates: [] };
    this.#flights.set(key, flight);
    flight.candidates = [...flight.writes.set(write, revision).values()];
    await write;
    flight.writes.delete(write);
    if (flight.writes.size > 0) return [];
    this.#flights.delete(key);
    return flight.candidates;
  }
}
