import { execSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleAttach, copyAssets, OPTIONS, sources } from "../scripts/compile.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Not the system's temporary folder, which may be in memory and so make every flush free. */
const CACHE = join(ROOT, "node_modules", ".cache", "rochambeau-bench");
const GAMECORD = "discord-gamecord@4.4.4";

const MANIFEST = readFileSync(join(ROOT, "package.json"), "utf8");

/** Those that `npm start` gives Node. */
export const NODE_FLAGS: string[] = JSON.parse(MANIFEST).scripts.start.match(/--\S+/g) ?? [];

/** A folder that lasts for one run, and holds the compiled bots and their stores. */
export interface Build {
  readonly folder: string;
  /** Where each process leaves a CPU profile, if anywhere. */
  readonly profiles: string | undefined;
}

/** Compiles the bots as `npm start` does, so that no loader is in their time or memory. */
export async function buildBots(profiles: string | undefined): Promise<Build> {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "run-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFileSync(join(folder, "package.json"), MANIFEST);
  copyFileSync(join(ROOT, "commands.json"), join(folder, "commands.json"));
  symlinkSync(join(folder, "src"), join(folder, "dist"), "junction");

  const references = readdirSync("bench/bots").map((name) => join("bench/bots", name));
  await build({
    ...OPTIONS,
    entryPoints: [...sources(), ...references],
    outbase: ".",
    outdir: folder,
  });
  await bundleAttach(join(folder, "src"));
  copyAssets(join(folder, "src"));
  return { folder, profiles };
}

/** Installs the reference game on first use, apart from the project's own packages. */
export function installGamecord(): string {
  const folder = join(CACHE, GAMECORD);
  const installed = join(folder, "node_modules", "discord-gamecord");
  if (!existsSync(installed)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true }));
    execSync(`npm install ${GAMECORD} --prefix . --ignore-scripts --no-package-lock --no-audit`, {
      cwd: folder,
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  return installed;
}
