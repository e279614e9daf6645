import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { labelsOf, textOf } from "../../support/messages.ts";
import { openSlow } from "../../support/slow.ts";

const move = async ({ rps }, user, choice = "rock") =>
  (await rps(user, "move", { choice })).message;

const roundsAlone = ({ store }) => store.all("match").find(({ kind }) => kind === "solo").rounds;
const slowDuel = ({ store }) => store.all("match").find(({ pace }) => pace === "slow");

test("a call takes a move away from the game in hand, and the question throws once", async () => {
  const club = await openSlow({ ahead: "p" });
  const { ann, bob, play, throws, click, cost, wait, refuses } = club;
  await play(ann, { private: true });
  await throws(bob, "rr");
  await move(club, ann);
  expect(roundsAlone(club)).toHaveLength(1);
  await wait(2 * MINUTE);

  const question = await move(club, ann, "paper");
  expect([question.content, labelsOf(question)]).toEqual([
    "Which game is Paper for?",
    ["Bob", "Computer"],
  ]);
  const seen = question.snapshot();
  await click(ann, question, "Bob");
  expect([textOf(question), labelsOf(question)]).toEqual([
    expect.stringMatching(/Your slow duel with Bob.*30-Love/s),
    [],
  ]);
  for (const label of ["Bob", "Computer"])
    await refuses(() => click(ann, seen, label), /has been answered/);

  expect(await cost(() => move(club, ann, "scissors"))).toHaveLength(2);
  expect([slowDuel(club).pending, roundsAlone(club).length]).toEqual([
    { side: 0, moves: ["scissors"] },
    1,
  ]);
});

test("an old question throws into no later round", async () => {
  const club = await openSlow();
  const { bob, play, throws, click, wait, refuses } = club;
  await play(bob);
  await wait(6 * MINUTE);
  const question = await move(club, bob);
  await throws(bob, "p");
  await refuses(() => click(bob, question, "Ann"), /out of date/);
});

test("each throw keeps a game in hand for five minutes more", async () => {
  const club = await openSlow();
  const { bob, play, rally, wait } = club;
  await wait(2 * MINUTE);
  const board = await play(bob);
  await wait(4 * MINUTE);
  await rally(bob, board, "t");
  await wait(4 * MINUTE);
  await move(club, bob);
  expect(roundsAlone(club)).toHaveLength(2);
});

test("after Throw ahead, moves are sealed there, up to five, and go on in its duel", async () => {
  const club = await openClub();
  const { ann, bob, play, click, rps, refuses } = club;
  await play(ann);
  const challenge = await play(ann, { opponent: bob });
  await click(ann, challenge, "Throw ahead");
  for (let count = 0; count < 5; count++) await move(club, ann, "paper");
  await refuses(() => rps(ann, "move", { choice: "rock" }), /sealed 5 throws/);
  await click(bob, challenge, "Accept");
  await refuses(() => rps(ann, "move", { choice: "rock" }), /5 throws ahead/);
  await click(bob, challenge, "Rock");
  await move(club, ann, "scissors");
  expect([slowDuel(club).pending.moves.at(-1), roundsAlone(club)]).toEqual(["scissors", ""]);
});

test("moves after a win throw nothing, until the only game is all that they can mean", async () => {
  const club = await openClub();
  const { ann, bob, play, beat, wait } = club;
  await play(ann);
  await beat(ann, bob, { format: "point" });
  for (let count = 0; count < 2; count++)
    expect(textOf(await move(club, ann))).toContain("Ann wins");
  expect(roundsAlone(club)).toBe("");
  await wait(6 * MINUTE);
  expect(textOf(await move(club, ann))).toContain("Your match against the computer");
});

test("the question offers the puzzle and a challenge too", async () => {
  const club = await openClub();
  const { ann, bob, play, rps, click, wait, store } = club;
  await click(ann, await play(ann, { opponent: bob }), "Throw ahead");
  await rps(ann, "daily");
  await wait(6 * MINUTE);
  const question = await move(club, ann);
  const labels = labelsOf(question);
  expect(labels).toEqual(["Challenge 1", expect.stringContaining("Daily puzzle")]);
  await click(ann, question, labels[1]);
  await move(club, ann);
  expect([store.all("attempt")[0].rounds.length, store.all("challenge")[0].sealed]).toEqual([
    2,
    [],
  ]);
});

test("/rps resign names the rival, and asks which match if it cannot tell", async () => {
  const { ann, bob, member, play, duel, rps, click, wait } = await openSlow();
  await play(ann);
  await wait(HOUR);
  const which = (await rps(ann, "resign")).message;
  expect(labelsOf(which)).toEqual(["Bob", "Computer"]);
  expect(textOf(await click(ann, which, "Bob"))).toContain("Your slow duel with Bob");
  await duel(bob, member("Cat"));
  expect(textOf(await rps(bob, "resign"))).toContain("Your live duel with Cat");
});
