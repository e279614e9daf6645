import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DEFINITIONS } from "../src/cli/features.ts";
import {
  type Channel,
  type FakeDiscord,
  startFakeDiscord,
  type User,
} from "../src/fake-discord/index.ts";
import type { Usage } from "./bots/probe.ts";
import { type Build, installGamecord } from "./build.ts";

export type BotName = "rochambeau" | "floor" | "gamecord";

export interface Player {
  readonly user: User;
  readonly channel: Channel;
}

const COMMAND_LINES: Record<BotName, () => [script: string, ...args: string[]]> = {
  rochambeau: () => ["src/cli/main.js", "start"],
  floor: () => ["bench/bots/floor.js"],
  gamecord: () => ["bench/bots/gamecord.js", installGamecord()],
};

const START_UP_MS = 30_000;

/** A fake Discord of its own for one bot, which runs as a separate process. */
export class Testbed {
  readonly bot: BotName;
  readonly discord: FakeDiscord;
  /** The first server's. */
  readonly channel: Channel;
  readonly storePath: string;
  readonly #build: Build;
  #process: ChildProcess | undefined;

  static async open(
    build: Build,
    bot: BotName,
    options?: Parameters<typeof startFakeDiscord>[0],
  ): Promise<Testbed> {
    return new Testbed(build, bot, await startFakeDiscord({ record: false, ...options }));
  }

  private constructor(build: Build, bot: BotName, discord: FakeDiscord) {
    this.#build = build;
    this.bot = bot;
    this.discord = discord;
    this.channel = this.addServer();
    this.storePath = join(mkdtempSync(join(build.folder, "store-")), "store.sqlite");
    for (const definition of DEFINITIONS) discord.seedCommand(definition);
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
    const asNpmStart = this.bot === "rochambeau" ? ["--max-semi-space-size=16"] : [];
    // Its folder and environment are its own, so none of the operator's settings can reach it.
    const child = fork(join(folder, script), args, {
      cwd: folder,
      execArgv: ["--import", probe, ...asNpmStart, ...profiling],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
      env: {
        DISCORD_TOKEN: this.discord.token,
        DISCORD_API_URL: this.discord.apiUrl,
        LOG_LEVEL: "warn",
        STORE_URL: `sqlite://${this.storePath}`,
      },
    });
    this.#process = child;
    await new Promise<void>((resolve, reject) => {
      const fail = () => reject(new Error(`The ${this.bot} bot did not start.`));
      setTimeout(fail, START_UP_MS).unref();
      child.once("exit", fail);
      child.stdout?.on("data", (text) => String(text).includes("Ready.") && resolve());
    });
    return this;
  }

  async usage(): Promise<Usage> {
    if (!this.#process?.connected) throw new Error(`The ${this.bot} bot is not running.`);
    this.#process.send("usage");
    const [usage] = await once(this.#process, "message");
    return usage;
  }

  /** Throws if the fake Discord refused any request, since the figures would then mean nothing. */
  async close(): Promise<void> {
    await this.discord.quiet();
    if (this.#process?.connected) {
      this.#process.disconnect();
      await once(this.#process, "exit");
    }
    await this.discord.close();
    const [refused] = this.discord.refusals;
    if (refused) throw new Error(`The fake Discord refused the ${this.bot} bot: ${refused.reason}`);
  }
}
