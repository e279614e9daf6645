import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../src/db/sqlite/driver.ts";
import { buildBots } from "./build.ts";
import { figure, timed } from "./figures.ts";
import { command, makeThrow } from "./play.ts";
import { Testbed } from "./testbed.ts";

// Times clicks during a daily backup of 100,000 players, and after it.

const build = await buildBots(undefined);
const first = await (await Testbed.open(build, "rochambeau")).start();
await makeThrow(
  first,
  await command(first, first.addPlayer(), "play", { format: "match", level: "random" }),
);
await first.close();

// The players are copies of that one, under keys that nothing reads. The original goes, as it
// belongs to the first fake Discord.
const testbed = await Testbed.open(build, "rochambeau");
const source = await connect(first.storePath);
source.exec(`
  CREATE TEMP TABLE n AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 100000) SELECT i FROM n;
  INSERT INTO keyv SELECT key || '/' || i, value FROM keyv, n
    WHERE key NOT GLOB 'keyv:versions:*' AND key NOT GLOB 'keyv:charter:*';
  DELETE FROM keyv
    WHERE key NOT GLOB '*/*' AND key NOT GLOB 'keyv:versions:*' AND key NOT GLOB 'keyv:charter:*';
  DELETE FROM index_entries;
  DROP TABLE n`);
source.prepare("VACUUM INTO ?").run(testbed.storePath);
source.prepare("ATTACH ? AS copy").run(testbed.storePath);
source.exec("PRAGMA copy.journal_mode = WAL; DETACH copy");
source.close();

const folder = join(build.folder, "backups");
writeFileSync(join(build.folder, ".env"), "BACKUP_DIR=backups");
const named = (end: string) =>
  existsSync(folder) ? readdirSync(folder).find((name) => name.endsWith(end)) : undefined;

async function clickWhile(busy: () => boolean): Promise<string> {
  const delays: number[] = [];
  while (busy()) {
    const board = await command(testbed, testbed.addPlayer(), "play", {
      format: "match",
      level: "random",
    });
    delays.push(await timed(() => makeThrow(testbed, board)));
    await sleep(10);
  }
  delays.sort((one, other) => one - other);
  const at = (share: number) => figure(delays[Math.floor((delays.length - 1) * share)] ?? 0);
  const { peakMb } = await testbed.usage();
  return `${delays.length} throws, median ${at(0.5)} ms, p99 ${at(0.99)} ms, peak ${figure(peakMb)} MB`;
}

await testbed.start();
const deadline = Date.now() + 300_000;
const ms = await timed(async () => {
  console.log("During:", await clickWhile(() => !named(".backup") && Date.now() < deadline));
});
const file = named(".backup");
if (!file) throw new Error("No backup was written.");
console.log(`The backup: ${figure(statSync(join(folder, file)).size / 1e6)} MB, ${figure(ms)} ms`);
const until = Date.now() + 15_000;
console.log("After:", await clickWhile(() => Date.now() < until));
await testbed.close();
