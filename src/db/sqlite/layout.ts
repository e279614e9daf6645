import { DEADLINES } from "../deadline.ts";
import { ownedBy } from "../indexes.ts";

/** Kept in the file's `user_version`. */
export const LAYOUT_VERSION = 1;

/** Exists from the start of a restore until its end. */
export const RESTORING_TABLE = "restoring";

/** A score is nine digits in base 64. Each level drops this many bits from its end. */
export const SHIFTS = [48, 42, 36, 30, 24, 18, 12, 6, 0];

/** How the names begin of the indexes that play keeps changing, and in which nobody has a rank. */
const UNCOUNTED = [DEADLINES, ownedBy("")];

export const isCounted = (index: string) => !UNCOUNTED.some((start) => index.startsWith(start));

const whenCounted = (row: "old" | "new") =>
  `WHEN ${UNCOUNTED.map((start) => `instr(${row}.name, '${start}') <> 1`).join(" AND ")}`;

/** Adds `change` to the count of each prefix of a row's score, at the levels chosen. */
const recount = (row: "old" | "new", change: 1 | -1, levels = "true") => `
  INSERT INTO index_counts
  SELECT ${row}.name, shift, ${row}.score >> shift, ${change} FROM index_levels WHERE ${levels}
  ON CONFLICT DO UPDATE SET members = members + excluded.members;`;

const CHANGED_LEVELS = "old.score >> shift <> new.score >> shift";

/**
 * `keyv` is @keyv/sqlite's table. SQLite counts rows by visiting them, so `index_counts` keeps
 * how many of an index's scores share each prefix: the middle rank of 100,000 takes 0.02 ms, not 2.
 */
export const LAYOUT = `
  CREATE TABLE IF NOT EXISTS keyv (key VARCHAR(255) PRIMARY KEY, value TEXT);

  CREATE TABLE index_entries (
    name TEXT, member TEXT, score INTEGER NOT NULL, PRIMARY KEY (name, member)
  ) WITHOUT ROWID;
  CREATE INDEX index_order ON index_entries (name, score, member);

  CREATE TABLE index_levels (shift INTEGER PRIMARY KEY);
  INSERT INTO index_levels VALUES ${SHIFTS.map((shift) => `(${shift})`).join()};

  CREATE TABLE index_counts (
    name TEXT, shift INTEGER, prefix INTEGER, members INTEGER NOT NULL,
    PRIMARY KEY (name, shift, prefix)
  ) WITHOUT ROWID;

  CREATE TRIGGER entry_added AFTER INSERT ON index_entries ${whenCounted("new")}
  BEGIN ${recount("new", 1)} END;
  CREATE TRIGGER entry_removed AFTER DELETE ON index_entries ${whenCounted("old")}
  BEGIN ${recount("old", -1)} END;
  CREATE TRIGGER entry_moved AFTER UPDATE OF score ON index_entries ${whenCounted("new")} BEGIN
    ${recount("old", -1, CHANGED_LEVELS)}
    ${recount("new", 1, CHANGED_LEVELS)}
  END;
  CREATE TRIGGER prefix_emptied AFTER UPDATE ON index_counts WHEN new.members = 0 BEGIN
    DELETE FROM index_counts WHERE name = new.name AND shift = new.shift AND prefix = new.prefix;
  END;

  PRAGMA user_version = ${LAYOUT_VERSION};`;
