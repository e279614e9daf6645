import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inject, onTestFinished, vi } from "vitest";

const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const FROM_SOURCE = [
  "--import",
  tsx,
  fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url)),
];

/** Only from the sources does the demo bundle its own page. */
const programFor = ([command]) => (command === "demo" ? FROM_SOURCE : [inject("compiledCli")]);

/** Runs the CLI as a real process, with none of the developer's own settings. */
export function runCli(
  args,
  { cwd, env = {}, program = programFor(args), launcher = [process.execPath] },
) {
  const { PATH, SystemRoot } = process.env;
  const [command, ...rest] = [...launcher, ...program, ...args];
  const child = spawn(command, rest, {
    cwd,
    env: { PATH, SystemRoot, ...env },
  });
  const run = {
    child,
    output: "",
    exited: once(child, "close").then(([code]) => code),
    says: (pattern) =>
      vi.waitFor(
        () => {
          const found = run.output.match(pattern);
          if (!found) throw new Error(`Waiting for ${pattern} in:\n${run.output}`);
          return found;
        },
        { timeout: 25_000, interval: 20 },
      ),
    kill(signal = "SIGKILL") {
      child.kill(signal);
      return run.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      run.output += chunk;
    });
  }
  onTestFinished(async () => void (await run.kill()));
  return run;
}

export const settingsFor = (discord) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  // Named, since the tests may run in a container with no volume.
  STORE_URL: "sqlite://data/rochambeau.sqlite",
  LISTEN_ADDRESS: "127.0.0.1",
});
