// Lets one npm command work on a fresh or outdated checkout, in any shell: `a && b` fails in
// Windows PowerShell. With --dev it readies the sources to be run; without, it readies dist/.
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, statSync } from "node:fs";
import { hasDevPackages, packagesAreCurrent } from "./packages.mjs";

/** Left alone, npm takes over 200 MB to install, which a small host does not have. */
const SMALL_HEAP = "--max-semi-space-size=1 --max-old-space-size=192";

const dev = process.argv.includes("--dev");

function install() {
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error("node_modules is out of date, but it is a link, so update it where it leads.");
    return;
  }
  console.error("Installing packages…");
  // Not `npm ci`, which begins by deleting what a running bot may need.
  const which = dev || hasDevPackages() ? "--include=dev" : "--omit=dev";
  const { status } = spawnSync(
    `npm install ${which} --include=optional --no-save --ignore-scripts --no-audit --no-fund --maxsockets=4`,
    {
      shell: true,
      stdio: ["ignore", process.stderr, "inherit"],
      env: { ...process.env, NODE_OPTIONS: `${SMALL_HEAP} ${process.env.NODE_OPTIONS ?? ""}` },
    },
  );
  if (status !== 0) process.exit(status ?? 1);
}

/** An upload by SFTP or in a zip file forgets which files may be run. */
function letEsbuildRun() {
  const program = `node_modules/@esbuild/${process.platform}-${process.arch}/bin/esbuild`;
  const file = statSync(program, { throwIfNoEntry: false });
  if (file && !(file.mode & 0o111)) chmodSync(program, 0o755);
}

if (!packagesAreCurrent({ dev })) install();
letEsbuildRun();
if (!dev) await (await import("./compile.mjs")).compile();
