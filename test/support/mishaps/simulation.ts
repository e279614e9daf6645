import { expect } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { seededRandom } from "../random.ts";
import { deeds } from "./deeds.ts";
import { loseChannel, mishaps } from "./mishaps.ts";
import { oracle } from "./oracle.ts";
import { openStage } from "./stage.ts";
import { offers } from "./witness.ts";

/** An evening when everyone is there, weeks in which they only look in, and a night of arenas. */
const PACES = {
  live: {
    steps: 90,
    troubleOneIn: 5,
    pauseOneIn: 5,
    pauses: [30 * SECOND, 90 * SECOND, 3 * MINUTE, 6 * MINUTE, 20 * MINUTE],
    downtimes: [SECOND, 30 * SECOND, 4 * MINUTE, 20 * MINUTE, 8 * HOUR],
    restores: 1,
  },
  slow: {
    steps: 30,
    troubleOneIn: 3,
    pauseOneIn: 3,
    pauses: [3 * MINUTE, 3 * MINUTE, 5 * HOUR, 14 * HOUR, 30 * HOUR],
    downtimes: [4 * MINUTE, 8 * HOUR, 30 * HOUR, 3 * DAY, 6 * DAY],
    restores: 2,
  },
  arena: {
    steps: 15,
    troubleOneIn: 3,
    pauseOneIn: 3,
    pauses: [6 * SECOND, 6 * SECOND, 25 * SECOND, 25 * SECOND, 70 * SECOND],
    downtimes: [SECOND, 15 * SECOND, 4 * MINUTE, 4 * MINUTE, 20 * MINUTE],
    restores: 0,
  },
};

/** Plays one server through its mishaps, and gives the count of each thing that happened. */
export async function simulate(seed) {
  const stage = await openStage({ sharded: seed % 3 === 1 });
  const { club, seen } = stage;
  const random = seededRandom(seed);
  const { below, pick } = random;
  const members = Array.from({ length: 5 }, (_, n) => club.member(`P${n}`, { home: club.guild }));
  const channels = [club.channel, club.guild.addChannel({ name: "more" })];
  if (seed % 2 === 0) club.channel.botPermissions.add("CreatePublicThreads");
  const deed = deeds(stage, random, members, channels);
  const judge = oracle(stage);
  stage.judge = judge;

  const cures = [];
  function cure() {
    for (const each of cures.splice(0)) each();
    stage.troubled = false;
  }
  async function catchUp(ms) {
    cure();
    stage.spare();
    await stage.wait(ms);
    judge.checkMessages();
  }

  if (stage.sharded) {
    await deed.cheatEveryWay();
    await catchUp(11 * MINUTE);
  }
  for (const [name, pace] of Object.entries(PACES)) {
    if (name === "arena") await deed.winThreeInARow();
    const mishap = mishaps(stage, random, channels, pace);
    for (let step = 1; step <= pace.steps; step++) {
      if (pace.restores && step % 8 === 1) await stage.backUp();
      const troubleBegins = below(pace.troubleOneIn) === 0;
      if (troubleBegins) {
        const remedy = await pick(mishap)();
        if (remedy) stage.troubled = cures.push(remedy) > 0;
        judge.look();
      } else if (below(pace.troubleOneIn) === 0) cure();
      await pick(deed[name])(pick(members));
      await stage.wait(below(pace.pauseOneIn) ? SECOND : pick(pace.pauses));
      // The longest wait between two attempts.
      if (step % 40 === 0 || step === pace.steps) await catchUp(11 * MINUTE);
    }
  }

  // Too rare to leave to chance.
  await deed.ignoreACall();
  if (seed % 3 === 0) loseChannel(stage, channels, 0);
  judge.look();
  await stage.restart(3 * DAY);
  await catchUp(3 * DAY + 12 * HOUR);
  judge.checkNothingIsLeft();
  for (const user of members) {
    // A challenge to each of the others, and one to anyone, take all five places. Stakes keep the
    // open ones from meeting.
    for (const opponent of members) {
      const asking = opponent === user ? ["open", { stakes: "tea" }] : ["play", { opponent }];
      const { message } = await stage.command(user, channels[0], ...asking);
      expect(offers(message, "accept"), `${user.name} was told: ${message.content}`).toBeDefined();
    }
  }
  const threads = club.store.all("tournament").filter(({ threadId }) => threadId).length;
  return { ...seen.counts, threads, "posts whose answer was lost": seen.unconfirmed.size };
}
