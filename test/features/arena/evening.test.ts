import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openArena } from "../../support/arena.ts";
import { isOver, publicMessages, textOf } from "../../support/messages.ts";

const pointsIn = ({ store }) =>
  store
    .all("entry")
    .map(({ card }) => card.points)
    .sort();

test("three members play an evening, one of them late, in three messages", async () => {
  const club = await openArena({ terms: { minutes: 5, format: "point" } });
  const { ann, bob, cy, channel, table, win, wait } = club;
  expect(publicMessages(channel)[1].pinged).toEqual([ann.id, bob.id]);
  await win(ann, bob);
  await win(ann, bob);
  await wait(MINUTE);
  expect(textOf(await win(ann, cy))).toMatch(/\+2` Ann · #1 · 4 pts 🔥3.*\+0` Cy · #2.*Ends: /s);
  await wait(5 * SECOND);
  expect(textOf(table)).toMatch(/Ends: .*Ann 🔥3.*Cy.*Bob.*Players: 3/s);

  await wait(4 * MINUTE);
  const [, start, podium, ...more] = publicMessages(channel);
  expect([textOf(start), start.components]).toEqual([expect.stringMatching(/It is over\.$/), []]);
  expect(textOf(podium)).toMatch(/Champion: Ann.*🥇 Ann.*Cy.*Bob.*Longest streak: 3, by Ann/s);
  expect([table.components, more, club.store.all("honour").length]).toEqual([[], [], 1]);
});

test("whoever never throws gives a point once, and sits out a minute", async () => {
  const club = await openArena();
  const { ann, bob, channel, meet, playNext, click, wait } = club;
  const [board] = await meet(ann, bob);
  await click(ann, board, "Rock");
  await wait(20 * SECOND);
  expect(textOf(board)).toMatch(/Bob ran out of time.*\+1` Ann/s);

  const [again, resting] = [await playNext(ann, board), await playNext(bob)];
  await wait(55 * SECOND);
  expect(textOf(resting)).toContain("sit out a minute");
  await wait(5 * SECOND);
  await click(ann, again, "Rock");
  await wait(20 * SECOND);
  expect(textOf(again)).toContain("gives a point only once");
  expect([pointsIn(club), publicMessages(channel).length]).toEqual([[0, 1], 2]);
});

test("to resign while behind is to lose in play", async () => {
  const { ann, bob, meet, click, store } = await openArena();
  const [own, theirs] = await meet(ann, bob);
  await click(ann, own, "Paper");
  await click(bob, theirs, "Rock");
  await click(bob, (await click(bob, theirs, "Resign")).message, "Confirm");
  expect(
    store
      .all("entry")
      .map(({ card }) => card.wins)
      .sort(),
  ).toEqual([0, 1]);
});

test("pressing twice pairs nobody twice, and brings a board back", async () => {
  const { ann, bob, cy, meet, playNext, play, store, wait } = await openArena();
  const [first, second, , third] = await meet(ann, ann, bob, cy);
  expect([first.components, store.all("match").length]).toEqual([[], 1]);
  expect(textOf(second)).toContain("Love-all");
  for (const board of [await playNext(ann), await play(ann)])
    expect(board.ephemeralFor).not.toBeNull();
  await wait(2 * MINUTE);
  expect(textOf(third)).toContain("stopped looking");
  expect(store.all("match")).toMatchObject([{ result: { ending: "lapsed" } }]);
});

test("a duel in progress at the end has two minutes to count", async () => {
  const club = await openArena({ terms: { minutes: 5, format: "point" } });
  const { ann, bob, cy, table, channel, meet, click, wait, refuses } = club;
  await wait(5 * MINUTE - 10 * SECOND);
  const [[own, theirs], open] = [await meet(ann, bob), table.snapshot()];
  await wait(12 * SECOND);
  await refuses(() => click(cy, open, "Play next"), /Time is up/);
  await click(ann, own, "Paper");
  await click(bob, theirs, "Rock");
  await wait(SECOND);
  expect(isOver(own)).toBe(true);
  expect(textOf(publicMessages(channel).at(-1))).toContain("Ann led, but the title takes 3 wins");
});

test("with one player it ends with no champion, and minutes need an arena", async () => {
  const { ann, mod, channel, meet, wait, rps, refuses } = await openArena({
    terms: { minutes: 5 },
  });
  await meet(ann);
  await wait(5 * MINUTE);
  expect(textOf(publicMessages(channel).at(-1))).toContain("there is no champion");
  await refuses(
    () => rps(mod, "tournament", { minutes: 20 }),
    /`minutes` is only for `style:arena`/,
  );
});
