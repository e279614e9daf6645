import { describe, expect, test } from "vitest";
import { createStore } from "../../src/db/keyv-store.ts";
import { openStore } from "../../src/db/open-store.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { storeContract } from "./contract.ts";
import { scratchFile } from "./scratch-file.ts";

describe("memory", () => storeContract(() => openStore({ kind: "memory" })));
describe("SQLite", () => storeContract(() => openStore({ kind: "sqlite", path: scratchFile() })));
describe.skipIf(!hasRedis)("Redis", () =>
  storeContract(async () => openStore({ kind: "redis", url: (await startRedis()).url })),
);

test("a read that is heard of late does not replace a newer commit in the cache", async () => {
  let answer = () => {};
  const text = () => new Promise((resolve) => (answer = resolve));
  const store = createStore({ text, commit: async () => true });
  const reading = store.stamp("match:1");
  await store.commit({ expected: [], records: new Map([["match:1", 2]]), removed: [], added: [] });
  answer('{"value":1}');
  await reading;
  expect(store.recall("match:1")).toBe('{"value":2}');
});
