import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { definitionsFor, FULL_OFFER } from "../src/core/features.ts";
import { type Channel, type FakeDiscord, startFakeDiscord } from "../src/fake-discord/index.ts";
import type { Probe, Usage } from "./bots/probe.ts";
import { type Build, installGamecord, NODE_FLAGS } from "./build.ts";
import { LoadGenerator } from "./load/generator.ts";
import type { Player } from "./player.ts";

export type BotName = "rochambeau" | "floor" | "gamecord" | "host" | "attached";

const COMMAND_LINES: Record<BotName, () => [script: string, ...args: string[]]> = {
  rochambeau: () => ["src/cli/main.js", "start"],
  floor: () => ["bench/bots/floor.js"],
  host: () => ["bench/bots/host.js"],
  attached: () => ["bench/bots/host.js", "attach"],
  gamecord: () => ["bench/bots/gamecord.js", installGamecord()],
};

const START_UP_MS = 30_000;

type FakeOptions = NonNullable<Parameters<typeof startFakeDiscord>[0]>;

export interface TestbedOptions extends FakeOptions {
  /** The bot talks to the load generator, in place of the fake Discord. */
  readonly light?: boolean;
  /** Settings for Rochambeau, beyond or instead of a SQLite file and the gateway. */
  readonly env?: Record<string, string>;
}

/** Resolves to what a bot has said by the time that it is ready. */
export function untilReady(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let said = "";
    const fail = () => reject(new Error(`A bot did not start. It said:\n${said}`));
    setTimeout(fail, START_UP_MS).unref();
    child.once("exit", fail);
    child.stdout?.on("data", (text) => {
      said += text;
      if (said.includes("Ready.")) resolve(said);
    });
  });
}

/** A fake Discord of its own for one bot, which runs as a separate process. */
export class Testbed {
  readonly bot: BotName;
  readonly discord: FakeDiscord;
  /** The first server's. */
  readonly channel: Channel;
  readonly storePath: string;
  readonly load: LoadGenerator;
  readonly #build: Build;
  readonly #options: TestbedOptions;
  #process: ChildProcess | undefined;

  static async open(build: Build, bot: BotName, options: TestbedOptions = {}): Promise<Testbed> {
    const discord = await startFakeDiscord({ record: false, ...options });
    return new Testbed(build, bot, options, discord, await LoadGenerator.open(discord));
  }

  private constructor(
    build: Build,
    bot: BotName,
    options: TestbedOptions,
    discord: FakeDiscord,
    load: LoadGenerator,
  ) {
    this.#options = options;
    this.load = load;
    this.#build = build;
    this.bot = bot;
    this.discord = discord;
    this.channel = this.addServer();
    this.storePath = join(mkdtempSync(join(build.folder, "store-")), "store.sqlite");
    const offer = { ...FULL_OFFER, name: options.env?.COMMAND_NAME ?? FULL_OFFER.name };
    for (const definition of definitionsFor(offer)) discord.seedCommand(definition);
  }

  get settings(): Record<string, string> {
    return {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: (this.#options.light ? this.load : this.discord).apiUrl,
      LOG_LEVEL: "warn",
      STORE_URL: `sqlite://${this.storePath}`,
      LISTEN_ADDRESS: "127.0.0.1",
      PORT: "0",
      ...this.#options.env,
    };
  }

  addServer(): Channel {
    return this.discord.addGuild({ name: "Bench" }).addChannel({ name: "games" });
  }

  addPlayer(channel = this.channel): Player {
    const user = this.discord.addUser({ name: `Player ${this.discord.users.size}` });
    channel.guild?.addMember(user);
    return { user, channel };
  }

  async start(): Promise<this> {
    const { folder, profiles } = this.#build;
    const [script, ...args] = COMMAND_LINES[this.bot]();
    const probe = pathToFileURL(join(folder, "bench/bots/probe.js")).href;
    const profiling = profiles ? ["--cpu-prof", `--cpu-prof-dir=${join(profiles, this.bot)}`] : [];
    const asNpmStart = this.bot === "rochambeau" ? NODE_FLAGS : [];
    // Its folder and environment are its own, so none of the operator's settings can reach it.
    const child = fork(join(folder, script), args, {
      cwd: folder,
      execArgv: ["--import", probe, ...asNpmStart, ...profiling],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
      env: this.settings,
    });
    this.#process = child;
    const port = /interactions on port (\d+)/.exec(await untilReady(child))?.[1];
    if (port) this.load.useEndpoint(Number(port));
    return this;
  }

  usage(): Promise<Usage> {
    return this.ask("usage");
  }

  async ask<Question extends keyof Probe>(
    question: Question,
  ): Promise<Awaited<ReturnType<Probe[Question]>>> {
    if (!this.#process?.connected) throw new Error(`The ${this.bot} bot is not running.`);
    this.#process.send(question);
    const [answer] = await once(this.#process, "message");
    return answer;
  }

  /** Throws if the fake Discord refused any request, since the figures would then mean nothing. */
  async close({ refusalsExpected = false } = {}): Promise<void> {
    await this.discord.quiet();
    if (this.#process?.connected) {
      this.#process.disconnect();
      await once(this.#process, "exit");
    }
    await this.load.close();
    await this.discord.close();
    const [refused] = this.discord.refusals;
    if (refused && !refusalsExpected)
      throw new Error(`The fake Discord refused the ${this.bot} bot: ${refused.reason}`);
  }
}
