import { writeFileSync } from "node:fs";
import { commandDefinitions } from "../src/discord/commands/definitions.ts";

const json = JSON.stringify(commandDefinitions(), null, 2);
writeFileSync(new URL("../commands.json", import.meta.url), `${json}\n`);
