import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, textOf } from "../../support/messages.ts";
import { openSlow } from "../../support/slow.ts";

test.each([
  [5 * MINUTE, /Waiting for both/],
  [5 * MINUTE + SECOND, /None sealed.*Slow/s],
  [DAY - SECOND, /None sealed.*Slow/s],
])("a challenge accepted after %i ms gives %s", async (ms, board) => {
  const { ann, bob, rps, click, wait } = await openClub();
  const { message } = await rps(ann, "open");
  await wait(ms);
  await click(bob, message, "Accept");
  expect(textOf(message)).toMatch(board);
});

test("a challenge accepted while either is in a live duel is slow, and leaves that one alone", async () => {
  const { ann, bob, mod, duel, rps } = await openClub();
  await duel(bob, mod);
  expect(textOf(await duel(ann, bob))).toContain("Slow");
  expect(textOf(await rps(bob, "move", { choice: "rock" }))).toMatch(/Bob has thrown/);
});

test("a player has five places and one for each rival, and being challenged uses none", async () => {
  const { ann, bob, mod, member, play, rps, click, wait, refuses } = await openSlow();
  await refuses(() => rps(ann, "play", { opponent: bob }), /have a slow duel already/);
  const others = ["Cy", "Di", "Ed", "Flo"].map((name) => member(name));
  const received = await play(mod, { opponent: ann });
  const made = [];
  for (const opponent of others) made.push(await play(ann, { opponent }));
  await refuses(() => rps(ann, "open"), /You have 5 slow duels and waiting challenges/);
  await wait(HOUR);
  await refuses(() => click(ann, received, "Accept"), /You have 5/);
  await click(others[0], made[0], "Accept");
  await click(others[1], made[1], "Decline");
  await click(ann, received, "Accept");
  expect(textOf(received)).toContain("Slow");
});

test("throws sealed ahead outlast a change of format, and the row plays on once it is accepted", async () => {
  const { ann, bob, play, click, refuses, store } = await openClub();
  const first = await play(ann, { opponent: bob });
  await refuses(() => click(bob, first, "Throw ahead"), /Only whoever made/);
  const old = (await click(ann, first, "Throw ahead")).message;
  await click(ann, old, "Scissors");
  const second = await play(ann, { opponent: bob, format: "set" });

  const row = (await click(ann, second, "Throw ahead")).message;
  const seen = row.snapshot();
  for (const _ of [1, 2]) await click(ann, seen, "Rock");
  await click(bob, second, "Accept");
  await click(ann, row, "Paper");
  expect(store.all("match")[0].pending).toEqual({ side: 0, moves: ["scissors", "rock", "paper"] });
  expect(textOf(second)).toContain("Ann has sealed 3");
});

test("a challenge that nobody wants pings once in a day", async () => {
  const { ann, bob, rps, play, click, wait } = await openClub();
  await click(bob, await play(ann, { opponent: bob }), "Decline");
  await wait(DAY - HOUR);
  const again = await rps(ann, "play", { opponent: bob, format: "point" });
  expect([again.message.pinged, textOf(again.followUps[0])]).toEqual([
    [],
    expect.stringContaining("not pinged"),
  ]);
  await click(bob, again.message, "Accept");
  for (const [user, label] of [
    [ann, "Rock"],
    [bob, "Paper"],
  ])
    await click(user, again.message, label);
  const rematch = (await click(ann, again.message, "Rematch")).message;
  expect([rematch.pinged, rematch.content]).toEqual([
    [bob.id],
    expect.stringContaining("Bob leads 1-0"),
  ]);
});

test.each([
  ["a bar", ({ ann, admin }) => admin("bar", { player: ann }), "Voided"],
  ["void", ({ ann, admin }) => admin("void", { player: ann }), "Voided"],
  ["a deletion", ({ ann, erase }) => erase(ann), "Bob wins"],
])("%s ends it, and frees its place", async (_, end, verdict) => {
  const club = await openSlow({ ahead: "ss" });
  const { bob, board, throws, rps } = club;
  await throws(bob, "p");
  await end(club);
  expect([isOver(board()), textOf(board())]).toEqual([true, expect.stringContaining(verdict)]);
  expect(textOf(await rps(bob, "score"))).not.toMatch(/your turn|their turn/);
});

test("void asks which, where there are several", async () => {
  const { ann, mod, member, board, play, click, admin, refuses } = await openSlow();
  const [first, cy] = [board(), member("Cy")];
  const second = await play(ann, { opponent: cy });
  await click(ann, second, "Throw ahead");
  await click(cy, second, "Accept");
  await refuses(() => admin("void", { player: ann }), /2 slow duels here. Add `rival`/);
  await refuses(() => admin("void", { player: ann, rival: mod }), /no such duel/);
  await admin("void", { player: ann, rival: cy });
  expect([isOver(first), isOver(second)]).toEqual([false, true]);
});

test("recent matches give the stakes to their players, and to others only in that channel", async () => {
  const { ann, bob, mod, guild, beat, rps } = await openClub();
  await beat(ann, bob, { stakes: "*lunch*" });
  const elsewhere = guild.addChannel({ name: "other" });
  const stats = async (user, where) => textOf(await rps(user, "stats", { player: ann }, where));
  for (const seen of [await stats(ann, elsewhere), await stats(mod)])
    expect(seen).toContain("🎁 \\*lunch\\*");
  expect(await stats(mod, elsewhere)).not.toContain("lunch");
});
