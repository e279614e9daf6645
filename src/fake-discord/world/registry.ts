import { LRUCache } from "lru-cache";

export interface Registry<T> {
  get(id: string): T | undefined;
  set(id: string, value: T): unknown;
  delete(id: string): unknown;
}

const REMEMBERED = 50_000;

/** Things by id: all of them while recording, otherwise only the most recently used. */
export function registry<T extends object>(
  record: boolean,
  forget?: (value: T) => void,
): Registry<T> {
  return record
    ? new Map<string, T>()
    : new LRUCache<string, T>({ max: REMEMBERED, dispose: forget });
}
