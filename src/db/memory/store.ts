import { createStore } from "../keyv-store.ts";
import type { IndexEntry, Store } from "../store.ts";

/** Ties are broken by UTF-8 bytes, which JavaScript's `<` does not follow. */
const inOrder = (a: IndexEntry, b: IndexEntry) =>
  a.score - b.score || Buffer.compare(Buffer.from(a.member), Buffer.from(b.member));

/** A store that lasts as long as the process. It holds text, so no value is shared with a caller. */
export function createMemoryStore(): Store {
  const texts = new Map<string, string>();
  const indexes = new Map<string, Map<string, IndexEntry>>();
  const entriesIn = (index: string) => [...(indexes.get(index)?.values() ?? [])];

  return createStore({
    text: async (key) => texts.get(key),

    async commit({ expected, records, removed, added }) {
      if (expected.some(([key, text]) => texts.get(key) !== text)) return false;
      for (const [key, text] of records) {
        if (text === undefined) texts.delete(key);
        else texts.set(key, text);
      }
      for (const { index, member } of removed) {
        const entries = indexes.get(index);
        entries?.delete(member);
        if (entries?.size === 0) indexes.delete(index);
      }
      for (const { index, member, score } of added) {
        const entries = indexes.get(index) ?? new Map<string, IndexEntry>();
        indexes.set(index, entries.set(member, { index, member, score }));
      }
      return true;
    },

    async range(index, { limit, offset = 0, max = Infinity, descending }) {
      const entries = entriesIn(index).filter(({ score }) => score <= max);
      entries.sort(descending ? (a, b) => inOrder(b, a) : inOrder);
      return entries.slice(offset, offset + limit);
    },
    countAbove: async (index, score) => entriesIn(index).filter((it) => it.score > score).length,
    keys: () => [[...texts.keys()]],
    indexes: () => [[...indexes.keys()]],
    probe: async () => {},
    close: async () => {},
  });
}
