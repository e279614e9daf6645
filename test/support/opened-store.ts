import { onTestFinished } from "vitest";
import { Database } from "./raw-store.ts";

/** As `rawStore`, for an oracle that looks thousands of times: it stays open, and parses a record once. */
export function openedStore(path) {
  const db = new Database(path);
  onTestFinished(() => db.close());
  const between = db.prepare("SELECT value FROM keyv WHERE key >= ? AND key <= ?");
  const parsed = new Map();
  const parse = ({ value }) =>
    parsed.get(value) ?? parsed.set(value, JSON.parse(value).value).get(value);
  const read = (from, to) => between.all(`keyv:${from}`, `keyv:${to}`).map(parse);
  return {
    get: (key) => read(key, key)[0],
    all: (table) => read(`${table}:`, `${table};`),
    query: (sql) => db.prepare(sql).all(),
    copyTo: (file) => db.prepare("VACUUM INTO ?").run(file),
  };
}
