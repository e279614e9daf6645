import { signedRequest } from "../../../src/fake-discord/interactions/endpoint.ts";
import { HOUR, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../club.ts";
import { rawStore } from "../raw-store.ts";
import { timeToRead } from "../reading.ts";
import { witness } from "./witness.ts";

/** What a deleted message or channel, a lost answer and a late retry are refused with. An ordered fault has no code. */
const EXPECTED_REFUSALS = [0, null, 10003, 10008, 10015, 40060, 160004];

/** A club whose bot can be killed, and whose members do not wait for answers that never come. */
export async function openStage() {
  // Over HTTP, a probe that is cut off fails at once.
  const club = await openClub({
    start: false,
    tolerate: EXPECTED_REFUSALS,
    env: { TRANSPORT: "http" },
  });
  const { discord, clock } = club;
  let { path } = club;
  const seen = witness(club);
  const port = () => club.portOf("/interactions");
  discord.useEndpoint(port);
  await club.start();

  // The bot replies to Discord's request once it has answered the interaction, or failed to.
  let sent = null;
  discord.delivery = (exchange) => {
    const signed = signedRequest(
      JSON.stringify(exchange.payload),
      discord.keys.privateKey,
      clock.now(),
    );
    const url = `http://127.0.0.1:${port()}/interactions`;
    sent = seen.deaf
      ? exchange
      : fetch(url, signed)
          .then((reply) => reply.text())
          .then(() => exchange);
  };

  let kill = null;
  let postsSettled = 0;
  async function settle() {
    await club.idle();
    if (kill?.struck) {
      const { downtime, lift, copy } = kill;
      for (const { message } of seen.posts.slice(postsSettled)) seen.unconfirmed.add(message);
      path = copy;
      club.store = rawStore(path);
      stage.afterEach();
      await stage.restart(downtime, () => {
        lift();
        kill = null;
      });
      seen.count("kills");
    }
    postsSettled = seen.posts.length;
    stage.afterEach();
  }

  const stage = {
    club,
    seen,
    /** Whether any fault is ordered. */
    troubled: false,
    afterEach() {},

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
        if (!stage.troubled && !kill?.struck) seen.calms.push(clock.now());
        await settle();
      }
    },

    async restart(downtime, whileDown) {
      const from = clock.now();
      await club.bot.stop();
      whileDown?.();
      await clock.advance(downtime);
      await club.start({ STORE_URL: `sqlite://${path}` });
      seen.downtimes.push({ from, to: clock.now() });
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
        club.store.query("VACUUM INTO ?", kill.copy);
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
