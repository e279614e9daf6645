import { SetupError } from "../club/setup-error.ts";
import type { Store } from "../club/store.ts";
import { createMemoryStore } from "./memory-store.ts";
import { openSqliteFile } from "./sqlite-file.ts";
import { createSqliteStore } from "./sqlite-store.ts";

export type StoreLocation =
  | { readonly kind: "memory" }
  /** A relative path starts from the working folder. */
  | { readonly kind: "sqlite"; readonly path: string };

/** Reads STORE_URL. A refusal never quotes it, since it may hold a password. */
export function parseStoreUrl(text: string): StoreLocation {
  // Not `new URL`, which would take `data` for a host and `C:` for a host and port.
  const [, scheme = "", rest = ""] = /^([a-z]+):\/\/(.*)$/i.exec(text.trim()) ?? [];
  switch (scheme.toLowerCase()) {
    case "memory":
      if (rest !== "") throw refusal("takes nothing after memory://");
      return { kind: "memory" };
    case "sqlite":
      return { kind: "sqlite", path: sqlitePath(rest) };
    default:
      throw refusal("must start with sqlite:// or memory://");
  }
}

function sqlitePath(rest: string): string {
  if (/^$|[/\\]$|^\/?:memory:$/.test(rest)) throw refusal("must end with the name of a file");
  if (/^[^/\\]*:[^/\\]*@/.test(rest)) throw refusal("takes no user or password for SQLite");
  if (/[?\p{Cc}]/u.test(rest)) throw refusal("takes a plain path, with no ? or control character");
  return rest.replace(/^\/(?=[a-z]:[/\\])/i, "");
}

function refusal(problem: string): SetupError {
  return new SetupError(
    `STORE_URL ${problem}. Use sqlite://data/rochambeau.sqlite, sqlite:///absolute/path.sqlite ` +
      "or sqlite://C:\\folder\\file.sqlite for a file, or memory:// to keep nothing.",
  );
}

/** Opens a store, creating it if need be. What the operator must fix is a `SetupError`. */
export async function openStore(location: StoreLocation): Promise<Store> {
  switch (location.kind) {
    case "memory":
      return createMemoryStore();
    case "sqlite":
      return createSqliteStore(await openSqliteFile(location.path));
  }
}
