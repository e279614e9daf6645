import { LRUCache } from "lru-cache";

/** The records of a few thousand matches in play, and their players'. */
const MOST_CHARACTERS = 4_000_000;

const ENTRY_OVERHEAD = 100;

/** Marks a record that is known to be absent, as most servers' settings are. */
export const ABSENT = false;

export type TextCache = LRUCache<string, string | typeof ABSENT>;

/** The text of the records in use, by key. */
export function textCache(): TextCache {
  return new LRUCache({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (text, key) => ENTRY_OVERHEAD + key.length + (text || "").length,
  });
}
