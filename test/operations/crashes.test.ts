import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { championOf, contenders } from "../../src/game/bracket/bracket.ts";
import { readRounds } from "../../src/game/match/rounds.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import { checkEntries, checkOneDuelAtATime, sumOf } from "../support/arena-sums.ts";
import { LABELS } from "../support/club.ts";
import {
  isCall,
  isOver,
  labelsOf,
  matchIdOf,
  publicMessages,
  roundOf,
  textOf,
} from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { seededRandom } from "../support/random.ts";
import { hasRedis, readAll, startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";

/** `npm run test:faults` raises it. */
const KILLS = Number(process.env.FAULT_KILLS ?? 4);
const AT_ONCE = 4;

/** A click sent to a dead process is never answered, and waiting out its 3 s would thin the load. */
const briefly = (exchange) => Promise.race([exchange, sleep(500, { answered: false })]);

const isRetired = (message) => message.components.length === 0;
const championPosts = (hall) =>
  publicMessages(hall).filter(
    (message) => !message.interaction && textOf(message).includes("Champion:"),
  );

/** Each pairing that has been called: the message, and the two user ids. */
const callsAmong = (messages) =>
  messages
    .filter(isCall)
    .flatMap((call) =>
      call.content.split("\n").map((line) => [call, line.match(/\d+/g).join(" ")]),
    );

/** People who keep playing whatever happens, and note each throw that the bot acknowledged. */
function crowd(discord, { below, pick }) {
  const guild = discord.addGuild({ name: "Club" });
  const channel = guild.addChannel({ name: "games" });
  const notes = { playing: true, acknowledged: [], unsure: new Map(), knockouts: [] };
  const newcomer = () => guild.addMember(discord.addUser({ name: "Player" })).user;
  // A call is deleted once it has been answered.
  const calls = [];
  discord.on("messageCreate", (message) => isCall(message) && calls.push(message.snapshot()));
  const updated = ({ callbackType }) => callbackType === 7;

  /** Tries until the bot gives the answer that is wanted. */
  async function insist(act, wanted) {
    while (notes.playing) {
      const exchange = await briefly(act());
      await sleep(5 + below(20));
      if (exchange.answered && wanted(exchange)) return exchange;
    }
    return null;
  }

  async function duel() {
    const players = [newcomer(), newcomer()];
    const challenge = discord.command(players[0], channel, "rps play", { opponent: players[1] });
    const { message: board } = await briefly(challenge);
    if (!board || board.ephemeralFor) return sleep(100);
    const invitation = board.snapshot();
    if (!(await insist(() => discord.click(players[1], invitation, "Accept"), updated))) return;
    await playOut(board, players, () => pick(MOVES));
  }

  async function playOut(board, players, choose) {
    while (notes.playing && !isRetired(board) && !isOver(board)) {
      const seen = board.snapshot();
      const throws = players.map(async (user, side) => {
        const move = choose(side);
        const done = await insist(() => discord.click(user, seen, LABELS[move]), updated);
        // A board that is behind asks for a round again, and the first throw stands.
        const key = `${matchIdOf(seen)} ${roundOf(seen)} ${side}`;
        if (done && !asked.has(key))
          notes.acknowledged.push({ id: matchIdOf(seen), round: roundOf(seen), side, move });
        asked.add(key);
      });
      await Promise.all(throws);
    }
  }
  const asked = new Set();

  /** By command, which carries no round number to make a repeat harmless. */
  async function solo() {
    const user = newcomer();
    const posted = ({ message }) => labelsOf(message).includes("Rock");
    const started = await insist(
      () => discord.command(user, channel, "rps play", { format: "slam", level: "random" }),
      posted,
    );
    if (!started) return;
    const id = matchIdOf(started.message);
    notes.unsure.set(id, 0);
    for (let n = 0; n < 40 && notes.playing; n++) {
      const move = pick(MOVES);
      const exchange = await briefly(discord.command(user, channel, "rps move", { choice: move }));
      const text = exchange.answered ? textOf(exchange) : "no answer";
      const next = /Round (\d+)/.exec(text)?.[1];
      if (next) notes.acknowledged.push({ id, round: next - 1, side: 0, move });
      else if (!text.includes("didn't count")) notes.unsure.set(id, notes.unsure.get(id) + 1);
      await sleep(5 + below(40));
    }
  }

  /** Four players in a server of their own, who know only what the channel shows them. */
  async function knockout() {
    const home = discord.addGuild({ name: "Open" });
    const hall = home.addChannel({ name: "games" });
    const [organiser, ...players] = ["Mod", "Ann", "Bob", "Cat", "Dan"].map(
      (name) => home.addMember(discord.addUser({ name }), { manager: name === "Mod" }).user,
    );
    const offers = (label) => (exchange) => labelsOf(exchange.message).includes(label);
    const open = () => discord.command(organiser, hall, "rps tournament");
    const lobby = (await insist(open, offers("Join")))?.message.snapshot();
    if (!lobby) return;
    notes.knockouts.push({
      hall,
      players,
      everCalled: () => callsAmong(calls.filter(({ channelId }) => channelId === hall.id)),
    });
    const press = (user, message, label, already) =>
      insist(
        () => discord.click(user, message, label),
        (exchange) => updated(exchange) || already.test(textOf(exchange)),
      );
    for (const player of players) await press(player, lobby, "Join", /already joined/);
    await press(organiser, lobby, "Start", /already started/);

    async function meet(call, pair) {
      const findBoard = () =>
        publicMessages(hall).findLast(
          (message) =>
            labelsOf(message).some((label) => ["Rock", "Rematch"].includes(label)) &&
            pair.every(({ name }) => textOf(message).includes(name)),
        );
      while (notes.playing && !(findBoard() && isOver(findBoard()))) {
        const board = findBoard();
        // One-sided, so that finals come often enough to be hit.
        if (board) await playOut(board, pair, (side) => (side === 0 ? "paper" : "rock"));
        else
          for (const user of pair)
            if (!call.deleted) await briefly(discord.click(user, call, "Ready"));
        await sleep(20);
      }
    }
    const meetings = new Map();
    while (notes.playing && championPosts(hall).length === 0) {
      for (const [call, line] of callsAmong(publicMessages(hall))) {
        const pair = line.split(" ").map((id) => players.find((user) => user.id === id));
        if (!meetings.has(line)) meetings.set(line, meet(call, pair));
      }
      await sleep(20);
    }
    await Promise.all(meetings.values());
  }

  /** Six players in a server of their own, who press Play next whenever they have no board. */
  async function arena() {
    const home = discord.addGuild({ name: "Night" });
    const hall = home.addChannel({ name: "games" });
    const [organiser, ...players] = ["Mod", "Ann", "Bob", "Cat", "Dan", "Eve", "Fay"].map(
      (name) => home.addMember(discord.addUser({ name }), { manager: name === "Mod" }).user,
    );
    const terms = { style: "arena", format: "point" };
    const open = () => discord.command(organiser, hall, "rps tournament", terms);
    const table = (await insist(open, ({ message }) => labelsOf(message).includes("Join")))
      ?.message;
    const hasBegun = () => labelsOf(table).includes("Play next");
    if (!table) return;
    const lobby = table.snapshot();
    await insist(() => discord.click(organiser, lobby, "Start"), hasBegun);

    async function playOn(user) {
      while (notes.playing) {
        const own = hall.messages.findLast(({ ephemeralFor }) => ephemeralFor === user);
        if (own && labelsOf(own).includes("Rock"))
          await briefly(discord.click(user, own, LABELS[pick(MOVES)]));
        else if (!own || !textOf(own).includes("Looking"))
          await briefly(discord.click(user, table, "Play next"));
        await sleep(100);
      }
    }
    await Promise.all(players.map(playOn));
  }

  const keepPlaying = async (play) => {
    while (notes.playing) await play();
  };
  const games = [duel, solo, knockout].flatMap((play) =>
    Array.from({ length: AT_ONCE }, () => keepPlaying(play)),
  );
  return { notes, finished: Promise.all([...games, arena()]) };
}

/** Checks a channel against its stored tournament, and says how many calls and champions it had. */
function checkAnnouncements({ hall, players, everCalled }, { bracket, entrants, ended }, userIds) {
  const userOf = (seed) => players.find(({ id }) => id === userIds.get(entrants[seed]));
  const pairings = (bracket?.pairings ?? []).flatMap((pairing, index) =>
    pairing.state === "waiting"
      ? []
      : [{ ...pairing, pair: contenders(bracket, index).map(userOf) }],
  );
  const calls = everCalled().map(([, line]) => line);
  expect(calls.sort()).toEqual(
    pairings.map(({ pair }) => pair.map(({ id }) => id).join(" ")).sort(),
  );

  const champions = ended ? [`Champion: ${userOf(championOf(bracket)).name}`] : [];
  const championsOn = (message) => textOf(message).match(/Champion: \w+/g) ?? [];
  expect(championPosts(hall).flatMap(championsOn)).toEqual(champions);

  const brackets = publicMessages(hall).filter(
    (message) => message.interaction && textOf(message).includes("### 🏆 Knockout"),
  );
  expect(brackets).toHaveLength(1);
  const [shown] = brackets;
  const text = textOf(shown).replaceAll("*", "");
  const results = pairings
    .filter(({ state }) => state === "done")
    .map(
      ({ winner, pair }) =>
        `${userOf(winner).name} beat ${pair.find((user) => user !== userOf(winner)).name}`,
    );
  expect(text.match(/\w+ beat \w+/g)?.sort() ?? []).toEqual(results.sort());
  const playing = pairings.filter(({ state }) => state === "playing");
  expect(text.match(/^🎾 \w+ \(\d\)/gm) ?? []).toHaveLength(playing.length);
  expect(championsOn(shown)).toEqual(champions);
  expect(labelsOf(shown).includes("Ready")).toBe(bracket !== null && !ended);
  return { calls: calls.length, champions: champions.length };
}

test.skipIf(!hasRedis)(
  "killing bots and Redis under load loses and repeats no acknowledged throw, point or announcement",
  async () => {
    const random = seededRandom(process.env.FAULT_SEED ?? 1);
    const redis = await startRedis();
    const discord = await startFakeDiscord();
    onTestFinished(() => discord.close());

    const env = {
      ...settingsFor(discord),
      STORE_URL: redis.url,
      TRANSPORT: "http",
      PORT: "0",
      LOG_LEVEL: "silent",
    };
    const startCopy = async () => {
      const run = runCli(["start"], { cwd: scratchFolder(), env });
      return { run, port: Number((await run.says(/port (\d+)[\s\S]*Ready/))[1]) };
    };
    const copies = await Promise.all([startCopy(), startCopy()]);
    discord.useEndpoint(() => random.pick(copies).port);

    const { notes, finished } = crowd(discord, random);
    for (let kill = 0; kill < KILLS; kill++) {
      await sleep(1500 + random.below(1500));
      if (kill % 2 === 0) {
        await redis.kill();
        await sleep(random.below(500));
        await redis.restart();
      } else {
        const [victim] = copies.splice(random.below(2), 1);
        await victim.run.kill();
        copies.push(await startCopy());
      }
    }
    await sleep(1000);
    notes.playing = false;
    await finished;
    // What a killed process owed is taken up by another once its claim has run out.
    await vi.waitFor(
      async () => expect(await redis.send("KEYS", "rochambeau::outbox:*")).toEqual([]),
      {
        timeout: 50_000,
        interval: 200,
      },
    );
    await Promise.all(copies.map(({ run }) => run.kill("SIGTERM")));

    const matches = new Map((await readAll(redis, "match")).map((match) => [match.id, match]));
    for (const { id, round, side, move } of notes.acknowledged) {
      const { rounds, pending } = matches.get(id);
      const waiting =
        pending?.side === side && round === rounds.length + 1 ? pending.moves[0] : "missing";
      expect(readRounds(rounds)[round - 1]?.[side] ?? waiting).toBe(move);
    }
    const places = notes.acknowledged.map(({ id, round, side }) => `${id} ${round} ${side}`);
    expect(new Set(places).size).toBe(places.length);
    for (const [id, unsure] of notes.unsure) {
      const acknowledged = notes.acknowledged.filter((each) => each.id === id).length;
      expect(matches.get(id).rounds.length).toBeLessThanOrEqual(acknowledged + unsure);
    }

    // The arena's duels are too short to be rated.
    const ended = [...matches.values()].filter(
      ({ kind, event, result }) =>
        kind !== "solo" && event?.kind !== "arena" && result && result.winner !== null,
    );
    const fromMatches = {};
    for (const { players, result } of ended) {
      for (const [side, player] of players.entries()) {
        fromMatches[player] ??= { win: 0, loss: 0 };
        fromMatches[player][side === result.winner ? "win" : "loss"] += 1;
      }
    }
    const rows = await readAll(redis, "standing");
    const tallies = rows.map(({ player, duels: { tally } }) => [
      player,
      { win: tally.win, loss: tally.loss },
    ]);
    expect(Object.fromEntries(tallies)).toEqual(fromMatches);
    const ladders = await redis.send("KEYS", "*duels:*:1");
    let ranked = 0;
    for (const index of ladders) ranked += await redis.send("ZCARD", index);
    expect(ranked).toBe(rows.length);
    expect(ended.length).toBeGreaterThan(KILLS);

    const inArena = [...matches.values()].filter(({ event }) => event?.kind === "arena");
    const scored = inArena.filter(({ result }) => result);
    expect(scored.length).toBeGreaterThan(0);
    checkOneDuelAtATime(inArena);
    checkEntries(await readAll(redis, "entry"), sumOf(scored));

    const tournaments = await readAll(redis, "tournament");
    const userIds = new Map(
      (await readAll(redis, "session")).map(({ player, userId }) => [player, userId]),
    );
    const announced = notes.knockouts.map((knockout) =>
      checkAnnouncements(
        knockout,
        tournaments.find(({ channelId }) => channelId === knockout.hall.id),
        userIds,
      ),
    );
    const total = (what) => announced.reduce((sum, each) => sum + each[what], 0);
    expect(total("champions")).toBeGreaterThan(0);
    console.log(
      `${KILLS} kills, ${places.length} acknowledged throws, ${ended.length} finished duels, ` +
        `${scored.length} arena duels, ${total("calls")} pairings called, ${total("champions")} champions announced`,
    );
  },
  90_000 + KILLS * 15_000,
);
