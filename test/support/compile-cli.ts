import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { bundleAttach, copyAssets, OPTIONS } from "../../scripts/compile.mjs";

/** Inside node_modules, so that the compiled files find their packages. */
const CACHE = resolve("node_modules/.cache");

/**
 * Builds the CLI once for a run. It is a bundle, as `attach` is in the package, since loading its modules
 * one by one is a third of a start's cost. The package tests start it as `npm start` builds it.
 */
export default async function compileCli(project) {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "rochambeau-test-"));
  for (const file of ["package.json", "commands.json"]) copyFileSync(file, join(folder, file));
  const dist = join(folder, "dist");
  await build({
    ...OPTIONS,
    plugins: [],
    packages: "external",
    splitting: true,
    // The dice are for the coins example's unreliable hooks.
    entryPoints: ["src/cli/main.ts", "src/game/opponents/dice.ts"],
    outdir: dist,
    chunkNames: "cli/chunk-[hash]",
  });
  await bundleAttach(dist);
  copyAssets(dist);
  project.provide("compiledCli", join(dist, "cli/main.js"));
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
