import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { buttonsOf, isOver, labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openFinal, openLobby } from "../../support/tournament.ts";

test("a drawn pairing's board offers its replay, and a decided one a rematch", async () => {
  const { ann, bob, bracket, meet, click, point } = await openFinal({ format: "round" });
  const drawn = await meet(ann, bob);
  for (const user of [ann, bob]) await click(user, drawn, "Rock");
  expect(labelsOf(drawn)).not.toContain("Rematch");

  await click(ann, drawn, "Ready");
  const replay = (await click(bob, drawn, "Ready")).message;
  await point(replay, bob, ann);
  expect(textOf(bracket)).toContain("Champion: Bob");
  expect(labelsOf(replay)).toContain("Rematch");
});

test("nobody who is still in a cup has a rematch, from any board or by either player", async () => {
  const club = await openClub();
  const { ann, bob, click, point, refuses } = club;
  const cy = club.member("Cy");
  const earlier = await openLobby(club, [bob, cy], { format: "point" });
  await earlier.start();
  const old = await earlier.meet(bob, cy);
  await point(old, bob, cy);

  const { start, meet, win } = await openLobby(club, [ann, bob, cy], { format: "point" });
  await start();
  const semi = await meet(bob, cy);
  await point(semi, bob, cy);
  expect(buttonsOf(semi)).toMatchObject([{ label: "Rematch", disabled: true }]);
  for (const user of [bob, cy])
    await refuses(() => click(user, old, "Rematch"), "still in a tournament");

  await win(ann, bob);
  expect(labelsOf((await click(cy, old, "Rematch")).message)).toContain("Accept");
});

test("resigning before the first round is a walkover, and every message says so", async () => {
  const { ann, bob, bracket, meet, click } = await openFinal();
  const board = await meet(ann, bob);
  const question = (await click(ann, board, "Resign")).message;
  expect(textOf(question)).toContain("Your rival goes through");
  await click(ann, question, "Confirm");
  expect(textOf(board)).toContain("Bob goes through on a walkover");
  expect(textOf(bracket)).toContain("**Bob** over Ann, who resigned");
});

test("the pairing of a cancelled tournament is an ordinary duel", async () => {
  const { ann, bob, mod, channel, bracket, meet, click, wait } = await openFinal();
  const board = await meet(ann, bob);
  await click(ann, board, "Rock");
  await click(mod, (await click(mod, bracket, "Cancel")).message, "Confirm");
  expect(isOver(board)).toBe(false);
  await wait(MINUTE);
  const slow = publicMessages(channel).at(-1);
  expect(textOf(slow)).toMatch(/Bob to throw.*Slow/s);
  for (let days = 0; days < 2; days++) await wait(DAY);
  const result = textOf(publicMessages(channel).at(-1));
  expect(result).toMatch(/No result.*Bob did not come/s);
  expect(result).not.toContain("goes through");
});

test.each([
  ["ann", "bob"],
  ["bob", "ann"],
])("a cancelled cup's pairing does not turn slow if %s has blocked %s", async (who, whom) => {
  const club = await openFinal();
  const { ann, bob, mod, bracket, meet, click, rps, select, wait } = club;
  await select(club[who], (await rps(club[who], "privacy")).message, "Block a member", [
    club[whom],
  ]);
  const board = await meet(ann, bob);
  await click(ann, board, "Rock");
  await click(mod, (await click(mod, bracket, "Cancel")).message, "Confirm");
  await wait(MINUTE);
  expect(textOf(board)).toMatch(/No result.*Bob did not come/s);
});

test("a pairing's board can be brought back, even after play is confined elsewhere", async () => {
  const { ann, bob, guild, bracket, meet, click, admin, play, refuses } = await openFinal();
  await admin("settings", { channel: guild.addChannel({ name: "other" }) });
  await meet(ann, bob);
  await refuses(() => click(bob, bracket, "Ready"), /`\/rps play` brings back its board/);
  expect(labelsOf(await play(bob))).toContain("Rock");
});

test.each([
  ["a bar decides its pairing", ({ bob, admin }) => admin("bar", { player: bob })],
  [
    "the cup is cancelled",
    async ({ mod, bracket, click }) =>
      click(mod, (await click(mod, bracket, "Cancel")).message, "Confirm"),
  ],
])("a drawn board stops offering Ready once %s", async (_, settle) => {
  const club = await openFinal({ format: "round" });
  const { ann, bob, meet, click } = club;
  const drawn = await meet(ann, bob);
  for (const user of [ann, bob]) await click(user, drawn, "Rock");
  expect(labelsOf(drawn)).toEqual(["Ready"]);
  await settle(club);
  expect(labelsOf(drawn)).toEqual(["Rematch"]);
});

test("a cup that is moved takes its boards along, and calls their players", async () => {
  const { ann, bob, mod, guild, meet, point, rps, wait } = await openFinal();
  const old = await meet(ann, bob);
  await point(old, bob, ann);
  const other = guild.addChannel({ name: "other" });
  await rps(mod, "tournament", {}, other);
  expect(labelsOf(old)).toEqual([]);
  expect(other.messages.flatMap(({ pinged }) => pinged)).toEqual([ann.id, bob.id]);
  await wait(4 * MINUTE);
  const board = other.messages.find((each) => labelsOf(each).includes("Rock"));
  await point(board, bob, ann);
  expect(textOf(board)).toContain("Round 3");
});
