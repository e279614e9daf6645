import { expect, it } from "vitest";
import { parseStoreUrl } from "../../src/db/open-store.ts";
import { SetupError } from "../../src/runtime/setup-error.ts";

it.each([
  ["sqlite://data/x.sqlite", "data/x.sqlite"],
  ["sqlite:///var/my bot/100%.sqlite", "/var/my bot/100%.sqlite"],
  ["sqlite://C:\\bot\\x.sqlite", "C:\\bot\\x.sqlite"],
  ["SQLite:///C:/bot/x.sqlite", "C:/bot/x.sqlite"],
])("reads %s", (url, path) => {
  expect(parseStoreUrl(url)).toEqual({ kind: "sqlite", path });
});

it.each([
  ["", /must start with/],
  ["hunter2.sqlite", /must start with/],
  ["ftp://me:hunter2@host/x", /must start with/],
  ["postgres://me:hunter2@host/x", /a Postgres address. Only SQLite and Redis work: /],
  ["postgresql://me:hunter2@host/x", /a Postgres address/],
  ["mysql2://me:hunter2@host/x", /a MySQL address/],
  ["mongodb+srv://me:hunter2@host/x", /a MongoDB address/],
  ["sqlite://", /name of a file/],
  ["sqlite://:memory:", /name of a file/],
  ["sqlite://hunter2/", /name of a file/],
  ["sqlite://x.sqlite?key=hunter2", /plain path/],
  ["sqlite://me:hunter2@host/x", /no user or password/],
  ["memory://hunter2", /nothing after/],
  ["redis://", /needs a host/],
  ["redis://:hunter2@127.0.0.1:99999", /up to 65535/],
  ["redis://:hunter2@::1:6379", /brackets/],
  ["redis://:hunter2/x@127.0.0.1", /%2F/],
  ["redis://me:12#hunter2@127.0.0.1", /%23/],
  ["redis://:hunter2%@127.0.0.1", /%25/],
  ["rediss://127.0.0.1/hunter2", /database's number/],
  ["redis://127.0.0.1?password=hunter2", /no option/],
  ["redis://:hunter2@127.0.0.1?family=5", /family=0, 4 or 6/],
])("refuses %j by its cause, without repeating it", (url, cause) => {
  const attempt = () => parseStoreUrl(url);
  expect(attempt).toThrow(SetupError);
  expect(attempt).toThrow(cause);
  expect(attempt).not.toThrow("hunter2");
  if (!cause.source.includes("%")) expect(attempt).not.toThrow("%2F");
  if (url.startsWith("redis")) expect(attempt).not.toThrow("sqlite");
});
