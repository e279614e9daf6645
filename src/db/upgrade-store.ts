import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { clearIndexes, fillIndexes } from "./rebuild.ts";
import { secrets } from "./secret.ts";
import { type Commit, type Store, StoreError } from "./store.ts";
import {
  keyOf,
  readRecord,
  type Table,
  tableForKey,
  versionIn,
  versionOf,
  writeRecord,
} from "./table.ts";

const versionsSchema = z.object({
  tables: z.record(z.string(), z.object({ records: z.int(), indexes: z.int() })),
  /** The step that a rebuild of the indexes has reached. */
  rebuild: z.enum(["clear", "fill"]).nullable(),
});

type Versions = z.infer<typeof versionsSchema>;

/** One record, which says what the last release to use the store knew. Release 1.0 wrote none. */
const versions: Table<Versions> = { name: "versions", schema: versionsSchema };

export const VERSIONS_KEY = keyOf(versions, "store");

type Tables = readonly Table<object>[];

function versionsOf(tables: Tables): Versions["tables"] {
  return Object.fromEntries(
    tables.map((each) => [
      each.name,
      { records: versionOf(each), indexes: each.indexVersion ?? 1 },
    ]),
  );
}

/** A rebuild visits every record, and so is also when they are migrated. */
function needsRebuild(table: Table<object>, found = { records: 1, indexes: 1 }): boolean {
  const migrating = table.migrate !== undefined && found.records < versionOf(table);
  return migrating || found.indexes !== (table.indexVersion ?? 1);
}

/** Throws if this record shows that a later release has used its store. */
export function refuseNewer(tables: Tables, key: string, value: unknown): void {
  const refuse = (what: string) => {
    throw new StoreError("newer", `A newer Rochambeau wrote ${what}. Upgrade Rochambeau.`);
  };
  const table = tableForKey([versions, ...tables], key);
  if (table && versionIn(value) > versionOf(table)) refuse(`the record ${key}`);
  if (key !== VERSIONS_KEY) return;
  const ours = versionsOf(tables);
  for (const [name, theirs] of Object.entries(readRecord(versions, "store", value).tables)) {
    const { records = 0, indexes = 0 } = ours[name] ?? {};
    if (theirs.records > records || theirs.indexes > indexes) refuse(`the table "${name}"`);
  }
}

/** Takes the value at `VERSIONS_KEY`, and throws if a later release wrote it. */
export function isUpToDate(tables: Tables, value: unknown): boolean {
  refuseNewer(tables, VERSIONS_KEY, value);
  return isDeepStrictEqual(readRecord(versions, "store", value).tables, versionsOf(tables));
}

/**
 * Brings a store up to `tables`, and gives it back guarded: once a later release has started on it,
 * commits are refused, since they would index records in the old way.
 */
export async function upgradeStore(
  store: Store,
  tables: Tables,
  say: (line: string) => void,
): Promise<Store> {
  let stamp = await catchUp(store, tables, say);
  return {
    ...store,
    async commit(commit) {
      if (await commitAt(store, stamp, commit)) return true;
      stamp = await catchUp(store, tables, say);
      return false;
    },
    async probe() {
      const [stored] = await Promise.all([store.read(VERSIONS_KEY), store.probe()]);
      if (stored) refuseNewer(tables, VERSIONS_KEY, stored.value);
    },
  };
}

function commitAt(
  store: Store,
  stamp: string | undefined,
  { expected = [], records = new Map(), removed = [], added = [] }: Partial<Commit>,
) {
  return store.commit({ expected: [...expected, [VERSIONS_KEY, stamp]], records, removed, added });
}

/**
 * Resolves to the stamp of the versions. Every commit on the way expects them unchanged, so any
 * number of processes can do this at once, and one that falls behind can undo nothing.
 */
async function catchUp(store: Store, tables: Tables, say: (line: string) => void): Promise<string> {
  const ours = versionsOf(tables);
  for (;;) {
    const stored = await store.read(VERSIONS_KEY);
    if (stored) refuseNewer(tables, VERSIONS_KEY, stored.value);
    const found = stored && readRecord(versions, "store", stored.value);
    const commit = (changes: Partial<Commit>) => commitAt(store, stored?.stamp, changes);
    const advance = (rebuild: Versions["rebuild"], records = new Map<string, unknown>()) =>
      commit({
        records: records.set(VERSIONS_KEY, writeRecord(versions, { tables: ours, rebuild })),
      });

    if (!stored || !isDeepStrictEqual(found?.tables, ours)) {
      const changed = tables.some((table) => needsRebuild(table, found?.tables[table.name]));
      await advance(changed || found?.rebuild ? "clear" : null, await secretRewritten(store));
    } else if (found?.rebuild === "clear") {
      if (await clearIndexes(store, commit, say)) await advance("fill");
    } else if (found?.rebuild === "fill") {
      if (await fillIndexes(store, tables, commit, say)) await advance(null);
    } else {
      return stored.stamp;
    }
  }
}

/** Release 1.0 reads only the secret at start, and so is kept out by that record's version. */
async function secretRewritten(store: Store): Promise<Map<string, unknown>> {
  const key = keyOf(secrets, "club");
  const stored = await store.read(key);
  return new Map(
    stored && [[key, writeRecord(secrets, readRecord(secrets, "club", stored.value))]],
  );
}
