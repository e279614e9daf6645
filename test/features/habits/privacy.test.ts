import { expect, test } from "vitest";
import { openHostedClub } from "../../support/host.ts";
import { textOf } from "../../support/messages.ts";
import { openSlow } from "../../support/slow.ts";
import { openDaily } from "../daily/open-daily.ts";
import { HARD_GAME, openHabits, withHabits } from "./open-habits.ts";

const CYCLE = "rps".repeat(8);

test("the memory and the tells are in the player's export, and go with their data", async () => {
  const { ann, bob, play, feed, duel, point, erase, exportOf, computerOf, store } =
    await openHabits();
  await feed(ann, CYCLE);
  const { computerMemory, tells, matches } = await exportOf(ann);
  expect(computerMemory).toEqual({ yourThrows: CYCLE, theirThrows: matches[0].theirThrows });
  expect(tells).toMatchObject({ found: [{ followed: 23, chances: 23 }], in: [computerMemory] });

  const { memory } = computerOf(await play(ann, HARD_GAME));
  // Deleting ends this duel, and so adds to her history as it goes.
  await point(await duel(ann, bob), ann, bob);
  await erase(ann);
  expect(store.dump()).not.toContain(memory);
  expect(store.all("history")).toMatchObject([{ solo: "", games: ["1"] }]);
  expect(computerOf(await play(ann, HARD_GAME)).memory).toBe("");
});

test("a deletion that ends a player's first game leaves them no history", async () => {
  const { ann, bob, duel, point, erase, store } = await openHabits();
  await point(await duel(ann, bob), ann, bob);
  await erase(ann);
  expect(store.all("history")).toMatchObject([{ games: ["1"] }]);
});

test("no rival, manager, public board or onResult sees the memory or the tells", async () => {
  const heard = [];
  const club = await openHostedClub({ attach: { onResult: (result) => heard.push(result) } });
  const { ann, bob, mod, discord, lines, feed, play, rally, beat, rps, admin, privacy, ...more } =
    withHabits(club);
  await feed(ann, CYCLE, { private: true });
  const board = await play(ann, HARD_GAME);
  const { memory } = more.computerOf(board);
  await rally(ann, board, "wwww");
  await beat(ann, bob);

  const answers = [await admin("export")];
  for (const user of [bob, mod]) {
    answers.push(await privacy(user, "Export"), await rps(user, "score", { player: ann }));
    expect(await more.statsOf(user, { player: ann })).not.toContain("tells");
  }
  const files = answers.flatMap(({ message }) =>
    message.attachments.map(({ bytes }) => `${bytes}`),
  );
  const said = JSON.stringify([discord.requests.map(({ body }) => body), files, heard, lines]);
  expect(heard).toHaveLength(3);
  for (const secret of [memory, CYCLE, "next hand"]) expect(said).not.toContain(secret);

  const own = await rps(ann, "stats", { player: ann });
  expect(textOf(own)).toContain("next hand");
  expect(own.message.ephemeralFor).toBe(ann);
});

test("the shares of a player's throws are in their own stats alone", async () => {
  const { ann, bob, mod, feed, statsOf } = await openHabits();
  await feed(ann, "rrrp", { private: true });
  expect(await statsOf(ann, { player: ann })).toContain("Rock 75%");
  for (const user of [bob, mod])
    expect(await statsOf(user, { player: ann, against: bob })).not.toMatch(/Rock|%/);
});

test("a set that is won with nothing but paper ends with its story, and no word of that", async () => {
  const { ann, bob, duel, point } = await openHabits();
  const board = await duel(ann, bob, { format: "fast4" });
  for (let points = 0; points < 16; points += 1) await point(board, ann, bob);
  expect(textOf(board)).toContain("Longest run");
  expect(textOf(board)).not.toMatch(/habit|favouring|times in/i);
});

test("someone else is told why they cannot have Match record or What it saw", async () => {
  const { ann, bob, mod, feed, click, refuses, recordOf } = await openHabits();
  await feed(bob, "r");
  const first = await feed(ann, "rp", HARD_GAME);
  const second = await feed(ann, "rp", HARD_GAME);
  for (const user of [bob, mod]) {
    for (const board of [first, second])
      await refuses(() => click(user, board, "Match record"), /only its player can have it/);
    await refuses(() => click(user, second, "What it saw"), /only they can see it/);
  }
  expect((await recordOf(ann, first)).memory).toBe("");
  expect((await recordOf(ann, second)).memory).toHaveLength(2);
});

test("daily throws are no part of either", async () => {
  const { ann, plays, play, computerOf, exportOf } = withHabits(await openDaily());
  await plays(ann, "ltwwwww");
  expect((await exportOf(ann)).tells).toEqual({ found: [], in: [] });
  expect(computerOf(await play(ann, HARD_GAME)).memory).toBe("");
});

test("nor are sealed throws that were never played", async () => {
  const { ann, bob, throws, rps, click, exportOf } = withHabits(await openSlow({ ahead: "ppsss" }));
  await throws(bob, "rr");
  await click(bob, (await rps(bob, "resign")).message, "Confirm");
  expect((await exportOf(ann)).tells.in).toEqual([{ yourThrows: "pp", theirThrows: "rr" }]);
  expect((await exportOf(bob)).tells.in).toEqual([{ yourThrows: "rr", theirThrows: "pp" }]);
});
