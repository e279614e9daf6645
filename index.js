// The main file, for hosting panels that want one. It does what `npm start` does.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

// In a process of its own, so that the bot does not keep the compiler's memory.
const { status } = spawnSync(process.execPath, ["scripts/install.mjs"], { stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);

if (process.argv.length === 2) process.argv.push("start");
await import("./dist/cli/main.js");
