import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { readRounds } from "../../src/game/match/rounds.ts";
import { MOVES } from "../../src/game/rules/move.ts";
import { LABELS } from "../support/arena.ts";
import { isOver, labelsOf, matchIdOf, roundOf, textOf } from "../support/messages.ts";
import { runCli, settingsFor } from "../support/process.ts";
import { seededRandom } from "../support/random.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";

/** `npm run test:faults` raises it. */
const KILLS = Number(process.env.FAULT_KILLS ?? 6);
const TABLES = 5;

/** A click sent to a dead process is never answered, and waiting out its 3 s would thin the load. */
const briefly = (exchange) => Promise.race([exchange, sleep(500, { answered: false })]);

/** People who keep playing whatever happens, and note each throw that the bot acknowledged. */
function crowd(discord, { below, pick }) {
  const guild = discord.addGuild({ name: "Club" });
  const channel = guild.addChannel({ name: "games" });
  const notes = { playing: true, acknowledged: [], unsure: new Map() };
  const newcomer = () => guild.addMember(discord.addUser({ name: "Player" })).user;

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
    const updated = ({ callbackType }) => callbackType === 7;
    if (!(await insist(() => discord.click(players[1], invitation, "Accept"), updated))) return;

    while (notes.playing && !isOver(board)) {
      const seen = board.snapshot();
      const throws = players.map(async (user, side) => {
        const move = pick(MOVES);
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
      () => discord.command(user, channel, "rps play", { format: "slam" }),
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

  const keepPlaying = async (play) => {
    while (notes.playing) await play();
  };
  const tables = [duel, solo].flatMap((play) =>
    Array.from({ length: TABLES }, () => keepPlaying(play)),
  );
  return { notes, guild, finished: Promise.all(tables) };
}

async function readAll(redis, table) {
  const keys = await redis.send("KEYS", `rochambeau::${table}:*`);
  return (await redis.send("MGET", ...keys)).map((text) => JSON.parse(text).value);
}

test.skipIf(!hasRedis)(
  "killing bots and Redis under load loses and repeats no acknowledged throw",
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

    const { notes, guild, finished } = crowd(discord, random);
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
    await Promise.all(copies.map(({ run }) => run.kill("SIGTERM")));

    const matches = new Map((await readAll(redis, "match")).map((match) => [match.id, match]));
    for (const { id, round, side, move } of notes.acknowledged) {
      const { rounds, pending } = matches.get(id);
      const waiting =
        pending?.side === side && round === rounds.length + 1 ? pending.move : "missing";
      expect(readRounds(rounds)[round - 1]?.[side] ?? waiting).toBe(move);
    }
    const places = notes.acknowledged.map(({ id, round, side }) => `${id} ${round} ${side}`);
    expect(new Set(places).size).toBe(places.length);
    for (const [id, unsure] of notes.unsure) {
      const acknowledged = notes.acknowledged.filter((each) => each.id === id).length;
      expect(matches.get(id).rounds.length).toBeLessThanOrEqual(acknowledged + unsure);
    }

    const ended = [...matches.values()].filter(
      ({ kind, result }) => kind !== "solo" && result && result.winner !== null,
    );
    const fromMatches = ended.flatMap(({ players, result }) =>
      players.map((player, side) => [player, side === result.winner ? "1-0" : "0-1"]),
    );
    const rows = await readAll(redis, "standing");
    expect(
      rows.map(({ player, duels }) => [player, `${duels.tally.win}-${duels.tally.loss}`]).sort(),
    ).toEqual(fromMatches.sort());
    const [index] = await redis.send("KEYS", `*duels:${guild.id}:1`);
    expect(await redis.send("ZCARD", index)).toBe(rows.length);
    expect(ended.length).toBeGreaterThan(KILLS);
    console.log(
      `${KILLS} kills, ${places.length} acknowledged throws, ${ended.length} finished duels`,
    );
  },
  60_000 + KILLS * 15_000,
);
