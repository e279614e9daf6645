import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { openLeague } from "../../support/league.ts";
import { publicMessages, textOf } from "../../support/messages.ts";

test("a week is a round a day in one thread, and two messages in the channel", async () => {
  const league = await openLeague(await openClub(), 4);
  const { channel, threads, boards, begin, playWeek, store } = league;
  await begin();
  expect(boards().map(({ board }) => board.channel.id)).toEqual([threads()[0].id, threads()[0].id]);
  const { ended } = await playWeek();
  expect(ended.why).toBe("won");
  expect(store.all("match")).toHaveLength(6);
  expect(publicMessages(channel)).toHaveLength(2);
  expect(textOf(publicMessages(channel)[1])).toContain("Champion");
});
