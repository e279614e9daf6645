import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { REST } from "discord.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startUpFailure } from "../../src/discord/rest/failures.ts";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { isOver, textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const plays = async ({ ann, play }) => expect(textOf(await play(ann))).toContain("Love-all");

describe("the gateway", () => {
  test("a first handshake that fails is tried again", async () => {
    const club = await openClub({ start: false });
    const statuses = [503];
    club.discord.refuseHandshakes(() => statuses.pop());
    await club.start();
    await plays(club);
    expect(club.logs.join()).toMatch(/cannot connect.*503|503.*cannot connect/);
  });

  test("a start gives up on handshakes that keep failing", async () => {
    const { discord, start } = await openClub({ start: false });
    discord.refuseHandshakes(() => 503);
    await expect(start()).rejects.toThrow(/gateway in 5 tries.*503/);
  });

  test("a dead resume address leads to a fresh login, with one warning", async () => {
    const club = await openClub();
    const { discord, logs } = club;
    discord.refuseHandshakes((path) => (path.endsWith("/resume") ? 503 : undefined));
    discord.dropConnections();
    await discord.connected();
    await plays(club);
    expect(discord.sessionStartLimit.remaining).toBe(998);
    expect(logs.filter((line) => line.includes('"warn"'))).toEqual([
      expect.not.stringContaining("stack"),
    ]);
  });

  test("a resume that is never answered stops the bot, and one that is does not", async () => {
    const { discord, bot, wait } = await openClub();
    const failed = vi.fn();
    bot.failed.then(failed);
    const aMinute = async () => {
      for (let second = 0; second < 60; second++) await wait(SECOND);
    };
    discord.dropConnections();
    await discord.connected();
    await discord.quiet();
    await aMinute();
    expect(failed).not.toHaveBeenCalled();

    discord.deafen();
    discord.dropConnections();
    await vi.waitFor(() => aMinute().then(() => expect(failed).toHaveBeenCalled()), 10_000);
    expect((await bot.failed).message).toContain("has not resumed the session");
  });

  test("it does not start beside an endpoint URL, and spends no login", async () => {
    const { discord, start } = await openClub({ start: false });
    discord.useEndpoint(() => 0);
    await expect(start()).rejects.toThrow(/takes every command.*General Information/);
    expect(discord.sessionStartLimit.remaining).toBe(1000);
  });

  test("an endpoint URL set just before a deadline stops the bot, and nobody loses on time", async () => {
    const club = await openClub({ env: { METRICS_PORT: "0" } });
    const { ann, bob, discord, bot, duel, point, click, wait } = club;
    await wait(30 * SECOND);
    const board = await duel(ann, bob);
    await point(board, ann, bob);
    await click(ann, board, "Rock");
    await wait(50 * SECOND);
    discord.useEndpoint(() => 0);
    await wait(10 * SECOND);
    expect(isOver(board)).toBe(false);
    expect((await bot.failed).message).toContain("takes every command");
    expect(await club.health()).toBe(503);
  });
});

describe.each(["gateway", "http"])("over %s", (TRANSPORT) => {
  async function open() {
    const club = await openClub({ env: { TRANSPORT, METRICS_PORT: "0" } });
    if (TRANSPORT === "http") {
      club.discord.useEndpoint(() => club.portOf("/interactions"));
      await club.wait(MINUTE);
    }
    return club;
  }

  test("an idle bot notices within a minute that its token has been reset", async () => {
    const { discord, bot, wait } = await open();
    discord.fail({ path: /^\/applications/, status: 401 });
    await wait(MINUTE);
    expect((await bot.failed).message).toContain("rejected DISCORD_TOKEN");
  });

  test("/healthz fails while the bot is deaf", async () => {
    const club = await open();
    expect(await club.health()).toBe(200);
    club.discord.deafen();
    await club.wait(MINUTE);
    expect(await club.health()).toBe(503);
    club.discord.recover();
    await club.wait(2 * SECOND);
    expect(await club.health()).toBe(200);
  });
});

test("a 401 on any request stops the bot at once", async () => {
  const { discord, guild, bot, admin } = await openClub();
  discord.fail({ path: /^\/guilds/, status: 401 });
  await admin("settings", { "champion-role": guild.addRole({ name: "Champion" }) });
  expect((await bot.failed).message).toContain("rejected DISCORD_TOKEN");
});

describe("the application", () => {
  test("with no endpoint URL, TRANSPORT=http says so and is unhealthy", async () => {
    const club = await openClub({ env: { TRANSPORT: "http", METRICS_PORT: "0" } });
    expect(club.said.join()).toContain("no command can arrive");
    expect(await club.health()).toBe(503);
  });

  test("a code grant is named in place of the link, and servers that have the bot play on", async () => {
    const club = await openClub({ start: false });
    club.discord.portal.bot_require_code_grant = true;
    await club.start();
    expect(club.said.join()).toContain("Turn off Requires OAuth2 Code Grant");
    expect(club.said.join()).not.toContain("oauth2/authorize");
    await plays(club);
  });

  test("user installs alone get a link for an account, and no command for managers", async () => {
    const { discord, start, said } = await openClub({ start: false });
    discord.portal.integration_types_config = { 1: {} };
    await start();
    expect(said[0]).toMatch(/&scope=applications.commands&integration_type=1$/);
    expect(said[1]).toContain("tick Guild Install");
    expect(discord.commands()).toMatchObject([
      { name: "rps", integration_types: [1] },
      { name: "Challenge to RPS", integration_types: [1] },
    ]);
  });

  test("the global commands are warned of in one server, and replace its own afterwards", async () => {
    const { discord, guild, start, said, bot } = await openClub();
    const other = discord.seedCommand({ name: "weather", description: "Someone else's" }, guild);
    await bot.stop();
    const confined = await start({ DISCORD_GUILD_ID: guild.id });
    const [rps] = discord.commands();
    expect(said.join()).toMatch(new RegExp(`/rps is also registered globally.*commands/${rps.id}`));
    await confined.stop();
    await start();
    expect(discord.commands(guild)).toEqual([other]);
    expect(discord.commands()).toHaveLength(3);
  });
});

describe("a request at the start", () => {
  test.each([
    ["GET", /^\/applications\/@me/],
    ["GET", /commands$/],
    ["POST", /commands$/],
    ["GET", /^\/gateway/],
  ])("a long rate limit on %s %s is reported with its end", async (method, path) => {
    const { discord, start } = await openClub({ start: false });
    discord.fail({ method, path, status: 429, retryAfter: 80_000 });
    const { message } = await start().catch((error) => error);
    const until = Date.parse(/rate-limited by Discord until (.*GMT)/.exec(message)[1]);
    expect(Math.abs(until - Date.now() - 80_000 * SECOND)).toBeLessThan(MINUTE);
  });

  test.each([
    [{ status: 503 }, /answered 503.*discordstatus/],
    [{ status: 400, code: 30032 }, /Delete some/],
    [{ status: 400, code: 50035 }, /Upgrade Rochambeau/],
    [{ status: 403, code: 0 }, /blocking this machine's address/],
    [{ drop: "close" }, /port 443/],
  ])("%o is explained, and DISCORD_API_URL is not blamed unless set", async (fault, advice) => {
    const { discord } = await openClub({ start: false });
    discord.fail(fault);
    const rest = new REST({ api: discord.apiUrl, retries: 0 }).setToken(discord.token);
    const error = await rest.get("/applications/@me").catch((thrown) => thrown);
    // This client sends nothing: it only supplies the default address for the message.
    const { message } = startUpFailure(new REST(), "log in", error);
    expect(message).toMatch(advice);
    expect(message).not.toContain("DISCORD_API_URL");
  });
});

test("slow bodies past the budget are cut off oldest first, and Discord is still served", async () => {
  const club = await openClub({ env: { TRANSPORT: "http" } });
  const port = club.portOf("/interactions");
  club.discord.useEndpoint(() => port);
  const senders = [];
  onTestFinished(() => senders.forEach(({ socket }) => void socket.destroy()));
  for (let count = 0; count < 20; count++) {
    const socket = connect(port, "127.0.0.1").on("error", () => {});
    const sender = { socket, answer: "" };
    senders.push(sender);
    socket.on("data", (chunk) => {
      sender.answer += chunk;
    });
    await once(socket, "connect");
    socket.write(
      "POST /interactions HTTP/1.1\r\nHost: bot\r\nX-Signature-Ed25519: 00\r\nContent-Length: 1000000\r\n\r\n",
    );
    await new Promise((resolve) => socket.write(Buffer.alloc(990_000), resolve));
  }
  await plays(club);
  await vi.waitFor(() => expect(senders.every(({ socket }) => socket.closed)).toBe(true), {
    timeout: 15_000,
  });
  // Those within the budget are ended by the time limit, which answers.
  expect(senders[0].answer).toBe("");
  expect(senders.at(-1).answer).toContain("408");
});

test.skipIf(process.platform === "win32").each([
  ["a file that takes no writes", ["sh", "-c", 'exec "$@" 1<log 2<log', "sh", process.execPath]],
  ["a closed pipe", [process.execPath]],
])("the bot plays on with its output on %s", async (_, launcher) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "log"), "");
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.close());
  const bot = runCli(["start"], {
    cwd,
    launcher,
    env: { ...settingsFor(discord), LOG_LEVEL: "debug" },
  });
  bot.child.stdout.destroy();
  bot.child.stderr.destroy();
  await discord.connected();
  const ann = discord.addUser({ name: "Ann" });
  const board = (await discord.command(ann, discord.botDm(ann), "rps play")).message;
  expect((await discord.click(ann, board, "Rock")).answered).toBe(true);
  expect(await bot.kill("SIGTERM")).toBe(0);
});
