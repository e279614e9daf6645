import { setImmediate as nextTurn } from "node:timers/promises";
import { TABLES } from "../../../src/core/features.ts";
import { backUp, restoreFrom } from "../../../src/db/backup/backup.ts";
import { signedRequest } from "../../../src/fake-discord/interactions/endpoint.ts";
import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../club.ts";
import { openedStore } from "../opened-store.ts";
import { timeToRead } from "../reading.ts";
import { witness } from "./witness.ts";

/** What a deleted message or channel, a locked thread, a lost answer and a late retry are refused with. An ordered fault has no code. */
const EXPECTED_REFUSALS = [0, null, 10003, 10008, 10015, 40060, 50083, 160004, 160005];

/** Gives a promise that the bot has answered the interaction, or failed to. It replies to Discord's request only then. */
function overHttp({ discord, clock, portOf }) {
  const port = () => portOf("/interactions");
  discord.useEndpoint(port);
  return async ({ payload }) => {
    const signed = signedRequest(JSON.stringify(payload), discord.keys.privateKey, clock.now());
    await (await fetch(`http://127.0.0.1:${port()}/interactions`, signed)).text();
  };
}

/** Gives a promise that the bot has begun to answer. */
function overGateway({ discord }) {
  const { delivery, requests } = discord;
  return async (exchange) => {
    const before = requests.length;
    delivery(exchange);
    while (requests.length === before) await nextTurn();
  };
}

/**
 * A club whose bot can be killed, and whose members do not wait for answers that never come. If
 * `sharded`, it is on shard 1 of two, and shard 0 is up whenever that is down.
 */
export async function openStage({ sharded }) {
  const club = await openClub({
    start: false,
    tolerate: EXPECTED_REFUSALS,
    shards: 2,
    // Over HTTP, a probe that is cut off fails at once.
    env: sharded ? { SHARD_COUNT: "2" } : { TRANSPORT: "http" },
  });
  const { discord, clock } = club;
  club.guild = discord.addGuild({ name: "Stage", shard: 1 });
  club.guild.addMember(club.mod, { manager: true });
  club.channel = club.guild.addChannel({ name: "games" });
  let { path } = club;
  const seen = witness(club);
  const deliver = (sharded ? overGateway : overHttp)(club);
  await club.start();
  club.store = openedStore(path);

  let sent = null;
  discord.delivery = (exchange) => {
    sent = seen.deaf ? exchange : deliver(exchange).then(() => exchange);
  };

  function moveTo(copy) {
    path = copy;
    club.store = openedStore(path);
  }
  const start = (more) => club.start({ STORE_URL: `sqlite://${path}`, ...more });

  /** In turns, since two processes cannot share a SQLite file. */
  async function leaveToShardZero(ms) {
    await start({ SHARD_IDS: "0" });
    for (let left = ms; left > 0; left -= 12 * HOUR) await club.wait(Math.min(left, 12 * HOUR));
    await club.bot.stop();
    seen.count("outages of one shard");
  }

  let backup = null;
  let kill = null;
  let postsSettled = 0;
  let troubledAt = 0;
  async function settle() {
    await club.idle();
    if (kill?.struck) {
      const { downtime, lift, copy } = kill;
      for (const { message } of seen.posts.slice(postsSettled)) seen.unconfirmed.add(message);
      moveTo(copy);
      stage.judge.look();
      await stage.restart(downtime, () => {
        lift();
        kill = null;
      });
      seen.count("kills");
    }
    postsSettled = seen.posts.length;
    stage.judge.look();
  }

  const stage = {
    club,
    seen,
    /** Whether any fault is ordered. */
    troubled: false,
    sharded,
    judge: null,

    async act(user, name, send) {
      sent = null;
      const sending = send();
      // With nothing sent, the fake Discord has a complaint.
      const exchange = await (sent ?? sending);
      await club.idle();
      if (!seen.deaf)
        seen.acts.push({ user, name, at: clock.now(), exchange, killed: stage.isDead() });
      await settle();
      return exchange;
    },
    command: (user, channel, name, options) =>
      stage.act(user, name, () => discord.command(user, channel, `rps ${name}`, options)),
    async press(user, message, { action, customId }) {
      const ms = timeToRead(user, discord.message(message.id), clock.now());
      if (ms > 0) await stage.wait(ms);
      return stage.act(user, action, () => discord.click(user, message, { customId }));
    },

    /** In steps, since the bot acts only when the clock is moved. */
    async wait(ms) {
      for (let gone = 0; gone < ms; ) {
        const stride = ms < HOUR ? gone / 3 : Math.min(2 * gone, 4 * HOUR);
        const step = Math.min(ms - gone, Math.max(20 * SECOND, stride));
        gone += step;
        await clock.advance(Math.round(step));
        if (stage.troubled || kill?.struck) troubledAt = clock.now();
        else seen.calms.push(clock.now());
        if (clock.now() - troubledAt >= 10 * MINUTE) seen.lulls.push(clock.now());
        await settle();
      }
    },

    async restart(downtime, whileDown) {
      const from = clock.now();
      await club.bot.stop();
      await whileDown?.();
      await (sharded && downtime > HOUR ? leaveToShardZero(downtime) : clock.advance(downtime));
      await start();
      await club.idle();
      seen.downtimes.push({ from, to: clock.now() });
    },

    async backUp() {
      const file = `${club.path}.${seen.acts.length}.${clock.now()}.backup`;
      await backUp({ kind: "sqlite", path }, file);
      backup = { file, posts: seen.posts.length, rewind: stage.judge.mark() };
    },
    /** Loses the store, and puts back the last backup. */
    async restore(downtime) {
      stage.spare();
      await stage.restart(downtime, async () => {
        const copy = `${club.path}.${seen.downtimes.length}.restored`;
        await restoreFrom(backup.file, { kind: "sqlite", path: copy }, TABLES, () => {});
        moveTo(copy);
        for (const { message } of seen.posts.slice(backup.posts)) seen.forgotten.add(message);
        seen.restores.push({ at: clock.now(), turnCalls: seen.turnCalls.length });
      });
      backup.rewind();
      await settle();
      seen.count("restores");
    },

    /**
     * Kills the bot as its next request leaves, or just after Discord has acted on it. Nothing that it
     * sends afterwards arrives, and it starts again from a copy of the store taken at that moment.
     */
    killAtNextRequest({ when, afterApplying, downtime }) {
      if (kill) return;
      const strikes = (request) => {
        if (kill.struck || request.method === "GET" || !when(request)) return false;
        kill.copy = `${club.path}.${seen.downtimes.length}`;
        club.store.copyTo(kill.copy);
        kill.struck = true;
        return true;
      };
      const lifts = [
        discord.fail({ drop: "close", afterApplying, when: strikes }),
        discord.fail({ drop: "close", when: () => kill.struck }),
      ];
      kill = { downtime, struck: false, lift: () => lifts.map((lift) => lift()) };
    },
    spare() {
      kill?.lift();
      kill = null;
    },
    isDead: () => kill?.struck === true,
  };
  return stage;
}
