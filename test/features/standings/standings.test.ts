import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { podiumsIn } from "../../support/seasons.ts";

const namesIn = (message) => rowsOf(message).map((row) => row.match(/[A-Z]\w+/)[0]);

test("a rated duel moves both ratings, the table, the score and the stats", async () => {
  const { ann, bob, beat, rps } = await openClub();
  expect(textOf(await beat(ann, bob))).toMatch(/Ann\W+1517\W+\+17.*\n.*Bob\W+1483\W+−17/);
  expect(rowsOf(await rps(bob, "standings")).join()).toMatch(/1517 1-0 🥇 Ann.*1483 0-1 Bob ◂/);
  expect(textOf(await rps(ann, "score", { player: bob }))).toMatch(/Rating\W+1483\W+#2/);
  const stats = textOf(await rps(bob, "stats", { against: ann }));
  expect(stats).toMatch(new RegExp(`Against <@${ann.id}>\\W+0 won, 1 lost`));
  for (const part of ["Rock 100%", "Lost to Ann 0-4 · Game"]) {
    expect(stats).toContain(part);
  }
});

test("short and friendly duels say that they are unrated, and are", async () => {
  const { ann, bob, beat, rps } = await openClub();
  expect(textOf(await beat(ann, bob, { format: "two-of-three" }))).toContain("shorter than a game");
  expect(textOf(await beat(ann, bob, { rated: false }))).toContain("by choice");
  expect(textOf(await rps(ann, "standings"))).toContain("No rated duels");
  expect(textOf(await rps(ann, "stats"))).toContain("Duels: 2 won, 0 lost");
});

test("new accounts move no rating, and a pair counts three times a day", async () => {
  const { ann, bob, clock, member, beat, play, rps, click, erase, wait, store } = await openClub();
  const alt = member("Alt", { createdAt: clock.now() - 6 * DAY });
  for (let n = 0; n < 4; n++) expect(textOf(await beat(ann, alt))).toContain("under 7 days old");
  const open = (await rps(ann, "open")).message;
  await click(alt, open, "Accept");
  expect(textOf(open)).toContain("under 7 days old");
  await click(alt, (await rps(alt, "resign")).message, "Confirm");
  expect(store.all("standing")).toEqual([]);

  for (let n = 0; n < 5; n++) await beat(ann, bob);
  expect(textOf(await rps(ann, "standings"))).toContain("3-0");
  await erase(bob);
  expect(textOf(await play(bob, { opponent: ann }))).toContain("3 rated duels today");
  await wait(DAY);
  await beat(ann, bob);
  expect(textOf(await rps(ann, "standings"))).toContain("4-0");
});

test("an idle leader keeps their place, with a 💤 while the season runs", async () => {
  const { ann, bob, mod, beat, rps, wait, admin, click } = await openClub();
  for (let n = 0; n < 2; n++) await beat(ann, bob);
  await wait(29 * DAY);
  await beat(mod, bob);
  expect(textOf(await rps(mod, "standings"))).not.toContain("💤");
  await wait(DAY);
  const table = await rps(mod, "standings");
  expect(namesIn(table)).toEqual(["Ann", "Mod", "Bob"]);
  expect(rowsOf(table).map((row) => row.endsWith("💤"))).toEqual([true, false, false]);
  expect(textOf(table)).toContain("💤 No rated duel for 30 days");
  await click(mod, (await admin("season")).message, "Confirm");
  expect(textOf(await rps(mod, "standings", { season: 1 }))).not.toContain("💤");
});

test("recent matches give the level, and why one was not played out", async () => {
  const { ann, bob, play, rally, duel, point, click, rps, wait } = await openClub();
  const resign = async (user) => click(user, (await rps(user, "resign")).message, "Confirm");
  await rally(ann, await play(ann, { format: "game", level: "easy" }), "wwww");
  await rally(ann, await play(ann, { format: "game", level: "hard" }), "w");
  await resign(ann);
  await point(await duel(ann, bob), ann, bob);
  await resign(bob);
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(bob, board, "Rock");
  await wait(2 * MINUTE);
  expect(textOf(await rps(ann, "stats"))).toContain(
    [
      "❌ Lost to Bob · Game",
      "-# Ann ran out of time.",
      "✅ Beat Bob · Game",
      "-# Bob resigned.",
      "❌ Lost to Computer · Game · Hard",
      "-# Ann resigned.",
      "✅ Beat Computer 4-0 · Game · Easy",
    ].join("\n"),
  );
});

test("a private win is in no table, podium or export, even if its match began in public", async () => {
  const { ann, bob, mod, channel, play, rally, rps, admin, click } = await openClub();
  await rally(ann, await play(ann, { format: "game", private: true }), "wwww");
  await rally(bob, await play(bob, { format: "game" }), "www");
  await rally(bob, await play(bob, { private: true }), "w");
  expect(textOf(await rps(bob, "stats"))).toContain("Beat Computer 4-0");
  expect(rowsOf(await rps(mod, "standings", { table: "solo" }))).toEqual([]);
  expect(textOf(await admin("export"))).toContain("nothing to export");
  await click(mod, (await admin("season")).message, "Confirm");
  expect(podiumsIn(channel)).toEqual([]);
});

test("tables are paged, show your own row, and give bystanders their own copy", async () => {
  const { ann, bob, member, beat, rps, click } = await openClub();
  for (let n = 0; n < 10; n++) await beat(member(`W${n}`), bob);
  await beat(bob, ann);
  const { message } = await rps(ann, "standings");
  expect(namesIn(message)).toHaveLength(11);
  expect(namesIn(message).at(-1)).toBe("Ann");

  const copy = (await click(bob, message, "Next")).message;
  expect(copy.ephemeralFor).toBe(bob);
  expect(rowsOf(copy).filter((row) => row.includes("◂"))).toEqual([expect.stringContaining("Bob")]);
  expect(textOf(message)).toContain("Page 1 of 2");
  await click(ann, message, "Next");
  expect(textOf(message)).toContain("Page 2 of 2");
  expect(namesIn(message)).toHaveLength(2);
});

test("the solo table counts wins of a game or longer, where the match began", async () => {
  const { ann, bob, discord, play, rally, rps } = await openClub();
  await play(ann, { format: "game" });
  await rally(ann, await play(ann, {}, discord.botDm(ann)), "wwww");
  await rally(bob, await play(bob, { format: "point" }), "w");
  await rally(bob, await play(bob, { format: "game" }), "llll");
  await rally(bob, await play(bob, { format: "game" }, discord.botDm(bob)), "wwww");
  expect(namesIn(await rps(bob, "standings", { table: "solo" }))).toEqual(["Ann"]);
});

test("others are not shown a private match, or one played elsewhere", async () => {
  const { ann, bob, discord, play, rally, rps } = await openClub();
  await rally(ann, await play(ann, { format: "point" }, discord.botDm(ann)), "w");
  await play(ann, { private: true });
  expect(textOf(await rps(bob, "score", { player: ann }))).toContain("no match to show");
  expect(textOf(await rps(bob, "stats", { player: ann }))).not.toContain("Recent");
});

test("standings need a server, and a season that has been played", async () => {
  const { ann, discord, rps, refuses } = await openClub();
  await refuses(() => rps(ann, "standings", {}, discord.botDm(ann)), /only in a server/);
  await refuses(() => rps(ann, "standings", { season: 2 }), /from 1 to 1/);
});
