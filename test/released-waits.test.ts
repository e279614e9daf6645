import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../src/runtime/clock.ts";
import { openClub } from "./support/club.ts";
import { labelsOf, publicMessages, roundOf, rowsOf, textOf } from "./support/messages.ts";
import { install, repost, savedMessages } from "./support/released.ts";
import { beckons, pass, pingsOf } from "./support/waits.ts";

// Each release stopped three minutes after the fake clock begins, with these games in mid-wait. Each
// has a channel and this many players of its own: Al, Bea, Cy and Di. In a duel, Al has thrown paper.
const RELEASES = {
  "1.0.0": {
    name: "waits-1",
    games: {
      clock: 2, // In round 2, with Bea present.
      away: 2, // The same, with Bea away for three minutes.
      first: 2, // In round 1.
      challenge: 2,
      cup: 4, // Al and Di are playing, and Bea is ready for Cy.
      lobby: 3, // It starts in nine minutes, with no check-in.
    },
  },
  "1.1.0": {
    name: "waits-2",
    games: {
      clock: 2,
      called: 2, // Bea is away, and has been called.
      owed: 2, // Her call is still in the outbox.
      first: 2,
      challenge: 2,
      cup: 4,
      uncalled: 2, // A final whose call is still in the outbox.
      lobby: 3, // All have been called, and Al has checked in.
      gathering: 2, // A group, in which Al has thrown paper and Bea rock.
      group: 3, // Cy is first. Al has thrown paper again, and Bea is awaited.
    },
  },
};

const lastBoard = ({ where }) => publicMessages(where).findLast(({ embeds }) => embeds.length > 0);

async function reopen({ name, games: sizes }, downtime) {
  // The releases' interaction tokens are unknown to this fake Discord.
  const club = await openClub({ start: false, tolerate: [50027] });
  const { discord, guild, member } = club;
  const second = discord.addGuild({ name: "Second" });
  const ids = [...new Set(savedMessages(`${name}.messages.json`).map((it) => it.channelId))];
  const games = {};
  for (const [game, size] of Object.entries(sizes)) {
    const home = game === "lobby" ? second : guild;
    const where = home.addChannel({ name: game, id: ids.shift() });
    const [al, bea, cy, di] = ["Al", "Bea", "Cy", "Di"]
      .slice(0, size)
      .map((each) => member(each, { home }));
    games[game] = { where, al, bea, cy, di };
  }
  repost(discord, `${name}.messages.json`);
  for (const game of Object.values(games))
    [game.board, game.call, game.pairing] = game.where.messages;

  await club.wait(3 * MINUTE + downtime);
  await install(`${name}.backup`, `sqlite://${club.path}`);
  const pings = pingsOf(discord);
  await club.start();
  await club.wait(SECOND);
  const among = (...names) => names.flatMap((each) => games[each] ?? []);
  // Release 1.0 did not store which message a call was.
  const unknown = name === "waits-1" ? games.cup.call : null;
  const standing = (places) =>
    places.flatMap(({ where }) => where.messages.filter((it) => it !== unknown && beckons(it)));
  const duels = among("clock", "away", "called", "owed");
  const allBut = (...some) => Object.values(games).filter((game) => !some.includes(game));
  return { ...club, ...games, among, allBut, duels, pings, standing };
}

describe.each(Object.entries(RELEASES))("what %s stored in mid-wait", (_, release) => {
  test("carries on from its old buttons after a short outage", async () => {
    const club = await reopen(release, 90 * SECOND);
    const { duels, first, challenge, cup, lobby, among, click, point } = club;
    for (const { bea, board, call } of duels) {
      await click(bea, board, "Rock");
      expect(textOf(board)).toContain("30-Love");
      if (call) expect(call.deleted).toBe(true);
    }
    await click(first.bea, first.board, "Rock");
    expect(textOf(first.board)).toContain("15-Love");
    await click(challenge.bea, challenge.board, "Accept");
    expect(roundOf(challenge.board)).toBe(1);
    await point(challenge.board, challenge.bea, challenge.al);
    expect(textOf(challenge.board)).toMatch(/15.*Round 2/s);

    await point((await click(cup.cy, cup.call, "Ready")).message, cup.cy, cup.bea);
    await point(cup.pairing, cup.al, cup.di);
    for (const { al, bea, cy = bea, board } of among("cup", "uncalled")) {
      await click(al, board, "Ready");
      await point((await click(cy, board, "Ready")).message, al, cy);
      expect(textOf(board)).toContain("Champion: Al");
    }
    expect(club.standing([cup])).toEqual([]);

    for (const { al, board } of among("gathering")) await click(al, board, "Reveal");
    for (const { bea, board } of among("group")) await click(bea, board, "Rock");
    for (const { board } of among("gathering", "group"))
      expect(textOf(board)).toMatch(/Last: \*\*Bea.*lunch/s);

    if (lobby.call) await click(lobby.bea, lobby.call, "Check in");
    await pass(club, 9 * MINUTE);
    expect(labelsOf(lobby.board)).toContain("Ready");
    expect(textOf(lobby.board).includes("Missed check-in: Cy")).toBe(Boolean(lobby.call));
  });

  test("costs nobody anything until they have been called again, and had five minutes", async () => {
    const club = await reopen(release, 20 * MINUTE);
    const { duels, first, challenge, cup, lobby, among, allBut, pings, standing } = club;
    await pass(club, 4.5 * MINUTE);
    const called = pings.flatMap(({ pinged }) => pinged);
    const awaited = [...duels, first, ...among("uncalled", "group", "lobby")].map((it) => it.bea);
    for (const { id } of [...awaited, cup.al, cup.cy, cup.di, lobby.cy])
      expect(called).toContain(id);
    for (const { board } of duels) expect(labelsOf(board)).toContain("Rock");
    expect(textOf(cup.board)).not.toMatch(/ over |are out/);
    expect(textOf(lobby.board)).not.toMatch(/Missed|Called off/);
    for (const { board } of among("group")) expect(textOf(board)).toContain("Waiting for Bea");

    await pass(club, 2 * MINUTE);
    for (const { board } of duels) expect(textOf(board)).toMatch(/Al wins.*Bea ran out of time/s);
    expect(textOf(cup.board)).toMatch(/Bea.* over .*Cy/);
    for (const { board } of among("group")) expect(textOf(board)).toContain("Last: **Bea");
    await pass(club, 15 * MINUTE, MINUTE);
    expect(standing(allBut(first, challenge)).map(textOf)).toEqual([]);

    // A first round goes on as a slow duel, with the paper that Al threw before the upgrade.
    expect(textOf(lastBoard(first))).toMatch(/Al has sealed 1.*Bea to throw.*Slow/s);
    await club.click(first.bea, lastBoard(first), "Rock");
    expect(textOf(lastBoard(first))).toContain("15-Love");
  });

  test("has a challenge that its old button accepts hours later, as a slow duel", async () => {
    const { challenge, click, wait } = await reopen(release, 8 * HOUR);
    const { al, bea, board } = challenge;
    await click(bea, board, "Accept");
    await click(bea, board, "Paper");
    await wait(2 * MINUTE);
    expect(lastBoard(challenge).pinged).toEqual([al.id]);
    await click(al, lastBoard(challenge), "Scissors");
    expect(textOf(lastBoard(challenge))).toMatch(/15-Love.*Round 2 · Game · Slow/s);
  });

  test("is called off after a long one", async () => {
    const club = await reopen(release, 8 * HOUR);
    const { duels, first, challenge, cup, among, allBut, pings, standing, rps, mod } = club;
    await pass(club, 10 * MINUTE, MINUTE);
    for (const board of [...duels, first].map((it) => it.board).concat(cup.pairing))
      expect(textOf(board)).toContain("No result");
    for (const { board } of among("cup", "uncalled", "lobby", "gathering", "group"))
      expect(textOf(board)).toContain("Called off");
    // Only those who were waiting for a lobby to start are pinged.
    expect(pings.map(textOf)).toEqual([expect.stringContaining("should have opened or started")]);
    expect(standing(allBut(challenge)).map(textOf)).toEqual([]);
    expect(rowsOf(await rps(mod, "standings"))).toEqual([]);
    await club.wait(DAY - 8 * HOUR);
    expect(textOf(challenge.board)).toContain("Lapsed");
    expect(standing([challenge])).toEqual([]);
  });
});
