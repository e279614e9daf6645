import { spawn } from "node:child_process";
import { type PracticeServer, practiceServer } from "../../demo/server/practice-server.ts";
import { servePage } from "../../demo/server/serve-page.ts";
import { listenFailure } from "../../discord/http/listen.ts";
import { startFakeDiscord } from "../../fake-discord/index.ts";
import type { Clock } from "../../runtime/clock.ts";
import { closers } from "../../runtime/closers.ts";
import { skippingClock } from "../../runtime/skipping-clock.ts";
import { systemClock } from "../../runtime/system-clock.ts";
import { type Bot, startBot } from "../bot.ts";
import { loadValues } from "../env-file.ts";
import { botSettings, portSetting, type Values } from "../settings.ts";
import { interrupted } from "../signals.ts";

const WELCOME = {
  command: "/rps help",
  text: "Rock, paper, scissors, scored like tennis. Start with `/rps help`, or type `/` to see every command.",
};

export interface Demo extends PracticeServer {
  readonly url: string;
  readonly bot: Bot;
  stop(): Promise<void>;
}

/** The real bot on a practice server. Of `values`, only PORT and LOG_LEVEL apply. */
export async function startDemo(values: Values, base: Clock = systemClock): Promise<Demo> {
  const clock = skippingClock(base);
  const port = portSetting(values);
  const discord = await startFakeDiscord({ clock, record: false, botName: "Rochambeau" });
  const parts = closers();
  parts.add(() => discord.close());

  try {
    const server = practiceServer(discord, WELCOME);
    const settings = botSettings({
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      STORE_URL: "memory://",
      LOG_LEVEL: values.LOG_LEVEL ?? "warn",
    });
    // What the bot says as it starts, such as its invite link, is true only of Discord.
    const bot = await startBot(settings, clock, { say: () => {}, log: process.stdout });
    parts.add(bot.stop);
    const time = { ...clock, skip: (ms: number) => clock.skip(ms, bot.idle) };
    const page = await servePage({ ...server, time }, port).catch((error: unknown) => {
      throw listenFailure(error, port, "PORT");
    });
    parts.add(page.close);
    return { ...server, url: page.url, bot, stop: parts.closeAll };
  } catch (error) {
    await parts.closeAll();
    throw error;
  }
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer.exe" };

/** A failure is no matter, as the address is printed too. */
function openBrowser(url: string): void {
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

/** `rochambeau demo`. */
export async function demo(): Promise<void> {
  const { url, bot, stop } = await startDemo(loadValues());
  const stopped = interrupted();
  console.log(`The practice server is at ${url}\nPress Ctrl-C to stop.`);
  if (process.stdout.isTTY) openBrowser(url);

  const failure = await Promise.race([stopped, bot.failed]);
  await stop();
  if (failure) throw failure;
}
