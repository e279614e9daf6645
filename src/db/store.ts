import type { KeyvStoreAdapter } from "keyv";

/** A record as it was read. */
export interface Stored {
  readonly value: unknown;
  /** Its text, so equal stamps mean that the record has not changed. */
  readonly stamp: string;
}

/** A member's place in a sorted index. Scores are safe integers, zero or more. */
export interface IndexEntry {
  readonly index: string;
  readonly member: string;
  readonly score: number;
}

/** Everything that one decision writes. It lands whole or not at all. */
export interface Commit {
  /** The stamp of each record that the decision read; `undefined` where there was none. */
  readonly expected: Iterable<readonly [key: string, stamp: string | undefined]>;
  /** New values; `undefined` deletes the record. */
  readonly records: ReadonlyMap<string, unknown>;
  /** Taken out before `added` goes in. */
  readonly removed: readonly Omit<IndexEntry, "score">[];
  /** Adding a member that is already there moves it. */
  readonly added: readonly IndexEntry[];
}

/** A slice of an index, ordered by score and then by member. */
export interface Range {
  readonly limit: number;
  readonly offset?: number;
  /** The highest score to include. */
  readonly max?: number;
  readonly descending?: boolean;
}

type Pages = Iterable<string[]> | AsyncIterable<string[]>;

/** A keyv adapter, plus the commits and sorted indexes that keyv lacks. Failures are `StoreError`s. */
export interface Store extends KeyvStoreAdapter {
  read(key: string): Promise<Stored | undefined>;
  /** The stamp that this process last read or wrote there, which may be out of date. Null if it has forgotten. */
  recall(key: string): string | undefined | null;
  /** Reads a record without parsing it, and so brings `recall` up to date. */
  stamp(key: string): Promise<string | undefined>;
  /** Resolves once durable. False means that a record had changed, and nothing was written. */
  commit(commit: Commit): Promise<boolean>;
  range(index: string, range: Range): Promise<IndexEntry[]>;
  /** How many members have a higher score; -1 counts them all. */
  countAbove(index: string, score: number): Promise<number>;
  /** Of every record that is there throughout. They come in any order, and may repeat. */
  keys(): Pages;
  /** The names of the indexes, likewise. */
  indexes(): Pages;
  /** Rejects if a commit would be refused. It changes no record. */
  probe(): Promise<void>;
  /** Finishes the commits that are waiting first. */
  close(): Promise<void>;
}

export type StoreFault =
  /** Down, frozen or locked. Nothing was written. */
  | "unavailable"
  /** Out of space. Nothing was written. */
  | "full"
  /** A commit was sent and never answered, so it may have landed. */
  | "uncertain"
  /** A record does not parse. */
  | "damaged"
  /** A record was written by a later release. */
  | "newer";

export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly fault: StoreFault;

  constructor(fault: StoreFault, message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }

  /** True if the whole store is at fault, and not one record. */
  get isOutage(): boolean {
    return this.fault !== "damaged" && this.fault !== "newer";
  }
}
