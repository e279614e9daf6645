import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { publicMessages, rowsOf, textOf } from "../../support/messages.ts";
import { fixture, repost } from "../../support/released.ts";

// Release 1.2 stopped six minutes after the fake clock begins. Ann had won an unnamed arena. In a second,
// Bob had beaten her three times, and she had thrown paper in their fourth duel.
test("an arena of release 1.2 carries on, and its honour is an Arena's", async () => {
  // This fake Discord knows neither its tokens nor the post that began the arena.
  const club = await openClub({ start: false, tolerate: [50027, 10008] });
  const { ann, bob, discord, channel, rps, click, wait } = club;
  const { table, theirs } = repost(discord, "arena-3.messages.json");
  await wait(6 * MINUTE);
  copyFileSync(fixture("arena-3.sqlite"), club.path);
  await club.start();
  expect(textOf(await rps(ann, "standings", { table: "honours" }))).toMatch(/Ann.*\n-# Arena/);
  await click(bob, theirs, "Rock");
  expect(textOf(theirs)).toMatch(/Ann wins.*Ann · #2.*Bob · #1/s);
  for (const user of [ann, bob]) await click(user, table, "Play next");
  await wait(SECOND);
  expect(club.store.all("match").filter(({ result }) => !result)).toHaveLength(1);
  for (const _ of [1, 2]) await wait(5 * MINUTE);
  expect(rowsOf(publicMessages(channel).at(-1))).toEqual(["1 4 4 🥇 Bob", "2 1 4 🥈 Ann"]);
});
