// Lets one npm command work on a fresh checkout, in any shell: `a && b` fails in Windows PowerShell.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync(new URL("../node_modules/tsx", import.meta.url))) {
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", {
    shell: true,
    stdio: ["ignore", "inherit", "inherit"],
  });
  process.exitCode = status ?? 1;
}
