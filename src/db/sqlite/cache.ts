import { LRUCache } from "lru-cache";
import type { Sqlite } from "./driver.ts";

/** The records of a few thousand matches in play, and their players'. */
const MOST_CHARACTERS = 4_000_000;

const ENTRY_OVERHEAD = 50;

interface Cached {
  /** `undefined` is a record known to be absent, as most servers' settings are. */
  readonly text: string | undefined;
}

/**
 * The text of the records in use, since asking SQLite for one costs more than playing a round.
 * Only this bot should write to its file, but an operator's own tool can, and SQLite says when.
 */
export class RecordCache {
  readonly #texts = new LRUCache<string, Cached>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ text = "" }, key) => ENTRY_OVERHEAD + key.length + text.length,
  });
  readonly #dataVersion;
  #version: number | undefined;
  #checked = false;

  constructor(database: Sqlite) {
    this.#dataVersion = database.prepare<{ data_version: number }>("PRAGMA data_version");
  }

  /** One check serves all the reads that are made in one turn of the event loop. */
  get(key: string): Cached | undefined {
    if (!this.#checked) {
      this.check();
      this.#checked = true;
      setImmediate(() => {
        this.#checked = false;
      });
    }
    return this.#texts.get(key);
  }

  set(key: string, text: string | undefined): void {
    this.#texts.set(key, { text });
  }

  /** Forgets everything if another program has written to the file since the last check. */
  check(): void {
    const version = this.#dataVersion.get()?.data_version;
    if (version !== this.#version) this.clear();
    this.#version = version;
  }

  clear(): void {
    this.#texts.clear();
  }
}
