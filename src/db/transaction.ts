import type { Hooks } from "../runtime/hooks.ts";
import type { ParsedRecords } from "./cache/parsed.ts";
import { entriesOf } from "./indexes.ts";
import { type Commit, type IndexEntry, type Range, type Store, StoreError } from "./store.ts";
import { keyOf, type Table, writeRecord } from "./table.ts";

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
  readonly key: string;
  /** One that is `unread` was written without being read, and so is taken to be new. */
  readonly source: "read" | "recalled" | "unread";
  readonly stamp: string | undefined;
  readonly found: object | undefined;
  record: object | undefined;
}

/** A record that a transaction would write. Undefined is one that does not exist. */
export interface Change<T extends object = object> {
  readonly table: Table<object>;
  readonly id: string;
  readonly before: T | undefined;
  readonly after: T | undefined;
}

/** What every transaction on one store shares. */
export interface Shared {
  readonly store: Store;
  readonly hooks: Hooks;
  readonly parsed: ParsedRecords;
}

/**
 * One decision's view of the store. It reads its own writes, and holds them back until commit.
 *
 * Only its first read waits for the store. The rest are recalled if they can be, and checked by the
 * commit or by `confirm`.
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
  readonly #parsed: ParsedRecords;
  readonly #slots = new Map<string, Slot>();
  #recalling: boolean;

  /** A `retry` follows a `refresh`, and so recalls from the start. */
  constructor({ store, hooks, parsed }: Shared, now: number, retry = false) {
    this.#recalling = retry;
    this.hooks = hooks;
    this.#store = store;
    this.#parsed = parsed;
    this.now = now;
  }

  get<T extends object>(table: Table<T>, id: string): Promise<T | undefined> {
    return this.#atHand(table, id) ?? this.#read(table, id);
  }

  /** Takes a damaged record for a missing one, where it must not hold up the rest. It is left as it is. */
  getIfSound<T extends object>(table: Table<T>, id: string | null): Promise<T | undefined> {
    if (id === null) return Promise.resolve(undefined);
    return this.#atHand(table, id) ?? this.#read(table, id).catch((error) => this.#passOver(error));
  }

  #passOver(error: unknown): undefined {
    if (!(error instanceof StoreError) || error.fault !== "damaged") throw error;
    this.damaged.push(error);
  }

  /** Undefined if the store must be asked. */
  #atHand<T extends object>(table: Table<T>, id: string): Promise<T | undefined> | undefined {
    const key = keyOf(table, id);
    const slot = this.#slots.get(key) ?? this.#recall(table, id, key);
    this.#recalling = true;
    // The key begins with the table's name, so the slot holds one of that table's records.
    return slot && Promise.resolve(slot.record as T | undefined);
  }

  #recall(table: Table<object>, id: string, key: string): Slot | undefined {
    try {
      const stamp = this.#recalling ? this.#store.recall(key) : null;
      return stamp === null ? undefined : this.#keep(table, id, key, stamp, "recalled");
    } catch {
      // Only the store can say that a record is damaged: it may have been mended since.
      return undefined;
    }
  }

  #read<T extends object>(table: Table<T>, id: string): Promise<T | undefined> {
    const key = keyOf(table, id);
    return this.#store.stamp(key).then((stamp) => {
      const slot = this.#slots.get(key) ?? this.#keep(table, id, key, stamp, "read");
      return slot.record as T | undefined;
    });
  }

  #keep(
    table: Table<object>,
    id: string,
    key: string,
    stamp: string | undefined,
    source: Slot["source"],
  ): Slot {
    const found = stamp === undefined ? undefined : this.#parsed.get(table, id, key, stamp);
    const slot = { table, id, key, source, stamp, found, record: found };
    this.#slots.set(key, slot);
    return slot;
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

  changes(): Change[] {
    const changes: Change[] = [];
    for (const { table, id, found, record } of this.#slots.values())
      if (record !== found) changes.push({ table, id, before: found, after: record });
    return changes;
  }

  /** `undefined` deletes. A record that may exist must be read first. */
  put<T extends object>(table: Table<T>, id: string, record: T | undefined): void {
    const key = keyOf(table, id);
    const slot = this.#slots.get(key) ?? this.#keep(table, id, key, undefined, "unread");
    slot.record = record;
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
    for (const slot of this.#slots.values()) {
      if (slot.source === "unread") this.#slots.delete(slot.key);
      else slot.record = slot.found;
    }
    this.notices.clear();
  }

  /** In place of a commit: whether all that was recalled is still so. */
  async confirm(): Promise<boolean> {
    const recalled = this.#slotsThatWere("recalled");
    return recalled.length === 0 || (await this.#firstChanged(recalled)) === undefined;
  }

  /** Whether all that was read is still so. If not, a fault may be only that of a stale view. */
  async isCurrent(): Promise<boolean> {
    return (await this.#firstChanged(this.#slotsThatWere("read", "recalled"))) === undefined;
  }

  /** After a commit has failed: reads it all again, and throws if no retry could do better. */
  async refresh(): Promise<void> {
    // In this order, so that a rival that has made the same record is seen in what it changed.
    const taken = await this.#firstChanged(this.#slotsThatWere("unread"));
    const current = await this.isCurrent();
    if (taken && current)
      throw new Error(`Record ${taken.key} exists, and was put without being read.`);
  }

  #slotsThatWere(...sources: Slot["source"][]): Slot[] {
    return [...this.#slots.values()].filter(({ source }) => sources.includes(source));
  }

  /** Reads them all, and finds one that the store now holds otherwise. */
  async #firstChanged(slots: readonly Slot[]): Promise<Slot | undefined> {
    const stamps = await Promise.all(slots.map(({ key }) => this.#store.stamp(key)));
    return slots.find(({ stamp }, at) => stamp !== stamps[at]);
  }

  /** Null if nothing was written. */
  toCommit(): Commit | null {
    const slots = [...this.#slots.values()];
    const changed = slots.filter(({ record, found }) => record !== found);
    if (changed.length + this.#strays.removed.length === 0) return null;

    const records = new Map<string, unknown>();
    const removed = this.#strays.removed.slice();
    const added = this.#strays.added.slice();
    for (const { table, id, key, found, record } of changed) {
      records.set(key, record && writeRecord(table, record));
      const before = entriesOf(table, id, found);
      const after = entriesOf(table, id, record);
      // An entry whose score has changed is only added: moving one costs less than replacing it.
      for (const old of before) if (!after.some((kept) => sameMember(old, kept))) removed.push(old);
      for (const next of after) if (!before.some((old) => sameEntry(old, next))) added.push(next);
    }
    return { expected: slots.map(({ key, stamp }) => [key, stamp]), records, removed, added };
  }
}

function sameMember(a: IndexEntry, b: IndexEntry): boolean {
  return a.index === b.index && a.member === b.member;
}

function sameEntry(a: IndexEntry, b: IndexEntry): boolean {
  return sameMember(a, b) && a.score === b.score;
}
