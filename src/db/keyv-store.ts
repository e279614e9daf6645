import { isUtf8 } from "node:buffer";
import { defaultDeserialize, defaultSerialize } from "@keyv/serialize";
import { Keyv } from "keyv";
import { ABSENT, type TextCache, textCache } from "./cache/texts.ts";
import { type Commit, type IndexEntry, type Store, type Stored, StoreError } from "./store.ts";

type Texts = readonly (readonly [key: string, text: string | undefined])[];

/** A commit whose values are keyv's text, which is also their stamp. */
export interface EncodedCommit extends Pick<Commit, "removed" | "added"> {
  readonly expected: Texts;
  readonly records: Texts;
}

/** What differs between memory, SQLite and Redis. */
export interface Backend
  extends Pick<Store, "range" | "countAbove" | "keys" | "indexes" | "probe" | "close"> {
  text(key: string): Promise<string | undefined>;
  commit(commit: EncodedCommit): Promise<boolean>;
  /** The texts that it has lately read or written, if it keeps them itself. */
  readonly recent?: Pick<TextCache, "get">;
}

/** Of keyv's default namespace, which is the whole store. Any other is the table of that name. */
export const KEYV_PREFIX = "keyv:";

// keyv's text is plain JSON unless a string starts with a colon. Its serializer takes 32 µs to
// read and write a match, where JSON takes 11, and that would add 5% to the cost of a throw.
const NOT_PLAIN = /[:,[]":/;

export function encode(value: unknown): string {
  const text = JSON.stringify({ value });
  return NOT_PLAIN.test(text) ? defaultSerialize({ value }) : text;
}

export function decode(text: string): Stored {
  try {
    const { value } = NOT_PLAIN.test(text) ? defaultDeserialize(text) : JSON.parse(text);
    if (value !== undefined) return { value, stamp: text };
  } catch {
    // The parser's own message quotes the record, which may hold a secret.
  }
  throw new StoreError("damaged", "A stored record is not a keyv entry.");
}

/** Throws for a score that no backend could hold. */
export function checkScores(entries: readonly IndexEntry[]): void {
  for (const { index, score } of entries) {
    if (!Number.isSafeInteger(score) || score < 0) {
      throw new RangeError(`A score in ${index} must be a safe integer from 0 up, not ${score}.`);
    }
  }
}

const utf8 = new TextDecoder();

/** What is not text must read as a damaged record, not as a missing or a mended one. */
export function textOf(bytes: Uint8Array | null): string {
  return bytes !== null && isUtf8(bytes) ? utf8.decode(bytes) : "";
}

const closed = () => new StoreError("unavailable", "The store is closed.");

export function createStore(backend: Backend): Store {
  const recent = backend.recent ? null : textCache();
  let closing: Promise<void> | undefined;

  function open(): Backend {
    if (closing !== undefined) throw closed();
    return backend;
  }
  const ours = (key: string) => (key.startsWith(KEYV_PREFIX) ? key.slice(KEYV_PREFIX.length) : key);
  const write = (records: Texts) => apply({ expected: [], records, removed: [], added: [] });

  function fetch(key: string): Promise<string | undefined> {
    if (closing !== undefined) return Promise.reject(closed());
    if (!recent) return backend.text(key);
    const known = recent.peek(key);
    return backend.text(key).then((text) => {
      // A commit that was sent after this read can be heard of before it.
      if (recent.peek(key) === known) recent.set(key, text ?? ABSENT);
      return text;
    });
  }

  async function apply(commit: EncodedCommit): Promise<boolean> {
    checkScores(commit.added);
    const landed = await open().commit(commit);
    if (landed && recent) for (const [key, text] of commit.records) recent.set(key, text ?? ABSENT);
    return landed;
  }

  const store: Store = {
    opts: {},
    // Failures are thrown, so there is no event to listen for.
    on: () => store,
    // Its type promises parsed values, but keyv takes text from an adapter, and parses it itself.
    get: (key) => fetch(ours(key)) as never,
    set: (key, text) => write([[ours(key), text]]),
    delete: async (key) => (await store.get(key)) !== undefined && write([[ours(key), undefined]]),
    async clear() {
      const prefix = this.namespace ? ours(`${this.namespace}:`) : "";
      for await (const keys of store.keys()) {
        await write(keys.filter((key) => key.startsWith(prefix)).map((key) => [key, undefined]));
      }
    },

    read: (key) => keyv.get(KEYV_PREFIX + key),
    recall(key) {
      const text = (backend.recent ?? recent)?.get(key);
      if (text === undefined) return null;
      return text === ABSENT ? undefined : text;
    },
    stamp: fetch,
    commit({ expected, records, removed, added }) {
      const texts: [string, string | undefined][] = [];
      records.forEach((value, key) => {
        texts.push([key, value === undefined ? undefined : encode(value)]);
      });
      return apply({ expected: [...expected], records: texts, removed, added });
    },
    range: async (index, range) => open().range(index, range),
    countAbove: async (index, score) => open().countAbove(index, score),
    keys: () => open().keys(),
    indexes: () => open().indexes(),
    probe: async () => open().probe(),
    close: () => (closing ??= backend.close()),
  };
  const keyv = new Keyv<Stored>(store, {
    // Otherwise an outage would look like a new player.
    throwOnErrors: true,
    // Its type promises any value that a caller asks for; this instance holds only `Stored`.
    deserialize: (text) => ({ value: decode(text) }) as never,
  });
  return store;
}
