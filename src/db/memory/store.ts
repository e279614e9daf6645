import { createStore } from "../keyv-store.ts";
import type { Store } from "../store.ts";
import { SortedIndex } from "./sorted-index.ts";

/** A store that lasts as long as the process. It holds text, so no value is shared with a caller. */
export function createMemoryStore(): Store {
  const texts = new Map<string, string>();
  const indexes = new Map<string, SortedIndex>();

  return createStore({
    text: async (key) => texts.get(key),

    async commit({ expected, records, removed, added }) {
      if (expected.some(([key, text]) => texts.get(key) !== text)) return false;
      for (const [key, text] of records) {
        if (text === undefined) texts.delete(key);
        else texts.set(key, text);
      }
      for (const { index, member } of removed) {
        const sorted = indexes.get(index);
        sorted?.remove(member);
        if (sorted?.size === 0) indexes.delete(index);
      }
      for (const { index, member, score } of added) {
        const sorted = indexes.get(index) ?? new SortedIndex();
        sorted.add(member, score);
        indexes.set(index, sorted);
      }
      return true;
    },

    range: async (index, range) =>
      indexes
        .get(index)
        ?.range(range)
        .map(({ member, score }) => ({ index, member, score })) ?? [],
    countAbove: async (index, score) => indexes.get(index)?.countAbove(score) ?? 0,
    keys: () => [[...texts.keys()]],
    indexes: () => [[...indexes.keys()]],
    probe: async () => {},
    close: async () => {},
  });
}
