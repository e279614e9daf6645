// A second bot for the tests: writes a record, says so, and holds the file until it is killed.
import { openStore } from "../../src/db/open-store.ts";

const store = await openStore({ kind: "sqlite", path: process.argv[2] });
const records = new Map([["throw", "rock"]]);
await store.commit({ expected: new Map(), records, removed: [], added: [] });
console.log("written");
process.stdin.on("end", () => store.close()).resume();
