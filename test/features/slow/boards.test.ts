import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, publicMessages, textOf } from "../../support/messages.ts";
import { openSlow } from "../../support/slow.ts";

const inGroupDm = ({ discord, ann, bob }) => discord.groupDm([ann, bob]);

async function reopen({ rps, click, where }, user, rival, from = where) {
  return (await click(user, (await rps(user, "score", {}, from)).message, rival)).message;
}

test("an old private board plays on, and takes away nobody's public one", async () => {
  const club = await openSlow({ ahead: "ppp" });
  const { ann, bob, channel, board, click, wait } = club;
  await wait(2 * MINUTE);
  const old = await reopen(club, ann, "Bob");
  await wait(DAY);
  await reopen(club, bob, "Ann");
  await wait(HOUR);
  const call = board();
  await click(ann, old, "Rock");
  expect(publicMessages(channel)).toEqual([call]);
  for (const each of [old, call]) expect(textOf(each)).toContain("Ann has sealed 4");
});

test("in a group DM, the row of Throw ahead does not displace the board that both can see", async () => {
  const club = await openClub();
  const { ann, bob, play, click, wait } = club;
  const where = inGroupDm(club);
  const challenge = await play(ann, { opponent: bob }, where);
  const row = (await click(ann, challenge, "Throw ahead")).message;
  await click(ann, row, "Paper");
  await click(bob, challenge, "Accept");
  for (const ms of [2 * MINUTE, HOUR]) await wait(ms);
  const [board] = publicMessages(where);
  await click(ann, row, "Paper");
  await click(bob, board, "Rock");
  expect(textOf(board)).toMatch(/15-Love.*Ann has sealed 1/s);
});

test("a copy of the board that has no hands asks nobody to press one", async () => {
  const { ann, bob, rps } = await openSlow({ ahead: "p" });
  const score = textOf((await rps(ann, "score")).message);
  const move = textOf((await rps(bob, "move", { choice: "rock" })).message);
  expect(score).toContain("Throw once for each sealed throw");
  expect(move).toContain("Each throw is sealed");
  expect(score + move).not.toMatch(/press/i);
});

test("a private board far from the duel names the command that brings it back", async () => {
  const club = await openSlow();
  const own = await reopen(club, club.bob, "Ann", club.discord.botDm(club.bob));
  await club.click(club.bob, own, "Rock");
  await club.wait(2 * MINUTE);
  expect(textOf(own)).toContain("`/rps score` shows how things stand");
});

test("in a group DM, the rival is told of a resignation", async () => {
  const { ann, bob, where, board, pings, throws, rps, click, wait } = await openSlow({
    place: inGroupDm,
    ahead: "p",
  });
  await throws(bob, "r");
  for (const ms of [2 * MINUTE, HOUR]) await wait(ms);
  await click(bob, (await rps(bob, "resign", {}, where)).message, "Confirm");
  expect([pings, textOf(board())]).toEqual([[ann.id, ann.id], expect.stringContaining("Ann wins")]);
});

test("/rps move means the only game of a challenger who is called", async () => {
  const { ann, rps, wait } = await openSlow();
  await wait(2 * MINUTE);
  expect(textOf(await rps(ann, "move", { choice: "rock" }))).toContain("Your slow duel with Bob");
});

test.each([
  ["turned slow", ({ ann, bob, duel }) => duel(ann, bob)],
  [
    "was thrown ahead in",
    async ({ ann, bob, play, click }) => {
      const challenge = await play(ann, { opponent: bob });
      await click(ann, (await click(ann, challenge, "Throw ahead")).message, "Rock");
      await click(bob, challenge, "Accept");
    },
  ],
])("/rps move means a duel that %s, and not an older solo match", async (_, begin) => {
  const club = await openClub();
  const { ann, play, rps, wait } = club;
  await play(ann);
  await begin(club);
  await wait(3 * MINUTE);
  expect(textOf(await rps(ann, "move", { choice: "rock" }))).toContain("Your slow duel with Bob");
});

test("/rps resign just after a match has ended does not turn to a slow duel", async () => {
  const { bob, play, rally, rps, refuses } = await openSlow();
  await rally(bob, await play(bob, { format: "point" }), "w");
  await refuses(() => rps(bob, "resign"), /already over/);
});

test("two who throw at once on a board that has just been replaced each get their throw", async () => {
  const { ann, bob, channel, board, pings, click, wait, store } = await openSlow({
    ahead: "pp",
    tolerate: [10008],
  });
  const seen = board().snapshot();
  await Promise.all([wait(2 * MINUTE), click(ann, seen, "Scissors"), click(bob, seen, "Rock")]);
  await wait(5 * MINUTE);
  expect(store.all("match")).toMatchObject([
    { rounds: "3", pending: { side: 0, moves: ["paper", "scissors"] } },
  ]);
  expect([pings, publicMessages(channel).map(isOver)]).toEqual([[bob.id], [false]]);
});

test("a set of many turns pings once for each, and once for the result", async () => {
  const { ann, bob, channel, board, pings, throws, wait } = await openSlow({
    ahead: "ppppp",
    terms: { format: "set" },
  });
  for (const [user, letters] of [
    [bob, "r".repeat(10)],
    [ann, "p".repeat(10)],
    [bob, "r".repeat(10)],
    [ann, "p".repeat(10)],
    [bob, "r".repeat(4)],
  ]) {
    await throws(user, letters);
    await wait(DAY / 2);
  }
  expect(pings).toEqual([ann.id, bob.id, ann.id, bob.id, ann.id]);
  expect(publicMessages(channel)).toEqual([board()]);
  expect([board().content, board().attachments.length]).toEqual([
    expect.stringContaining("Ann wins 6-0"),
    1,
  ]);
});
