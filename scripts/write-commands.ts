import { writeFileSync } from "node:fs";
import { DEFINITIONS } from "../src/core/features.ts";

const json = JSON.stringify(DEFINITIONS, null, 2);
writeFileSync(new URL("../commands.json", import.meta.url), `${json}\n`);
