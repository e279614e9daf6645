import type { IndexEntry } from "../store.ts";

/** A record's stored bytes, unparsed, so that even a damaged one is copied as it is. */
export interface RawRecord {
  readonly key: string;
  readonly bytes: Buffer;
}

/** A store's contents, in no backend's terms. */
export type Item = RawRecord | IndexEntry;

export interface Counts {
  records: number;
  entries: number;
}
