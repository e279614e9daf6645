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
  "",
  "hunter2.sqlite",
  "sqlite://",
  "sqlite://:memory:",
  "sqlite://hunter2/",
  "sqlite://x.sqlite?key=hunter2",
  "sqlite://me:hunter2@host/x",
  "memory://hunter2",
  "redis://",
  "redis://:hunter2/x@127.0.0.1",
  "redis://me:12#hunter2@127.0.0.1",
  "redis://:hunter2%@127.0.0.1",
  "rediss://127.0.0.1/hunter2",
  "redis://127.0.0.1?password=hunter2",
  "postgres://me:hunter2@host/x",
])("refuses %j without repeating it", (url) => {
  const attempt = () => parseStoreUrl(url);
  expect(attempt).toThrow(SetupError);
  expect(attempt).toThrow(/STORE_URL.*Use sqlite:/);
  expect(attempt).not.toThrow("hunter2");
});
