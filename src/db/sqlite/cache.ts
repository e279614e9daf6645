import { ABSENT, textCache } from "../text-cache.ts";
import type { Sqlite } from "./driver.ts";

/**
 * The text of the records in use, since asking SQLite for one costs more than playing a round.
 * Only this bot should write to its file, but an operator's own tool can, and SQLite says when.
 */
export class RecordCache {
  readonly texts = textCache();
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
  }
}
