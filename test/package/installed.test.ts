import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { joinDemo } from "../demo/member.ts";
import { textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { paysOnceAcrossAKill } from "./example.ts";
import { install, shell } from "./install.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 240_000 });

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const root = fs.mkdtempSync(join(tmpdir(), "rochambeau-"));
afterAll(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

/** An empty folder, into which `packages()` are installed once for a group of tests. */
function projectWith(packages) {
  const folder = fs.mkdtempSync(join(root, "project-"));
  fs.writeFileSync(join(folder, "package.json"), "{}");
  beforeAll(() => install(packages(), folder));
  return folder;
}

let tarball = "";
beforeAll(async () => {
  await shell(`npm pack --pack-destination "${root}"`, checkout);
  tarball = join(
    root,
    fs.readdirSync(root).find((name) => name.endsWith(".tgz")),
  );
});

async function everyCommandWorks(project) {
  const program = [join(project, "node_modules/rochambeau/dist/cli/main.js")];
  expect(await shell("npx --no rochambeau play --format round", project, "rock\n")).toMatch(
    /Computer's move: \w+/,
  );
  expect(
    await shell(`node -e "import('rochambeau').then(m => console.log(Object.keys(m)))"`, project),
  ).toContain("scorePoints");
  expect(fs.existsSync(join(project, "node_modules/rochambeau/dist/index.d.ts"))).toBe(true);

  const [cwd, discord] = [scratchFolder(), await startFakeDiscord()];
  onTestFinished(() => discord.close());
  const env = { ...settingsFor(discord), STORE_URL: "sqlite://rps.sqlite" };
  await runCli(["start"], { cwd, program, env }).says(/Ready/);
  const ann = discord.addUser({ name: "Ann" });
  expect(textOf(await discord.command(ann, discord.botDm(ann), "rps play"))).toContain("Love-all");

  const [url] = await runCli(["demo"], { cwd, program, env: { PORT: "0" } }).says(/http:\S+/);
  const served = async (path) => (await fetch(url + path)).text();
  expect(await served("/")).toContain('src="/main.js"');
  expect(await served("/main.js")).toContain("discord-embed");
  expect(await served("/page.css")).toContain(".composer");
  expect(await (await joinDemo(url, "Ann")).send("/rps play")).toContain("Love-all");
}

const TYPED_HOST = `
import type { ButtonInteraction, ChatInputCommandInteraction, Client } from "discord.js";
import { attach, type GameResult } from "rochambeau/discord";

export async function run(client: Client<true>) {
  const onResult = ({ winner }: GameResult): string | null => winner;
  const rps = await attach(client, { onResult, logger: console });
  client.on("interactionCreate", (interaction) => void rps.owns(interaction));
  // @ts-expect-error
  await attach(client, { onResult: ({ loser }) => loser });
}

export async function bet(client: Client<true>, typed: ChatInputCommandInteraction, pressed: ButtonInteraction) {
  const rps = await attach<{ coins: number }>(client, {
    name: "janken",
    without: ["daily"],
    color: 0xff8800,
    emoji: { rock: "🗿" },
    onAccept: async ({ players, data }) => (data && data.coins > 100 ? players[0] : undefined),
    onResult: ({ ending, data }) => ending === "declined" && data?.coins.toFixed(),
    onTitle: ({ winner, entrants }) => entrants >= 8 && winner.length,
  });
  await client.application.commands.set([{ name: "ping", description: "Ping" }, ...rps.commands]);
  const opponent = typed.options.getUser("rival") ?? "anyone";
  const { id, refused } = await rps.play(typed, { opponent, data: { coins: 1 } });
  await rps.play(pressed, { format: "game", level: "hard" });
  const rating: number | null | undefined = (await rps.stats(typed.user.id, typed.guildId))?.rating;
  const leaders: string[] = (await rps.standings("1", { limit: 3 })).map(({ userId }) => userId);
  // @ts-expect-error
  await rps.play(typed, { opponent, data: { coins: "1" } });
  // @ts-expect-error
  await attach(client, { without: ["duels"] });
  return [refused === null && id.length, rating, leaders];
}`;

/** These have the types of our own discord.js, which 14.11 does not take. */
const TYPED_COMMANDS = `
import { commands } from "rochambeau/discord";

export const register = (client: Client<true>) => client.application.commands.set(commands);`;

async function typechecks(project, host) {
  for (const name of ["host.mts", "host.cts"]) fs.writeFileSync(join(project, name), host);
  const tsc = join(checkout, "node_modules/typescript/bin/tsc");
  const options = "--noEmit --strict --skipLibCheck --module nodenext --types node";
  expect(await shell(`node "${tsc}" ${options} host.mts host.cts`, project)).toBe("");
}

describe("from a tarball", () => {
  const project = projectWith(() => `discord.js "${tarball}"`);

  test("every command works", () => everyCommandWorks(project));

  test.each(["mjs", "cjs"])("the example pays once across a kill, as .%s", (extension) =>
    paysOnceAcrossAKill(project, extension),
  );

  test("a TypeScript host typechecks, with import and with require", () =>
    typechecks(project, TYPED_HOST + TYPED_COMMANDS));

  test("every link in the README, and in the pages that it leads to, has its file", () => {
    const pages = new Set([join(project, "node_modules/rochambeau/README.md")]);
    for (const page of pages) {
      for (const [, link] of fs.readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)) {
        const target = join(page, "..", link);
        expect(fs.existsSync(target), `${link} in ${page}`).toBe(true);
        if (target.endsWith(".md")) pages.add(target);
      }
    }
    expect(pages.size).toBeGreaterThan(10);
  });

  test("what only the build needs is not installed", () => {
    const names = fs.readdirSync(join(project, "node_modules"));
    expect(names.filter((name) => /esbuild|dejavu/.test(name))).toEqual([]);
  });
});

// 14.10 does not pass on raw events, and older ones crash by themselves on any click.
describe("beside discord.js 14.11", () => {
  const project = projectWith(() => `--save-exact discord.js@14.11.0 "${tarball}"`);

  test("the example pays once across a kill", () => paysOnceAcrossAKill(project, "cjs"));
  test("a TypeScript host typechecks, with import and with require", () =>
    typechecks(project, TYPED_HOST));
});

describe("from a git URL", () => {
  const project = projectWith(() => `discord.js "git+${pathToFileURL(checkout).href}"`);

  test("every command works", () => everyCommandWorks(project));
  test("the example pays once across a kill", () => paysOnceAcrossAKill(project, "mjs"));
});
