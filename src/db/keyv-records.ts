import { isUtf8 } from "node:buffer";
import { Keyv } from "keyv";
import { type Commit, type Stored, StoreError } from "./store.ts";

/** A commit in a backend's own terms: keyv's keys, and values as keyv's text. */
export interface EncodedCommit extends Pick<Commit, "removed" | "added"> {
  readonly expected: readonly (readonly [key: string, text: string | undefined])[];
  readonly records: readonly (readonly [key: string, text: string | undefined])[];
}

/** keyv's default namespace, so that a stock `new Keyv(adapter)` finds the records. */
export const KEYV_PREFIX = "keyv:";

// keyv doubles a string's leading colon. Doing so takes a callback for every value, which is
// slow, so it is done only where the JSON shows that some string might start with one.
const LEADING_COLON = /[:,[]":/;

function encode(value: unknown): string {
  const text = JSON.stringify({ value });
  if (!LEADING_COLON.test(text)) return text;
  return JSON.stringify({ value }, (_, item: unknown) =>
    typeof item === "string" && item.startsWith(":") ? `:${item}` : item,
  );
}

function parse(text: string): unknown {
  if (!LEADING_COLON.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_, item: unknown) =>
    typeof item === "string" && item.startsWith(":") ? item.slice(1) : item,
  );
}

function decode(text: string): Stored {
  let entry: unknown;
  try {
    entry = parse(text);
  } catch {
    // The parser's own message quotes the record, which may hold a secret.
    throw new StoreError("damaged", "A stored record is not valid JSON.");
  }
  if (typeof entry !== "object" || entry === null || !("value" in entry)) {
    throw new StoreError("damaged", "A stored record is not a keyv entry.");
  }
  return { value: entry.value, stamp: text };
}

/** Values are JSON data. Throws for a commit that no backend could hold, before any is asked. */
export function encodeCommit(
  { expected, records, removed, added }: Commit,
  prefix = KEYV_PREFIX,
): EncodedCommit {
  for (const { index, score } of added) {
    if (!Number.isSafeInteger(score) || score < 0) {
      throw new RangeError(`A score in ${index} must be a safe integer from 0 up, not ${score}.`);
    }
  }
  return {
    expected: [...expected].map(([key, stamp]) => [prefix + key, stamp]),
    records: [...records].map(([key, value]) => [
      prefix + key,
      value === undefined ? undefined : encode(value),
    ]),
    removed,
    added,
  };
}

const utf8 = new TextDecoder();

/** What is not text must read as a damaged record, not as a missing or a mended one. */
export function textOf(bytes: Uint8Array | null): string {
  return bytes !== null && isUtf8(bytes) ? utf8.decode(bytes) : "";
}

/** Reads records through keyv, from a backend that gives the text under a key. */
export function recordReader(
  get: (key: string) => string | undefined | Promise<string | undefined>,
  prefix = KEYV_PREFIX,
): (key: string) => Promise<Stored | undefined> {
  const refuse = () => {
    throw new Error("Records are written only by a commit.");
  };
  const keyv = new Keyv<Stored>({
    store: { get, set: refuse, delete: refuse, clear: refuse },
    // Otherwise an outage would look like a new player.
    throwOnErrors: true,
    useKeyPrefix: false,
    // Its type promises any value that a caller asks for; this instance holds only `Stored`.
    deserialize: (text) => ({ value: decode(text) }) as never,
  });
  return (key) => keyv.get(prefix + key);
}
