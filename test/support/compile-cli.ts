import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { copyAssets, OPTIONS, sources } from "../../scripts/compile.mjs";

/** Inside node_modules, so that the compiled files find their packages. */
const CACHE = resolve("node_modules/.cache");

/** Compiles the CLI once for a run, as `npm start` does. Under tsx, each start costs twice as much. */
export default async function compileCli(project) {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "rochambeau-test-"));
  for (const file of ["package.json", "commands.json"]) copyFileSync(file, join(folder, file));
  await build({ ...OPTIONS, entryPoints: sources(), outdir: join(folder, "dist") });
  copyAssets(join(folder, "dist"));
  project.provide("compiledCli", join(folder, "dist/cli/main.js"));
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
