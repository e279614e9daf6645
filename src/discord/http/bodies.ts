import type { IncomingMessage } from "node:http";
import getRawBody from "raw-body";

const MOST_BYTES = 1_000_000;

/** For all the bodies that are still arriving, none of which can be verified yet. */
const MOST_IN_FLIGHT = 16_000_000;

/** Charged beyond the bytes, so that many small requests or pieces are bounded too. */
const OVERHEAD = { request: 4000, chunk: 200 };

/**
 * Reads bodies within one budget. When it is spent, the oldest of those that weigh on it are cut off.
 * Discord's are small and arrive at once, so slow senders cannot keep them out.
 */
export class Bodies {
  /** Oldest first. */
  readonly #held = new Map<IncomingMessage, number>();
  #total = 0;

  /** Null if it is too long, or was cut off. */
  async read(request: IncomingMessage): Promise<Buffer | null> {
    const onChunk = (chunk: Buffer) => this.#charge(request, chunk.length + OVERHEAD.chunk);
    const reading = getRawBody(request, {
      limit: MOST_BYTES,
      length: request.headers["content-length"],
    });
    request.on("data", onChunk);
    this.#charge(request, OVERHEAD.request);
    const body = await reading.catch(() => null);
    request.off("data", onChunk);
    this.#release(request);
    return body;
  }

  #charge(request: IncomingMessage, bytes: number): void {
    this.#held.set(request, (this.#held.get(request) ?? 0) + bytes);
    this.#total += bytes;
    for (const [oldest, held] of this.#held) {
      if (this.#total <= MOST_IN_FLIGHT) break;
      if (held < this.#total / this.#held.size / 2) continue;
      this.#release(oldest);
      oldest.destroy();
    }
  }

  #release(request: IncomingMessage): void {
    this.#total -= this.#held.get(request) ?? 0;
    this.#held.delete(request);
  }
}
