import { exec } from "node:child_process";
import { promisify } from "node:util";

/** Gives what a command line prints, or fails with it. */
export async function shell(line, cwd, input = "") {
  const running = promisify(exec)(line, { cwd, env: { ...process.env, LC_ALL: "C" } });
  running.child.stdin.end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

export const install = (packages, cwd) =>
  shell(`npm install --no-audit --no-fund --prefer-offline ${packages}`, cwd);
