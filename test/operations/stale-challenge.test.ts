import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { labelsOf, textOf } from "../support/messages.ts";

test("a challenge that lapses while Discord refuses edits for hours says so afterwards", async () => {
  const { ann, bob, discord, play, wait, store } = await openClub({ tolerate: [0, null] });
  const challenge = await play(ann, { opponent: bob });
  const lift = discord.fail({ method: "PATCH", status: 503 });
  for (const ms of [DAY, 3 * HOUR]) await wait(ms);
  expect(labelsOf(challenge)).toContain("Accept");
  lift();
  await wait(10 * MINUTE);
  expect([labelsOf(challenge), textOf(challenge)]).toEqual([[], expect.stringContaining("Lapsed")]);
  await wait(DAY);
  expect(store.all("challenge")).toEqual([]);
});
