import { LRUCache } from "lru-cache";
import { ABSENT, textCache } from "../cache/texts.ts";
import type { Sqlite } from "./driver.ts";

/** How many of an index's members have each score. */
export type Tally = Map<number, number>;

/** In all tallies together: about 2 MB, or the rankings of fifty large servers. */
const MOST_SCORES = 50_000;
const TALLY_OVERHEAD = 10;

/**
 * The text of the records in use, since asking SQLite for one costs more than playing a round.
 * Only this bot should write to its file, but an operator's own tool can, and SQLite says when.
 */
export class RecordCache {
  readonly texts = textCache();
  /** By index. */
  readonly tallies = new LRUCache<string, Tally>({
    maxSize: MOST_SCORES,
    sizeCalculation: (tally) => TALLY_OVERHEAD + tally.size,
  });
  readonly #dataVersion;
  #version: number | undefined;
  #checked = false;

  constructor(database: Sqlite) {
    this.#dataVersion = database.prepare<{ data_version: number }>("PRAGMA data_version");
  }

  /** One check serves all the reads that are made in one turn of the event loop. */
  get(key: string): string | typeof ABSENT | undefined {
    if (!this.#checked) {
      this.check();
      this.#checked = true;
      setImmediate(() => {
        this.#checked = false;
      });
    }
    return this.texts.get(key);
  }

  set(key: string, text: string | undefined): void {
    this.texts.set(key, text ?? ABSENT);
  }

  /** Forgets everything if another program has written to the file since the last check. */
  check(): void {
    const version = this.#dataVersion.get()?.data_version;
    if (version !== this.#version) this.clear();
    this.#version = version;
  }

  clear(): void {
    this.texts.clear();
    this.tallies.clear();
  }
}
