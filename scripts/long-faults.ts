// The crash test, for longer: `npm run test:faults -- KILLS SEED`. A script, since Windows has no `NAME=value command`.
import { spawnSync } from "node:child_process";

const [kills = "100", seed = String(Date.now())] = process.argv.slice(2);
console.log(`${kills} kills, with seed ${seed}`);
const { status } = spawnSync("npx vitest run test/operations/crashes.test.ts", {
  shell: true,
  stdio: "inherit",
  // With CI set, a missing redis-server is a failure and not a skip.
  env: { ...process.env, CI: "true", FAULT_KILLS: kills, FAULT_SEED: seed },
});
process.exitCode = status ?? 1;
