import { writeFileSync } from "node:fs";
import { definitionsFor, FULL_OFFER } from "../src/core/features.ts";

const json = JSON.stringify(definitionsFor(FULL_OFFER), null, 2);
writeFileSync(new URL("../commands.json", import.meta.url), `${json}\n`);
