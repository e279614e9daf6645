import { exec, execFile } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const source = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => fs.readFileSync(join(...path), "utf8");
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const npmEnv = { ...process.env, npm_config_prefer_offline: "true", npm_config_audit: "false" };
const shell = (line, cwd, env = {}) => promisify(exec)(line, { cwd, env: { ...npmEnv, ...env } });

const [, buildStage, finalStage] = read(source, "deploy/Dockerfile").split(/^FROM .*/m);

/** Copies what Docker would see of the checkout. */
function copyCheckout(folder) {
  for (const [name] of captures(read(source, ".dockerignore"), /^!(.+)/gm)) {
    fs.cpSync(join(source, name), join(folder, name), { recursive: true });
  }
  return folder;
}

// One production install serves every test, as it is most of their time.
const checkout = fs.mkdtempSync(join(tmpdir(), "rochambeau-"));
beforeAll(async () => {
  copyCheckout(checkout);
  for (const [line] of captures(buildStage, /^RUN (.+)/gm)) await shell(line, checkout);
});
afterAll(() => fs.rmSync(checkout, { recursive: true, force: true, maxRetries: 5 }));

/** Starts a bot, and leaves it running once it has answered a command. */
async function playing(launcher, cwd, env) {
  const discord = await startFakeDiscord();
  const bot = runCli([], { cwd, launcher, program: [], env: { ...env, ...settingsFor(discord) } });
  onTestFinished(async () => {
    await bot.kill("SIGTERM");
    await discord.close();
  });
  await bot.says(/Ready/);
  const ann = discord.addUser({ name: "Ann" });
  expect(textOf(await discord.command(ann, discord.botDm(ann), "rps play"))).toContain("Love-all");
  return bot;
}

const npmStart = () =>
  playing([process.execPath, process.env.npm_execpath, "start"], checkout, npmEnv);

test("the image's steps give a bot that plays and passes its health check", async () => {
  const image = scratchFolder();
  for (const [from, to] of captures(finalStage, /^COPY --from=build \/app\/(\S+) (\S+)/gm)) {
    fs.cpSync(join(checkout, from), join(image, to), { recursive: true });
  }
  const [check, ...command] = captures(finalStage, /(?:CMD|ENTRYPOINT) (\[.+)/g).map(([list]) =>
    JSON.parse(list),
  );
  const bot = await playing(command.flat(), image, { METRICS_PORT: "0" });
  const [, METRICS_PORT] = await bot.says(/metrics on port (\d+)/);
  const checkHealth = () =>
    promisify(execFile)(check[0], check.slice(1), { env: { ...process.env, METRICS_PORT } });

  await checkHealth();
  await bot.kill("SIGTERM");
  await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
});

test("after a production install, npm start plays with nothing more to install", async () => {
  fs.rmSync(join(checkout, "dist"), { recursive: true });
  await shell("npm install", checkout, { NODE_ENV: "production" });
  expect((await npmStart()).output).not.toContain("Installing");
  expect(fs.existsSync(join(checkout, "node_modules/tsx"))).toBe(false);
});

test("npm start mends packages and a build that are out of date", async () => {
  const manifest = join(checkout, "node_modules/pino/package.json");
  const current = read(manifest);
  fs.rmSync(join(checkout, "node_modules/.package-lock.json"));
  fs.writeFileSync(manifest, JSON.stringify({ ...JSON.parse(current), version: "1.0.0" }));
  fs.rmSync(join(checkout, "node_modules/commander"), { recursive: true });
  fs.writeFileSync(join(checkout, "dist/cli/bot.js"), "throw new Error('An old build');");

  await npmStart();
  expect(read(manifest)).toBe(current);
  expect(read(checkout, "package-lock.json")).toBe(read(source, "package-lock.json"));
});

test("a folder that was installed on Windows gets this machine's binaries, and plays", async () => {
  await shell("npm install --os=win32 --omit=dev --ignore-scripts --no-save", checkout);
  expect(fs.readdirSync(join(checkout, "node_modules/@esbuild")).join()).toMatch(/^win32-\w+$/);
  fs.cpSync(join(source, "index.js"), join(checkout, "index.js"));

  const bot = await playing([process.execPath, join(checkout, "index.js")], tmpdir(), npmEnv);
  expect(bot.output).toContain("Installing");
});

test("a folder whose upload lost its files' modes still builds", async () => {
  const [system] = fs.readdirSync(join(checkout, "node_modules/@esbuild"));
  fs.chmodSync(join(checkout, "node_modules/@esbuild", system, "bin/esbuild"), 0o644);
  fs.rmSync(join(checkout, "dist/cli/main.js"));

  await shell("node scripts/install.mjs", checkout);
  expect(fs.existsSync(join(checkout, "dist/cli/main.js"))).toBe(true);
});

test("a node_modules that is a link is never replaced", async () => {
  const [folder, shared] = [copyCheckout(scratchFolder()), scratchFolder()];
  fs.writeFileSync(join(shared, "theirs"), "");
  fs.symlinkSync(shared, join(folder, "node_modules"), "junction");

  expect((await shell("npm run pretest", folder)).stderr).toContain("it is a link");
  expect(fs.readdirSync(join(folder, "node_modules"))).toEqual(["theirs"]);
});
