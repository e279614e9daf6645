// Upgrades a store, and is killed as it sends the second commit of the given step.
import { openStore } from "../../src/db/open-store.ts";
import { upgradeStore } from "../../src/db/upgrade-store.ts";
import { later } from "./runners.ts";

const store = await openStore(JSON.parse(process.argv[2]));
let commits = 0;
async function commit(changes) {
  const step = (await store.read("versions:store"))?.value.rebuild;
  const landing = store.commit(changes);
  if (step === process.argv[3] && ++commits === 2) process.kill(process.pid, "SIGKILL");
  return landing;
}
await upgradeStore({ ...store, commit }, [later], () => {});
await store.close();
