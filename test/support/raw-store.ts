// The bot's own driver: two copies of SQLite in one process release each other's locks.
export const Database =
  process.getBuiltinModule("node:sqlite")?.DatabaseSync ?? (await import("libsql")).default;

/** A second look at a bot's SQLite file, as an operator with the `sqlite3` shell would have. */
export function rawStore(path) {
  const query = (sql, ...values) => {
    const db = new Database(path);
    try {
      const statement = db.prepare(sql);
      return sql.startsWith("SELECT") ? statement.all(...values) : statement.run(...values);
    } finally {
      db.close();
    }
  };
  const text = (key) => query("SELECT value FROM keyv WHERE key = ?", `keyv:${key}`)[0]?.value;
  return {
    query,
    text,
    get: (key) => JSON.parse(text(key) ?? "{}").value,
    write: (key, value) => query("INSERT OR REPLACE INTO keyv VALUES (?, ?)", `keyv:${key}`, value),
    all: (table) =>
      query("SELECT value FROM keyv WHERE key LIKE ?", `keyv:${table}:%`).map(
        ({ value }) => JSON.parse(value).value,
      ),
    dump: () =>
      JSON.stringify([
        query("SELECT key, value FROM keyv ORDER BY key"),
        query("SELECT * FROM index_entries"),
      ]),
    /** Without when each server was last heard from, which even a refusal notes. */
    gameDump: () =>
      JSON.stringify([
        query("SELECT key, value FROM keyv WHERE key NOT LIKE 'keyv:presence:%' ORDER BY key"),
        query("SELECT * FROM index_entries WHERE member NOT LIKE 'presence %'"),
      ]),
  };
}
