import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openArena } from "../../support/arena.ts";
import { openHostedClub } from "../../support/host.ts";
import { isOver, labelsOf, publicMessages, rowsOf, textOf } from "../../support/messages.ts";

const short = { terms: { minutes: 5, format: "point" } };

test("someone in another duel is refused, and stops looking if they accept one", async () => {
  const { ann, bob, cy, table, playNext, duel, click, wait, refuses, store } = await openArena();
  const looking = await playNext(ann);
  await duel(ann, bob);
  await refuses(() => click(bob, table, "Play next"), /already in a duel/);
  await playNext(cy);
  await wait(SECOND);
  expect(textOf(looking)).toContain("stopped looking");
  expect(store.all("match")).toMatchObject([{ kind: "duel" }]);
});

test("a rival met twice more will do after 15 s while others play", async () => {
  const { ann, bob, cy, di, win, meet, wait } = await openArena(short);
  for (const _ of [1, 2]) await win(ann, bob);
  await meet(cy, di);
  const [board] = await meet(ann, bob);
  await wait(12 * SECOND);
  expect(textOf(board)).toContain("Looking for a rival");
  await wait(2 * SECOND);
  expect(labelsOf(board)).toContain("Rock");
});

test.each([
  [10, 10],
  [60, 20],
])("with a server's clock of %i s, a throw has %i", async (clock, seconds) => {
  const { ann, bob, admin, meet, click, wait } = await openArena();
  await admin("settings", { clock });
  const [board] = await meet(ann, bob);
  await click(ann, board, "Rock");
  await wait((seconds - 1) * SECOND);
  expect(isOver(board)).toBe(false);
  await wait(SECOND);
  expect(textOf(board)).toContain("Bob ran out of time");
});

test("a board that is brought back is the one that is played on, and the old one does no harm", async () => {
  const { ann, bob, meet, play, playNext, click, store, channel } = await openArena(short);
  const [first, theirs] = await meet(ann, bob);
  const old = first.snapshot();
  await playNext(ann);
  const own = await play(ann);
  await click(ann, old, "Paper");
  await click(bob, theirs, "Rock");
  await click(ann, old, "Scissors");
  await click(ann, old, "Resign");
  for (const board of [own, theirs]) expect(textOf(board)).toMatch(/Ann wins.*\+1` Ann/s);
  expect(first.components).toEqual([]);
  expect(store.all("entry").map(({ card }) => card.duels)).toEqual([1, 1]);
  expect(publicMessages(channel)).toHaveLength(2);
});

test("Play next under an old result brings back the duel that is on", async () => {
  const { ann, bob, win, meet, playNext, wait, store } = await openArena(short);
  const result = await win(ann, bob);
  const old = result.snapshot();
  await meet(ann, bob);
  expect(labelsOf(await playNext(ann, old))).toContain("Rock");
  await wait(SECOND);
  expect([textOf(result).includes("Ann wins"), store.all("match").length]).toEqual([true, 2]);
});

test.each(["ann", "bob"])(
  "both boards show the result when %s ends it by command",
  async (last) => {
    const club = await openArena(short);
    const { ann, bob, meet, rps } = club;
    const boards = await meet(ann, bob);
    await rps(last === "ann" ? bob : ann, "move", { choice: "rock" });
    const { message } = await rps(club[last], "move", { choice: "paper" });
    for (const board of [...boards, message]) expect(labelsOf(board)).toEqual(["Play next"]);
  },
);

test("/rps resign before any throw gives the rival a point, and their board says why", async () => {
  const { ann, bob, meet, rps, click, playNext } = await openArena();
  const [own, theirs] = await meet(ann, bob);
  const { message: question } = await rps(bob, "resign");
  expect(textOf(question)).toContain("sit out a minute");
  await click(bob, question, "Confirm");
  expect(textOf(own)).toMatch(/Ann wins.*Bob resigned.*\+1` Ann/s);
  expect(textOf(await playNext(bob, theirs))).toContain("sit out a minute");
});

test("a voided duel counts for nothing, and both play on", async () => {
  const { ann, bob, meet, win, admin } = await openArena(short);
  await win(ann, bob);
  const [board] = await meet(ann, bob);
  await admin("void", { player: bob });
  expect(textOf(board)).toMatch(/Voided.*did not count/s);
  expect(textOf(await win(ann, bob))).toContain("2 pts 🔥2");
});

test("a bar keeps a player out, or takes them from their duel and the table", async () => {
  const { ann, bob, cy, di, table, admin, click, win, meet, wait, refuses } =
    await openArena(short);
  await admin("bar", { player: di });
  await refuses(() => click(di, table, "Play next"), /barred/);
  await win(bob, cy);
  await win(ann, bob);
  const [own, theirs, looking] = await meet(ann, bob, cy);
  for (const player of [bob, cy]) await admin("bar", { player });
  await refuses(() => click(bob, table, "Play next"), /barred/);
  await wait(5 * SECOND);
  expect(rowsOf(table)).toEqual(["1 1 1 🥇 Ann"]);
  for (const board of [own, theirs, looking]) expect(textOf(board)).toMatch(/Voided|no more duels/);
});

test("two keep playing, and three duels a day between them are rated", async () => {
  const { ann, bob, win } = await openArena();
  const boards = [];
  for (let each = 0; each < 4; each += 1) boards.push(textOf(await win(ann, bob)));
  expect(boards[0]).toMatch(/1517.*Rated/s);
  expect(boards[3]).toMatch(/6 pts.*Unrated: this pair/s);
});

test("a restart loses no point, no duel and nobody's place in the queue", async () => {
  const { ann, bob, cy, di, win, meet, click, restart, wait } = await openArena(short);
  await win(ann, bob);
  const [own, theirs] = await meet(ann, bob);
  const [looking] = await meet(cy);
  await click(ann, own, "Paper");
  await restart(MINUTE);
  await wait(SECOND);
  await click(bob, theirs, "Rock");
  expect(textOf(own)).toMatch(/\+1` Ann · #1 · 2 pts/);
  await meet(di);
  expect(labelsOf(looking)).toContain("Rock");
});

test("onResult hears of an arena's duel", async () => {
  const heard = [];
  const attach = { onResult: (result) => heard.push(result) };
  const { ann, bob, win } = await openArena({ open: openHostedClub, attach });
  await win(ann, bob);
  expect(heard).toMatchObject([{ kind: "arena", winner: ann.id, ending: "played", rated: true }]);
});

test("a round has one deadline and costs three requests", async () => {
  const { ann, bob, meet, click, cost, wait } = await openArena();
  const [own, theirs] = await meet(ann, bob);
  const round = async () => {
    await click(ann, own, "Paper");
    await click(bob, theirs, "Rock");
  };
  expect(await cost(round)).toHaveLength(3);
  await wait(15 * SECOND);
  await click(ann, own, "Paper");
  expect(textOf(own)).toContain("Ann has thrown");
  expect(textOf(theirs)).toMatch(/Your throw\.\n.*Deadline/);
  await wait(5 * SECOND);
  expect(textOf(theirs)).toContain("Bob ran out of time");
});

test("four who finish at different times change rivals", async () => {
  const { ann, bob, cy, di, win, meet, click } = await openArena(short);
  for (const _ of [1, 2]) await win(ann, bob);
  const [own, theirs] = await meet(cy, di);
  const [waiting] = await meet(ann, bob);
  await click(cy, own, "Paper");
  await click(di, theirs, "Rock");
  await meet();
  expect(textOf(waiting)).toContain("Looking for a rival");
  await meet(cy, di);
  expect(textOf(waiting)).toMatch(/Ann.*Cy/s);
});

test("Stop looking leaves the queue, and Play next joins it again", async () => {
  const { ann, bob, meet, playNext, click, refuses, store } = await openArena(short);
  const [waiting] = await meet(ann);
  const old = waiting.snapshot();
  await click(ann, waiting, "Stop looking");
  await meet(bob);
  expect([labelsOf(waiting), store.all("match")]).toEqual([["Play next"], []]);
  await refuses(() => click(ann, old, "Stop looking"), /not looking/);
  const board = await playNext(ann, waiting);
  const late = board.snapshot();
  await meet();
  await click(ann, late, "Stop looking");
  expect(labelsOf(board)).toContain("Rock");
});
