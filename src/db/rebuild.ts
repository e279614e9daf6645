import { ParsedRecords } from "./cache/parsed.ts";
import { deadlineEntry, PRESENCE } from "./deadline.ts";
import { entriesOf, serversOf } from "./indexes.ts";
import { checkScores } from "./keyv-store.ts";
import { type Commit, type IndexEntry, type Store, StoreError } from "./store.ts";
import { readRecord, type Table, tableForKey, versionIn, versionOf } from "./table.ts";
import { Transaction } from "./transaction.ts";

// An entry does not say which record it came from, so all are cleared and derived again. Both steps
// can be repeated, and resolve to false if they lost a race and must be.

/** The keys still to be indexed. Unlike a place in a scan, it outlasts a restart of Redis or a restore. */
const WAITING = "rebuild";

const BATCH = 200;
const BATCHES_PER_LINE = 100;

type Write = (changes: Partial<Commit>) => Promise<boolean>;
type Say = (line: string) => void;

/** Empties every index, and then lists every record as waiting. */
export async function clearIndexes(store: Store, write: Write, say: Say): Promise<boolean> {
  let batches = 0;
  const step = (changes: Partial<Commit>) => {
    if (++batches % BATCHES_PER_LINE === 0)
      say(`Preparing to rebuild the indexes: batch ${batches}.`);
    return write(changes);
  };
  for await (const page of store.indexes()) {
    for (let names = page.filter((name) => name !== WAITING); names.length > 0; ) {
      const limit = Math.ceil((5 * BATCH) / names.length);
      const slices = await Promise.all(names.map((name) => store.range(name, { limit })));
      if (!(await step({ removed: slices.flat() }))) return false;
      names = names.filter((_, place) => slices[place]?.length === limit);
    }
  }
  for await (const keys of store.keys()) {
    const added = keys.map((member) => ({ index: WAITING, member, score: 0 }));
    if (!(await step({ added }))) return false;
  }
  return true;
}

/** Gives the record as it is to be indexed. A damaged record that it needs leaves it unmigrated. */
async function migrated(tx: Transaction, table: Table<object>, id: string, stored: unknown) {
  const record = readRecord(table, id, stored);
  if (!table.migrate || versionIn(stored) === versionOf(table)) return record;
  await tx.get(table, id);
  try {
    await table.migrate(tx, record, id, stored);
  } catch (error) {
    if (!(error instanceof StoreError) || error.fault !== "damaged") throw error;
  }
  return tx.get(table, id);
}

/** Migrates and indexes the waiting records. One that cannot be read is named, and left as it is. */
export async function fillIndexes(
  store: Store,
  tables: readonly Table<object>[],
  write: Write,
  say: Say,
): Promise<boolean> {
  for (let batches = 0; ; batches++) {
    const removed = await store.range(WAITING, { limit: BATCH });
    // A new store holds one record, its versions, and is worth no line.
    if (batches % BATCHES_PER_LINE === 0 && removed.length > 1) {
      say(`Rebuilding the indexes: ${await store.countAbove(WAITING, -1)} records to go.`);
    }
    if (removed.length === 0) return true;

    const expected = new Map<string, string | undefined>();
    // Nothing is recalled, so that a batch which has lost a race is read afresh.
    const forgetful = { ...store, recall: () => null };
    const tx = new Transaction(
      { store: forgetful, hooks: () => [], parsed: new ParsedRecords() },
      0,
    );
    const derive = async ({ member: key }: IndexEntry) => {
      const table = tableForKey(tables, key);
      if (!table) return [];
      try {
        const id = key.slice(table.name.length + 1);
        const stored = await store.read(key);
        expected.set(key, stored?.stamp);
        const record = stored && (await migrated(tx, table, id, stored.value));
        const entries = [
          ...entriesOf(table, id, record),
          ...serversOf(table, id, record).map((each) => deadlineEntry(PRESENCE, each, { at: 0 })),
        ];
        checkScores(entries);
        return entries;
      } catch (error) {
        if (error instanceof StoreError && error.isOutage) throw error;
        say(`Record ${key} cannot be read, and is left out of the indexes.`);
        return [];
      }
    };
    const added = (await Promise.all(removed.map(derive))).flat();
    const { expected: read = [], records = new Map() } = tx.toCommit() ?? {};
    if (!(await write({ expected: [...expected, ...read], records, removed, added }))) return false;
  }
}
