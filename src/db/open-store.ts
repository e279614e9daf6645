import { SetupError } from "../runtime/setup-error.ts";
import { createMemoryStore } from "./memory/store.ts";
import { type BeforeChange, openSqliteFile } from "./sqlite/file.ts";
import { createSqliteStore } from "./sqlite/store.ts";
import type { Store } from "./store.ts";

interface SqliteLocation {
  readonly kind: "sqlite";
  /** A relative path starts from the working folder. */
  readonly path: string;
  /** Nobody chose it. */
  readonly isDefault?: true;
}

export type StoreLocation =
  | { readonly kind: "memory" }
  | SqliteLocation
  /** It may hold a password. */
  | { readonly kind: "redis"; readonly url: string };

export const DEFAULT_STORE: StoreLocation = {
  kind: "sqlite",
  path: "data/rochambeau.sqlite",
  isDefault: true,
};

const SQLITE_FORM =
  "Use sqlite://data/rochambeau.sqlite, sqlite:///absolute/path.sqlite or " +
  "sqlite://C:\\folder\\file.sqlite for a file.";
const REDIS_FORM = "Use redis://user:password@host:6379/0 for Redis.";

/** For someone who has brought a database of another kind. */
export function unsuitableStore(what: string): SetupError {
  return refusal(
    `cannot be ${what}`,
    "Only SQLite and Redis work: a result changes several records at once and the standings need " +
      `sorted indexes, which Keyv's adapters do not offer. ${SQLITE_FORM} ${REDIS_FORM}`,
  );
}

const OTHER_DATABASES = { Postgres: /^postgres/i, MySQL: /^(mysql|mariadb)/i, MongoDB: /^mongo/i };

/** Reads STORE_URL. A refusal never quotes it, since it may hold a password. */
export function parseStoreUrl(text: string): StoreLocation {
  // Not `new URL`, which would take `data` for a host and `C:` for a host and port.
  const [, scheme = "", rest = ""] = /^([a-z][a-z\d+]*):\/\/(.*)$/i.exec(text.trim()) ?? [];
  for (const [name, schemes] of Object.entries(OTHER_DATABASES))
    if (schemes.test(scheme)) throw unsuitableStore(`a ${name} address`);
  switch (scheme.toLowerCase()) {
    case "memory":
      if (rest !== "") throw refusal("takes nothing after memory://", "Remove the rest.");
      return { kind: "memory" };
    case "sqlite":
      return { kind: "sqlite", path: sqlitePath(rest) };
    case "redis":
    case "rediss":
      return { kind: "redis", url: redisUrl(text.trim()) };
    default:
      throw refusal(
        "must start with sqlite://, redis://, rediss:// or memory://",
        `${SQLITE_FORM} ${REDIS_FORM}`,
      );
  }
}

function sqlitePath(rest: string): string {
  const refuse = (problem: string) => refusal(problem, SQLITE_FORM);
  if (/^$|[/\\]$|^\/?:memory:$/.test(rest)) throw refuse("must end with the name of a file");
  if (/^[^/\\]*:[^/\\]*@/.test(rest)) throw refuse("takes no user or password for SQLite");
  if (/[?\p{Cc}]/u.test(rest)) throw refuse("takes a plain path, with no ? or control character");
  return rest.replace(/^\/(?=[a-z]:[/\\])/i, "");
}

function redisUrl(text: string): string {
  const [, login = "", host = ""] = /\/\/(?:(.*)@)?([^/?#]*)/.exec(text) ?? [];
  if (/[/?#]/.test(login) || !isEscaped(login)) {
    throw refusal(
      "has a character in its user or password that must be escaped",
      "Write / as %2F, ? as %3F, # as %23 and % as %25.",
    );
  }
  if (/^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(host)) {
    throw refusal("needs brackets around an IPv6 address", "Write it as in redis://[::1]:6379.");
  }
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url?.hostname) throw refusal("needs a host, and any port must be up to 65535", REDIS_FORM);
  if (!/^(\/\d{0,9})?$/.test(url.pathname + url.hash)) {
    throw refusal("takes only a database's number after the host and port", REDIS_FORM);
  }
  // Hosts with a private IPv6 network hand out addresses that end in this.
  if (!/^(\?family=[046])?$/.test(url.search)) {
    throw refusal(
      "takes no option after ? but family=0, 4 or 6",
      "Remove the others. For TLS, start it with rediss://.",
    );
  }
  return url.href;
}

function isEscaped(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

function refusal(problem: string, advice: string): SetupError {
  return new SetupError(`STORE_URL ${problem}. ${advice}`);
}

/** Opens a store, creating it if need be. What the operator must fix is a `SetupError`. */
export async function openStore(
  location: StoreLocation,
  beforeChange?: BeforeChange,
): Promise<Store> {
  switch (location.kind) {
    case "memory":
      return createMemoryStore();
    case "sqlite":
      return createSqliteStore(await openSqliteFile(location.path, "play", beforeChange));
    case "redis":
      // On demand, as its client is slow to load.
      return (await import("./redis/store.ts")).openRedisStore(location.url);
  }
}
