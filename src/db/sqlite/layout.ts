/** Exists from the start of a restore until its end. */
export const RESTORING_TABLE = "restoring";

/** Each takes a file from one layout to the next, starting with an empty file. */
export const LAYOUT_STEPS = [
  // `keyv` is @keyv/sqlite's table.
  `CREATE TABLE IF NOT EXISTS keyv (key VARCHAR(255) PRIMARY KEY, value TEXT);
  CREATE TABLE index_entries (
    name TEXT, member TEXT, score INTEGER NOT NULL, PRIMARY KEY (name, member)
  ) WITHOUT ROWID;
  CREATE INDEX index_order ON index_entries (name, score, member);`,

  // Files that were made in layout 1 also kept counts of their scores.
  `DROP TRIGGER IF EXISTS entry_added;
  DROP TRIGGER IF EXISTS entry_removed;
  DROP TRIGGER IF EXISTS entry_moved;
  DROP TABLE IF EXISTS index_counts;
  DROP TABLE IF EXISTS index_levels;`,
];

/** Kept in the file's `user_version`. */
export const LAYOUT_VERSION = LAYOUT_STEPS.length;
