import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { matchIdOf, rowsOf, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

test("looking, and being challenged, store nothing about a member", async () => {
  const { ann, bob, rps, play, click, store } = await openClub();
  for (const name of ["privacy", "standings", "help", "score", "stats"]) await rps(bob, name);
  await click(bob, await play(ann, { opponent: bob }), "Decline");
  expect(store.dump()).not.toMatch(new RegExp(`${bob.id}|"Bob`));
});

test("the export holds a member's own data and no secret", async () => {
  const club = await openClub();
  const { ann, bob, beat, play, privacy, store } = club;
  await beat(ann, bob);
  await (await openLobby(club, [ann, bob], { name: "Cup" })).start();
  const live = store.get(`match:${matchIdOf(await play(bob))}`);
  const text = String((await privacy(bob, "Export")).message.attachments[0].bytes);
  expect(JSON.parse(text)).toMatchObject({
    userId: bob.id,
    name: "Bob",
    standings: [{ duels: { tally: { loss: 1 } } }],
    headToHead: [{ win: 0, loss: 1 }],
    tournaments: [{ name: "Cup", organised: false, entered: true, seed: 2, won: false }],
    matches: expect.arrayContaining([
      expect.objectContaining({ yourThrows: "rrrr", theirThrows: "pppp" }),
    ]),
  });
  for (const secret of [live.computer.seed, live.copies[0].token, ann.id])
    expect(text).not.toContain(secret);
});

test("deletion loses a live duel, leaves no trace, and spares the rival's record", async () => {
  const { bob, member, beat, duel, point, play, rally, erase, rps, store, bot, path } =
    await openClub();
  const zelda = member("Zelda Zee", { nick: "Zelda Nick" });
  await beat(zelda, bob, { stakes: "Zelda pays" });
  await rally(zelda, await play(zelda, { format: "game" }), "wwww");
  await play(zelda);
  const board = await duel(zelda, bob);
  await point(board, bob, zelda);
  const { player } = store.get(`session:${zelda.id}`);

  await erase(zelda);
  expect(textOf(board)).toMatch(/Bob wins.*Deleted player resigned/s);
  expect(textOf(await rps(bob, "stats"))).toMatch(/1 won, 1 lost.*Lost to Deleted player/s);
  expect(rowsOf(await rps(bob, "standings"))).toEqual([expect.stringContaining("1-1 🥇 Bob")]);
  await bot.stop();
  for (const trace of [zelda.id, "Zelda", player])
    expect(readFileSync(path, "latin1")).not.toContain(trace);
});

test("a long history is deleted in steps", async () => {
  const { ann, play, rally, erase, wait, store } = await openClub();
  for (let n = 0; n < 230; n++) await rally(ann, await play(ann, { format: "round" }), "t");
  await erase(ann);
  expect(store.all("session")).toEqual([]);
  await wait(SECOND);
  expect(store.query("SELECT key FROM keyv ORDER BY key")).toEqual([
    { key: "keyv:charter:club" },
    { key: expect.stringMatching(/^keyv:presence:/) },
    { key: "keyv:versions:store" },
  ]);
  expect(store.query("SELECT * FROM index_entries WHERE member NOT LIKE 'presence %'")).toEqual([]);
});

test("challenges and limits expire", async () => {
  const { ann, bob, beat, play, wait, store } = await openClub();
  await beat(ann, bob);
  await play(ann, { opponent: bob });
  for (const days of [1, 1, 90]) await wait(days * DAY);
  for (const table of ["challenge", "pause", "rated", "match"])
    expect(store.all(table)).toEqual([]);
});

test("a hidden member keeps their rating out of sight", async () => {
  const { ann, bob, beat, rps, privacy } = await openClub();
  await beat(ann, bob);
  await privacy(ann, "Hide from standings");
  await beat(ann, bob);
  expect(textOf(await rps(bob, "standings"))).not.toContain("Ann");
  expect(textOf(await rps(bob, "stats", { player: ann }))).not.toContain("Rating");
  await privacy(ann, "Show in standings");
  expect(textOf(await rps(bob, "standings"))).toContain("2-0 ` 🥇 Ann");
});

test("hiding outlasts a deletion, under no id, until it is lifted", async () => {
  const { ann, bob, beat, rps, privacy, erase, store } = await openClub();
  await beat(ann, bob);
  await privacy(ann, "Hide from standings");
  await erase(ann);
  expect(store.dump()).not.toContain(ann.id);
  const [file] = (await privacy(ann, "Export")).message.attachments;
  expect(JSON.parse(file.bytes).hiddenFromStandings).toBe(true);
  await beat(ann, bob);
  expect(textOf(await rps(bob, "standings"))).not.toContain("Ann");
  await privacy(ann, "Show in standings");
  expect(textOf(await rps(bob, "standings"))).toContain("Ann");
  expect(store.all("blocks")).toEqual([]);
});

test("a match that is made private stays private, through Resume too", async () => {
  const { ann, bob, play, rally, rps, click } = await openClub();
  const finished = await play(ann, { format: "point" });
  await rally(ann, finished, "w");
  await play(ann, { format: "slam" });
  await play(ann, { private: true });
  expect(textOf(await rps(bob, "score", { player: ann }))).not.toContain("Slam");
  expect((await play(ann)).ephemeralFor).toBe(ann);
  const changed = (await click(ann, finished, "Rematch")).message;
  expect(changed.ephemeralFor).toBe(ann);
  await rally(ann, changed, "t");
  const offer = (await click(ann, finished, "Rematch")).message;
  expect((await click(ann, offer, "Resume")).message.ephemeralFor).toBe(ann);
});

test("stakes are not shown to others outside the duel's channel", async () => {
  const { ann, bob, mod, guild, duel, rps } = await openClub();
  const room = guild.addChannel({ name: "room" });
  await duel(ann, bob, { stakes: "a secret" }, room);
  expect(textOf(await rps(mod, "score", { player: ann }))).not.toContain("a secret");
  expect(textOf(await rps(mod, "score", { player: ann }, room))).toContain("a secret");
});

test("a hidden player's rating is shown to them alone", async () => {
  const { ann, bob, beat, privacy, rps } = await openClub();
  await beat(ann, bob);
  await privacy(ann, "Hide from standings");
  expect(textOf(await rps(ann, "stats"))).toContain("Rating 1517, hidden from the standings");
  expect(textOf(await rps(bob, "stats", { player: ann }))).not.toContain("Rating");
});

test("a hidden player's rating is on no board", async () => {
  const { ann, bob, beat, privacy, rps } = await openClub();
  await privacy(ann, "Hide from standings");
  for (const shown of [await beat(ann, bob), await rps(bob, "score", { player: ann })]) {
    expect([textOf(shown).includes("1483"), textOf(shown).includes("1517")]).toEqual([true, false]);
  }
});
