import { execSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { joinDemo } from "../demo/member.ts";
import { textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const shell = (line, cwd, input = "") =>
  execSync(line, {
    cwd,
    input,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, LC_ALL: "C" },
  });

function tarball(folder) {
  shell(`npm pack --pack-destination "${folder}"`, checkout);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz")),
  );
}

test.each([
  ["a tarball", tarball],
  ["a git URL", () => `git+${pathToFileURL(checkout).href}`],
])(
  "installed from %s, every command works",
  async (_, source) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "package.json"), "{}");
    shell(`npm install --no-audit --no-fund --prefer-offline "${source(cwd)}"`, cwd);
    const program = [join(cwd, "node_modules/rochambeau/dist/cli/main.js")];

    expect(shell("npx --no rochambeau play --format round", cwd, "rock\n")).toMatch(
      /Computer's move: \w+/,
    );
    expect(
      shell(`node -e "import('rochambeau').then(m => console.log(Object.keys(m)))"`, cwd),
    ).toContain("scorePoints");
    expect(existsSync(join(cwd, "node_modules/rochambeau/dist/index.d.ts"))).toBe(true);

    const discord = await startFakeDiscord();
    onTestFinished(() => discord.close());
    await runCli(["start"], { cwd, program, env: settingsFor(discord) }).says(/Ready/);
    const ann = discord.addUser({ name: "Ann" });
    expect(textOf(await discord.command(ann, discord.botDm(ann), "rps play"))).toContain(
      "Love-all",
    );

    const [url] = await runCli(["demo"], { cwd, program, env: { PORT: "0" } }).says(/http:\S+/);
    const served = async (path) => (await fetch(url + path)).text();
    expect(await served("/")).toContain('src="/main.js"');
    expect(await served("/main.js")).toContain("discord-embed");
    expect(await served("/page.css")).toContain(".composer");
    expect(await (await joinDemo(url, "Ann")).send("/rps play")).toContain("Love-all");
  },
  240_000,
);
