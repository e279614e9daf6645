/** libsql aborts the process on a boolean or a lone Buffer, so only these are ever bound. */
type Parameter = string | number;

/** What node:sqlite and libsql have in common. Neither waits for a lock unless told to. */
export interface Sqlite {
  exec(sql: string): void;
  prepare<Row = never>(sql: string): Statement<Row>;
  close(): void;
}

export interface Statement<Row> {
  get(...parameters: Parameter[]): Row | undefined;
  run(...parameters: Parameter[]): unknown;
}

type Driver = new (path: string) => Sqlite;

/**
 * Node 20 has no node:sqlite, and libsql has no binary for Windows on ARM or the BSDs, so both are
 * needed. Speed does not decide it: on Node 22 a throw takes 45 to 55 µs of CPU with either.
 */
export async function connect(path: string): Promise<Sqlite> {
  const Driver = builtInDriver() ?? ((await import("libsql")).default as Driver);
  return new Driver(path);
}

function builtInDriver(): Driver | undefined {
  // Loading it prints an ExperimentalWarning that an operator can do nothing about. The load is
  // synchronous, so no other warning can be lost.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    const sqlite = process.getBuiltinModule("node:sqlite") as { DatabaseSync: Driver } | undefined;
    return sqlite?.DatabaseSync;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Runs `work` holding the write lock, and keeps all of its changes or none. */
export function inTransaction<Result>(database: Sqlite, work: () => Result): Result {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    rollBack(database);
    throw error;
  }
}

/** Ends the transaction, if there is one. */
export function rollBack(database: Sqlite): void {
  try {
    database.exec("ROLLBACK");
  } catch {
    // After some failures, a full disk among them, SQLite has already rolled back.
  }
}
