import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startBot } from "../../src/cli/bot.ts";
import { botSettings } from "../../src/cli/settings.ts";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { computerThrow } from "../../src/game/match/replay.ts";
import { counter } from "../../src/game/rules/move.ts";
import { fakeClock } from "./fake-clock.ts";
import { isOver, matchIdOf, textOf } from "./messages.ts";
import { loadOpenApi } from "./openapi.ts";
import { rawStore } from "./raw-store.ts";
import { timeToRead } from "./reading.ts";
import { scratchFolder } from "./scratch.ts";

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
 * that the test means to provoke.
 */
export async function openClub({ env = {}, tolerate = [], start = true, ...fake } = {}) {
  const path = join(scratchFolder(), "club.sqlite");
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
  const settle = async (exchange) => {
    const done = await exchange;
    expect(done.answered).toBe(true);
    await club.idle();
    return done;
  };

  const read = (user, seen) => {
    clock.slip(timeToRead(user, discord.message(seen.id), clock.now()));
    return seen;
  };

  const club = {
    clock,
    discord,
    guild,
    channel,
    member,
    path,
    store: rawStore(path),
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
        LISTEN_ADDRESS: "127.0.0.1",
        PORT: "0",
      };
      club.bot = await startBot(botSettings({ ...values, ...env, ...more }), clock, {
        say: (line) => club.said.push(line),
        log: { write: (line) => club.logs.push(line) },
      });
      bots.push(club.bot);
      return club.bot;
    },
    /** And a turn of the event loop, after which SQLite's cache would notice a write by the test. */
    idle: () => Promise.all(bots.map((bot) => bot.idle())).then(() => nextTurn()),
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
    async wait(ms) {
      await clock.advance(ms);
      await club.idle();
    },

    rps: (user, name, options = {}, where = channel) =>
      settle(discord.command(user, where, `rps ${name}`, options)),
    click: (user, message, button) => settle(discord.click(user, read(user, message), button)),
    /** With no time to read the message. */
    clickAtOnce: (user, message, button) => settle(discord.click(user, message, button)),
    play: async (user, options, where) => (await club.rps(user, "play", options, where)).message,

    /** The throw that will win, lose or tie the coming round, found by reading the secret seed. */
    throwTo(outcome, board) {
      const match = club.store.get(`match:${matchIdOf(board)}`);
      const theirs = computerThrow(match, match.computer);
      return { tie: theirs, win: counter(theirs), lose: counter(counter(theirs)) }[outcome];
    },
    /** Plays the computer by the buttons: "wwlt" is win, win, lose, tie. */
    async rally(user, board, outcomes) {
      for (const letter of outcomes) {
        const outcome = { w: "win", l: "lose", t: "tie" }[letter];
        await club.click(user, board, LABELS[club.throwTo(outcome, board)]);
      }
    },
    admin: (name, options = {}, user = club.mod, where = channel) =>
      settle(discord.command(user, where, `rps-admin ${name}`, options)),
    /** What autocomplete offers while `typed` stands in an option of a command such as "rps play". */
    suggest: async (user, command, option, typed, where = channel) =>
      (await settle(discord.autocomplete(user, where, command, option, { [option]: typed })))
        .suggestions,
    challenge: (user, rival) =>
      settle(discord.userCommand(user, channel, "Challenge to RPS", rival)),
    select: (user, message, menu, values) =>
      settle(discord.select(user, read(user, message), menu, values)),

    /** A duel that has been accepted. Returns its board. */
    async duel(first, second, options = {}, where = channel) {
      const board = await club.play(first, { opponent: second, ...options }, where);
      await club.click(second, board, "Accept");
      return board;
    },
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
      const before = club.store.dump();
      const exchange = await act();
      expect(textOf(exchange)).toMatch(reason);
      expect(exchange.callbackType).toBe(4);
      expect(exchange.message.ephemeralFor).not.toBeNull();
      expect(club.store.dump()).toBe(before);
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
