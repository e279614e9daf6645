import { expect } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { isShut, liveButtons, offers, offersThrow } from "./witness.ts";

/** What a member does to win a slow duel that they should not, or to get out of losing one. */
export function cheats(stage, { below, pick }, members, channels, deeds) {
  const { seen, club } = stage;
  const { press, about, throwFromScore } = deeds;

  const throwIn = (user, id, move) => press(user, "slow-throw", about(id, "slow-throw"), move);
  async function confirm(user, question) {
    const [button] = question ? liveButtons(question) : [];
    return button && stage.press(user, question, button);
  }

  /** Gives the duel's id, if it comes about. A throw ahead makes it slow. */
  async function begin(user, rival, where = channels[0], slow = true) {
    const { message } = await stage.command(user, where, "play", { opponent: rival });
    const id = message && offers(message, "accept")?.subject;
    if (!id) return;
    if (slow && (await press(user, "ahead", about(id, "ahead"))))
      await press(user, "seal", about(id, "seal"), "paper");
    await press(rival, "accept", about(id, "accept"));
    return offersThrow(message)?.subject;
  }

  /** The rival is a point down, and must meet so many sealed throws. */
  async function lead(user, rival, sealed, where) {
    const id = await begin(user, rival, where);
    await throwIn(rival, id, "rock");
    for (let made = 0; made < sealed; made++) await throwIn(user, id, "paper");
    return id;
  }

  function spoilCall(id, spoil) {
    const { message } = seen.turnCalls.findLast(({ subject }) => subject === id) ?? {};
    if (message && !message.deleted && !isShut(message.channel)) spoil(message);
    stage.judge.look();
  }

  // Each begins a duel, and may give something to do on each of the days after.
  const ways = {
    async "reposts in a hidden channel"(user, rival) {
      const id = await begin(user, rival, channels[0], false);
      const hideout = club.guild.addChannel({ name: "hideout" });
      for (const other of members) if (other !== user) hideout.hideFrom(other);
      await press(rival, "throw", about(id, "throw"), "rock");
      await stage.command(user, hideout, "play");
      // Once it has turned slow.
      return async (day) => {
        for (let made = 0; day === 1 && made < 2; made++) await throwIn(user, id, "paper");
      };
    },
    async "sulks while level"(user, rival) {
      const id = await begin(rival, user);
      for (const each of [user, user, rival])
        await throwIn(each, id, each === user ? "rock" : "paper");
    },
    async "throws once a day"(user, rival) {
      const id = await lead(rival, user, 5);
      return () => throwIn(user, id, "paper");
    },
    async "deletes the board once"(user, rival) {
      const id = await lead(user, rival, 1);
      return (day) => day === 1 && spoilCall(id, (board) => club.discord.deleteMessage(board));
    },
    async "deletes every board"(user, rival) {
      const id = await lead(user, rival, 1);
      return () => spoilCall(id, (board) => club.discord.deleteMessage(board));
    },
    async "shuts the thread"(user, rival) {
      const thread = club.guild.addChannel({ name: "ours", kind: "thread", parent: channels[0] });
      const id = await lead(user, rival, 1, thread);
      const shut = () =>
        below(2) ? thread.delete() : Object.assign(thread, { locked: true, archived: true });
      return (day) => day === 1 && spoilCall(id, shut);
    },
    async "has it voided"(user, rival) {
      await lead(rival, user, 1);
      const options = { player: user, rival };
      await stage.act(club.mod, "void", () =>
        club.discord.command(club.mod, channels[0], "rps-admin void", options),
      );
    },
  };

  async function deleteData(user, rival) {
    await lead(rival, user, 1);
    seen.erasers.add(user);
    const { message } = await stage.command(user, channels[0], "privacy");
    const button = message && liveButtons(message).find(({ label }) => label === "Delete");
    if (button) await confirm(user, (await stage.press(user, message, button)).message);
  }

  async function carryOut(plans, days) {
    await stage.wait(6 * HOUR);
    for (let day = 1; day <= days; day++) {
      await stage.wait(DAY);
      for (const plan of plans) await plan?.(day);
    }
  }

  return {
    async any(user) {
      const rival = pick(members.filter((each) => each !== user));
      const plan = await pick([...Object.values(ways), deleteData])(user, rival);
      if (plan) await carryOut([plan], 1);
    },

    /** Too rare to leave to chance. Each way has a pair of its own. */
    async everyWay() {
      const pairs = members.flatMap((user, at) => members.slice(at + 1).map((it) => [user, it]));
      const [winner, loser] = pairs.at(-1);
      const honest = await lead(winner, loser, 5);
      await throwFromScore(loser);
      for (let made = 0; made < 8; made++) {
        await throwIn(winner, honest, "paper");
        await throwIn(loser, honest, "rock");
      }
      await deleteData(...pairs[0]);
      const plans = [];
      for (const [at, way] of Object.values(ways).entries()) plans.push(await way(...pairs[at]));
      await carryOut(plans, 3);

      // The rival takes their turn, and a restore forgets it. Then their shard is down for a whole one.
      // The first pair's duel may still be on, and a pair has only one.
      const [user, rival] = pairs.at(-2);
      const id = await lead(user, rival, 2);
      expect(id).toBeDefined();
      await stage.wait(3 * MINUTE);
      await stage.backUp();
      for (let made = 0; made < 3; made++) await throwIn(rival, id, "paper");
      await stage.restore(MINUTE);
      await stage.wait(MINUTE);
      await stage.restart(2 * DAY + HOUR);
      await stage.wait(2 * DAY + HOUR);
    },
  };
}
