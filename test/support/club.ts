import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startBot } from "../../src/cli/bot.ts";
import { botSettings } from "../../src/cli/settings.ts";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { computerThrow } from "../../src/game/match/replay.ts";
import { newDriver, replyTo, UNPACED } from "./driver.ts";
import { fakeClock } from "./fake-clock.ts";
import { isOver, matchIdOf, textOf } from "./messages.ts";
import { loadOpenApi } from "./openapi.ts";
import { rawStore } from "./raw-store.ts";
import { IN_MEMORY, scratchFolder } from "./scratch.ts";

const openApi = loadOpenApi();
// The audit below is part of every test, so its missing half is reported here.
if (!openApi) test.skip("traffic fits Discord's API description (needs ROCHAMBEAU_DATA)", () => {});

export const LABELS = { rock: "Rock", paper: "Paper", scissors: "Scissors" };

/** What must hold of everything that the bot sent, in every test. */
function auditTraffic(discord, output, tolerate) {
  expect(discord.refusals.filter(({ code }) => !tolerate.includes(code))).toEqual([]);
  for (const { path, body } of discord.requests) {
    if (!body || [6, 8].includes(body.type) || /\/(commands|threads|roles)/.test(path)) continue;
    expect((body.data ?? body).allowed_mentions.parse).toEqual([]);
    const token = /^\/(?:interactions|webhooks)\/\d+\/([^/]+)/.exec(path)?.[1];
    if (token) expect(output).not.toContain(token);
  }
  expect(output).not.toContain(discord.token);
  if (openApi) expect(openApi.checkRequests(discord.requests)).toEqual([]);
}

/**
 * A fake Discord with one server, and the real bot on a SQLite file. `tolerate` lists the error codes
 * that the test means to provoke. If `paced`, the bot keeps to Discord's 50 requests a second.
 */
export async function openClub({
  env = {},
  tolerate = [],
  start = true,
  paced = false,
  ...fake
} = {}) {
  const path = join(scratchFolder(IN_MEMORY), "club.sqlite");
  const clock = fakeClock();
  const discord = await startFakeDiscord({ clock, ...fake });
  const guild = discord.addGuild({ name: "Club" });
  const channel = guild.addChannel({ name: "games" });
  const member = (name, { home = guild, nick, manager, ...account } = {}) => {
    const user = discord.addUser({ name, ...account });
    home.addMember(user, { nick, manager });
    return user;
  };

  const bots = [];
  /** And a turn of the event loop, after which SQLite's cache would notice a write by the test. */
  const idle = () => Promise.all(bots.map((bot) => bot.idle())).then(() => nextTurn());
  const store = rawStore(path);
  const storedMatch = async (id) => store.get(`match:${id}`);
  const driver = newDriver({ discord, clock, channel, idle, storedMatch });
  const { settle } = driver;

  const club = {
    ...driver,
    clock,
    discord,
    guild,
    channel,
    member,
    path,
    store,
    ann: member("Ann"),
    bob: member("Bob"),
    mod: member("Mod", { manager: true }),
    said: [],
    logs: [],
    bot: null,

    async start(more = {}) {
      const values = {
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        STORE_URL: `sqlite://${path}`,
        BACKUP_DIR: "off",
        LISTEN_ADDRESS: "127.0.0.1",
        PORT: "0",
      };
      const settings = botSettings({ ...values, ...env, ...more });
      club.bot = await startBot(paced ? settings : { ...settings, ...UNPACED }, clock, {
        say: (line) => club.said.push(line),
        log: { write: (line) => club.logs.push(line) },
      });
      bots.push(club.bot);
      return club.bot;
    },
    /** For a bot that was started another way. */
    adopt: (bot) => bots.push(bot),
    idle,
    /** The port that the newest bot said it serves `route` on. */
    portOf: (route) =>
      Number(club.said.findLast((line) => line.includes(route)).match(/port (\d+)/)[1]),
    /** The status of /healthz, for a bot with a METRICS_PORT. */
    health: async () => (await fetch(`http://127.0.0.1:${club.portOf("/metrics")}/healthz`)).status,
    async restart(downtime = 0, more = {}) {
      await club.bot.stop();
      await clock.advance(downtime);
      await club.start(more);
    },

    /** The throw that will win, lose or tie the coming round, found by reading the secret seed. */
    throwTo(outcome, board) {
      const match = club.store.get(`match:${matchIdOf(board)}`);
      return replyTo(computerThrow(match, match.computer), outcome[0]);
    },
    admin: (name, options = {}, user = club.mod, where = channel) =>
      driver.command(user, `rps-admin ${name}`, options, where),
    /** What autocomplete offers while `typed` stands in an option of a command such as "rps play". */
    suggest: async (user, command, option, typed, where = channel) =>
      (await settle(discord.autocomplete(user, where, command, option, { [option]: typed })))
        .suggestions,
    challenge: (user, rival) =>
      settle(discord.userCommand(user, channel, "Challenge to RPS", rival)),

    async point(board, winner, loser) {
      await club.click(winner, board, "Paper");
      await club.click(loser, board, "Rock");
    },
    /** A whole duel, challenged and won to love by `winner`. */
    async beat(winner, loser, options, where) {
      const board = await club.duel(winner, loser, options, where);
      while (!isOver(board)) await club.point(board, winner, loser);
      return board;
    },
    privacy: async (user, button) =>
      club.click(user, (await club.rps(user, "privacy")).message, button),
    erase: async (user) =>
      club.click(user, (await club.privacy(user, "Delete")).message, "Confirm"),
    block: async (user, other) =>
      club.select(user, (await club.rps(user, "privacy")).message, "rps:block", [other]),

    /** Lets an interaction run its course though Discord will not take its answer. */
    async unanswered(exchange) {
      exchange.catch(() => {});
      await new Promise((resolve) => {
        const before = discord.requests.length;
        const poll = setInterval(
          () => discord.requests.length > before && resolve(clearInterval(poll)),
          5,
        );
      });
      await club.idle();
    },

    /** Checks that `act` is refused in private, for the reason given, and changes nothing. */
    async refuses(act, reason) {
      const before = club.store.gameDump();
      const exchange = await act();
      expect(textOf(exchange)).toMatch(reason);
      expect(exchange.callbackType).toBe(4);
      expect(exchange.message.ephemeralFor).not.toBeNull();
      expect(club.store.gameDump()).toBe(before);
    },
    /** The requests that `act` costs, apart from looking up the application. */
    async cost(act) {
      const before = discord.requests.length;
      await act();
      return discord.requests.slice(before).filter(({ path }) => path !== "/applications/@me");
    },
  };

  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.stop()));
    await discord.close();
    auditTraffic(discord, [...club.said, ...club.logs].join("\n"), tolerate);
    expect(club.logs.filter((line) => /"level":"error".*"stack"/.test(line))).toEqual([]);
  });
  if (start) await club.start();
  return club;
}
