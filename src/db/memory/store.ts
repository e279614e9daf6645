import { encodeCommit, recordReader } from "../keyv-records.ts";
import { type Store, StoreError } from "../store.ts";
import { SortedIndex } from "./sorted-index.ts";

/** A store that lasts as long as the process. It holds text, so no value is shared with a caller. */
export function createMemoryStore(): Store {
  const texts = new Map<string, string>();
  const indexes = new Map<string, SortedIndex>();
  let closed = false;

  function requireOpen(): void {
    if (closed) throw new StoreError("unavailable", "The store is closed.");
  }

  return {
    read: recordReader((key) => {
      requireOpen();
      return texts.get(key);
    }),

    async commit(commit) {
      requireOpen();
      const { expected, records, removed, added } = encodeCommit(commit);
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

    async range(index, range) {
      requireOpen();
      const places = indexes.get(index)?.range(range) ?? [];
      return places.map(({ member, score }) => ({ index, member, score }));
    },

    async countAbove(index, score) {
      requireOpen();
      return indexes.get(index)?.countAbove(score) ?? 0;
    },

    async close() {
      closed = true;
    },
  };
}
