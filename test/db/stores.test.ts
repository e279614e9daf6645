import { describe } from "vitest";
import { openStore } from "../../src/db/open-store.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { storeContract } from "./contract.ts";
import { scratchFile } from "./scratch-file.ts";

describe("memory", () => storeContract(() => openStore({ kind: "memory" })));
describe("SQLite", () => storeContract(() => openStore({ kind: "sqlite", path: scratchFile() })));
describe.skipIf(!hasRedis)("Redis", () =>
  storeContract(async () => openStore({ kind: "redis", url: (await startRedis()).url })),
);
