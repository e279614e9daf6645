import { SetupError } from "../runtime/setup-error.ts";
import { createMemoryStore } from "./memory/store.ts";
import { openSqliteFile } from "./sqlite/file.ts";
import { createSqliteStore } from "./sqlite/store.ts";
import type { Store } from "./store.ts";

export type StoreLocation =
  | { readonly kind: "memory" }
  /** A relative path starts from the working folder. */
  | { readonly kind: "sqlite"; readonly path: string }
  /** It may hold a password. */
  | { readonly kind: "redis"; readonly url: string };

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
    case "redis":
    case "rediss":
      return { kind: "redis", url: redisUrl(text.trim()) };
    default:
      throw refusal("must start with sqlite://, redis://, rediss:// or memory://");
  }
}

function sqlitePath(rest: string): string {
  if (/^$|[/\\]$|^\/?:memory:$/.test(rest)) throw refusal("must end with the name of a file");
  if (/^[^/\\]*:[^/\\]*@/.test(rest)) throw refusal("takes no user or password for SQLite");
  if (/[?\p{Cc}]/u.test(rest)) throw refusal("takes a plain path, with no ? or control character");
  return rest.replace(/^\/(?=[a-z]:[/\\])/i, "");
}

function redisUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.hostname && /^(\/\d{0,9})?$/.test(url.pathname + url.search + url.hash)) {
    try {
      decodeURIComponent(`${url.username}:${url.password}`);
      return url.href;
    } catch {
      // A stray % is refused with the rest.
    }
  }
  throw refusal(
    "is not a Redis address (in a password, write / as %2F, ? as %3F, # as %23 and % as %25)",
  );
}

function refusal(problem: string): SetupError {
  return new SetupError(
    `STORE_URL ${problem}. Use sqlite://data/rochambeau.sqlite, sqlite:///absolute/path.sqlite ` +
      "or sqlite://C:\\folder\\file.sqlite for a file, " +
      "redis://user:password@host:6379/0 for Redis, or memory:// to keep nothing.",
  );
}

/** Opens a store, creating it if need be. What the operator must fix is a `SetupError`. */
export async function openStore(location: StoreLocation): Promise<Store> {
  switch (location.kind) {
    case "memory":
      return createMemoryStore();
    case "sqlite":
      return createSqliteStore(await openSqliteFile(location.path));
    case "redis":
      // On demand, as its client is slow to load.
      return (await import("./redis/store.ts")).openRedisStore(location.url);
  }
}
