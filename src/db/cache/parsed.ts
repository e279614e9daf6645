import { LRUCache } from "lru-cache";
import { decode } from "../keyv-store.ts";
import { readRecord, type Table } from "../table.ts";

/** Of their text: the records of some hundreds of matches in play, and their players'. */
const MOST_CHARACTERS = 1_000_000;

const ENTRY_OVERHEAD = 200;

interface Parsed {
  readonly stamp: string;
  readonly record: object;
}

/** The records in use, so that each is upgraded and checked once, and again only when its stamp changes. */
export class ParsedRecords {
  readonly #byKey = new LRUCache<string, Parsed>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ stamp }) => ENTRY_OVERHEAD + stamp.length,
  });

  /** Throws a `StoreError` for a record that is damaged or newer. */
  get(table: Table<object>, id: string, key: string, stamp: string): object {
    const known = this.#byKey.get(key);
    if (known?.stamp === stamp) return known.record;
    const record = readRecord(table, id, decode(stamp).value);
    // Transactions share it, so one that changed it in place would mislead the rest.
    freeze(record);
    this.#byKey.set(key, { stamp, record });
    return record;
  }
}

function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  if (Array.isArray(value)) value.forEach(freeze);
  else for (const name in value) freeze(value[name as keyof object]);
  Object.freeze(value);
}
