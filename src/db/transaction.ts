import type { Hooks } from "../runtime/hooks.ts";
import { entriesOf } from "./indexes.ts";
import {
  type Commit,
  type IndexEntry,
  type Range,
  type Store,
  type Stored,
  StoreError,
} from "./store.ts";
import { keyOf, readRecord, type Table, writeRecord } from "./table.ts";

/** Something that a decision owes the outside world. */
export interface Notice {
  readonly kind: string;
  readonly data: object;
  /** Those in one lane are carried out in turn. */
  readonly lane: string;
}

/** One record, as this transaction found it and as it would leave it. */
interface Slot {
  readonly table: Table<object>;
  readonly id: string;
  readonly stamp: string | undefined;
  readonly found: object | undefined;
  /** Written without being read, and so taken to be new. */
  readonly unread?: true;
  record: object | undefined;
}

/**
 * One decision's view of the store. It reads its own writes, and holds them back until commit.
 *
 * Only its first reads wait for the store: they are of what was clicked, which another process may
 * well have changed. The rest are recalled if they can be, and checked by the commit or by `confirm`.
 */
export class Transaction {
  readonly now: number;
  readonly hooks: Hooks;
  /** By a key of the caller's choice, so that a later one can replace or withdraw an earlier one. */
  readonly notices = new Map<string, Notice>();
  /** The records that `getIfSound` has passed over. */
  readonly damaged: StoreError[] = [];
  readonly #strays = { removed: [] as IndexEntry[], added: [] as IndexEntry[] };
  readonly #store: Store;
  readonly #slots = new Map<string, Slot>();
  /** The stamps of the records that were recalled, not read. */
  readonly #recalled = new Map<string, string | undefined>();
  #recalling: boolean;

  /** A `retry` follows a `refresh`, and so recalls from the start. */
  constructor(store: Store, now: number, hooks: Hooks, retry = false) {
    this.#recalling = retry;
    this.hooks = hooks;
    this.#store = store;
    this.now = now;
  }

  async get<T extends object>(table: Table<T>, id: string): Promise<T | undefined> {
    const key = keyOf(table, id);
    const slot =
      this.#slots.get(key) ??
      this.#recall(table, id, key) ??
      this.#keep(table, id, key, await this.#store.read(key));
    this.#recalling = true;
    // The key begins with the table's name, so the slot holds one of that table's records.
    return slot.record as T | undefined;
  }

  #recall(table: Table<object>, id: string, key: string): Slot | undefined {
    try {
      const stored = this.#recalling ? this.#store.recall(key) : null;
      if (stored === null) return undefined;
      const slot = this.#keep(table, id, key, stored);
      this.#recalled.set(key, slot.stamp);
      return slot;
    } catch {
      // Only the store can say that a record is damaged: it may have been mended since.
      return undefined;
    }
  }

  #keep(table: Table<object>, id: string, key: string, stored: Stored | undefined): Slot {
    const found = stored && readRecord(table, id, stored.value);
    const slot = this.#slots.get(key) ?? { table, id, stamp: stored?.stamp, found, record: found };
    this.#slots.set(key, slot);
    return slot;
  }

  /** Takes a damaged record for a missing one, where it must not hold up the rest. It is left as it is. */
  async getIfSound<T extends object>(table: Table<T>, id: string | null): Promise<T | undefined> {
    try {
      return id === null ? undefined : await this.get(table, id);
    } catch (error) {
      if (!(error instanceof StoreError) || error.fault !== "damaged") throw error;
      this.damaged.push(error);
      return undefined;
    }
  }

  /** After `getIfSound`, this tells a missing record, which may be put, from a damaged one. */
  hasRead<T extends object>(table: Table<T>, id: string): boolean {
    return this.#slots.has(keyOf(table, id));
  }

  /** The records of a table that it has read, as they are stored. */
  found<T extends object>(table: Table<T>): T[] {
    const records: T[] = [];
    for (const slot of this.#slots.values())
      if (slot.table === table && slot.found) records.push(slot.found as T);
    return records;
  }

  /** `undefined` deletes. A record that may exist must be read first. */
  put<T extends object>(table: Table<T>, id: string, record: T | undefined): void {
    const key = keyOf(table, id);
    const slot = this.#slots.get(key);
    if (slot) slot.record = record;
    else
      this.#slots.set(key, { table, id, stamp: undefined, found: undefined, unread: true, record });
  }

  /** Indexes show what is committed, and a change to one does not make the decision retry. */
  range(index: string, range: Range): Promise<IndexEntry[]> {
    return this.#store.range(index, range);
  }

  /** What this transaction would add to an index, which `range` does not show. */
  added(index: string): IndexEntry[] {
    return this.toCommit()?.added.filter((entry) => entry.index === index) ?? [];
  }

  countAbove(index: string, score: number): Promise<number> {
    return this.#store.countAbove(index, score);
  }

  /** Drops or replaces an index entry that no readable record accounts for. */
  reindex(stray: IndexEntry, replacement?: IndexEntry): void {
    this.#strays.removed.push(stray);
    if (replacement) this.#strays.added.push(replacement);
  }

  /** Forgets every write so far. */
  rollBack(): void {
    for (const [key, slot] of this.#slots) {
      if (slot.unread) this.#slots.delete(key);
      else slot.record = slot.found;
    }
    this.notices.clear();
  }

  /** In place of a commit: whether all that was recalled is still so. */
  async confirm(): Promise<boolean> {
    if (this.#recalled.size === 0) return true;
    const same = [...this.#recalled].map(
      async ([key, stamp]) => (await this.#store.stamp(key)) === stamp,
    );
    return !(await Promise.all(same)).includes(false);
  }

  /** Whether all that was read is still so. If not, a fault may be only that of a stale view. */
  async isCurrent(): Promise<boolean> {
    return (await this.#changed(false)).length === 0;
  }

  /** After a commit has failed: reads it all again, and throws if no retry could do better. */
  async refresh(): Promise<void> {
    // In this order, so that a rival that has made the same record is seen in what it changed.
    const [taken] = await this.#changed(true);
    const current = await this.isCurrent();
    if (taken && current)
      throw new Error(`Record ${taken} exists, and was put without being read.`);
  }

  /** The keys that the store now holds otherwise, among the slots that were `unread`, or the rest. */
  async #changed(unread: boolean): Promise<string[]> {
    const checks = [...this.#slots]
      .filter(([, slot]) => Boolean(slot.unread) === unread)
      .map(async ([key, { stamp }]) => ((await this.#store.stamp(key)) === stamp ? [] : [key]));
    return (await Promise.all(checks)).flat();
  }

  /** Null if nothing was written. */
  toCommit(): Commit | null {
    const expected: [string, string | undefined][] = [];
    const records = new Map<string, unknown>();
    const [removed, added] = [[...this.#strays.removed], [...this.#strays.added]];
    for (const [key, { table, id, stamp, found, record }] of this.#slots) {
      expected.push([key, stamp]);
      if (record === found) continue;
      records.set(key, record && writeRecord(table, record));
      const before = entriesOf(table, id, found);
      const after = entriesOf(table, id, record);
      // An entry whose score has changed is only added: moving one costs less than replacing it.
      removed.push(...before.filter((old) => !after.some((kept) => sameMember(old, kept))));
      added.push(...after.filter((next) => !before.some((old) => sameEntry(old, next))));
    }
    return records.size + removed.length === 0 ? null : { expected, records, removed, added };
  }
}

function sameMember(a: IndexEntry, b: IndexEntry): boolean {
  return a.index === b.index && a.member === b.member;
}

function sameEntry(a: IndexEntry, b: IndexEntry): boolean {
  return sameMember(a, b) && a.score === b.score;
}
