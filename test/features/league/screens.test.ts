import { expect, test } from "vitest";
import { LANGUAGES } from "../../../src/i18n/languages.ts";
import { DAY, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { offers } from "../../support/driver.ts";
import { openLeague, WEEKLY } from "../../support/league.ts";
import { labelsOf, publicMessages, rowsOf, textOf } from "../../support/messages.ts";

async function begun(count, options = {}) {
  const league = await openLeague(await openClub(), count, options);
  await league.begin();
  return league;
}

test("the table says what is being played, and why level players stand as they do", async () => {
  const { table, players, playRound, pass } = await begun(4);
  expect(textOf(table())).toMatch(/Playing: P1\s–\sP4, P2\s–\sP3/);
  expect(textOf(table())).not.toContain("Level");
  await playRound();
  expect(rowsOf(table())).toEqual(["1 1-0 +1 P1 ³", "2 1-0 +1 P2", "3 0-1 −1 P3 ³", "4 0-1 −1 P4"]);
  expect(textOf(table())).toMatch(/³ Level on all/);
  expect(textOf(table())).not.toMatch(/Playing|¹|²/);

  await pass(DAY);
  await playRound((pair) => (pair.includes(players[0]) ? players[2] : null));
  expect(rowsOf(table()).map((row) => row.slice(2))).toEqual([
    "1-0 +1 P2 ²",
    "1-1 0 P3 ¹",
    "1-1 0 P1",
    "0-1 −1 P4",
  ]);
});

test("My fixtures is private, and each of its buttons opens a board that can be played", async () => {
  const { table, players, ann, press, click, refuses, playRound, pass } = await begun(4);
  const [first, , third] = players;
  await playRound();
  await pass(DAY);
  const own = (await press(first, table(), "my-fixtures")).message;
  expect(own.ephemeralFor).toBe(first);
  expect(textOf(own)).toMatch(/P4\*\* · you won · 1-0\n🔔 \*\*P3\*\* · your turn.*P2\*\* · Opens/s);
  expect(labelsOf(own)).toEqual(["P4", "P3"]);

  const board = (await click(first, own, "P3")).message;
  expect(board.ephemeralFor).toBe(first);
  await click(first, board, "Paper");
  const theirs = (await press(third, table(), "my-fixtures")).message;
  const result = (await click(third, theirs, "P1")).message;
  await click(third, result, "Rock");
  expect(textOf(await click(third, result, "My fixtures"))).toContain("P1** · you lost · 0-1");
  await refuses(() => press(ann, table(), "my-fixtures"), /no fixtures/);
});

test("a week ends in a podium and an honour, and the next table shows who moved", async () => {
  const club = await begun(7, WEEKLY);
  const { channel, ann, table, rps, press, playWeek, begin } = club;
  await press(ann, table(), "join");
  expect(textOf(table())).toContain("Joining next week: 1");
  await playWeek();
  const [, podium] = publicMessages(channel);
  expect(textOf(podium)).toMatch(/Champion: P1.*P1\*\* · 3-0 · Box 1.*P5\*\* · 2-0 · Box 2/s);
  expect(textOf(await rps(ann, "standings", { table: "honours" }))).toMatch(/P1\*\*\n-# League/);

  await begin();
  const marked = rowsOf(table()).flatMap((row) => /\w+ [🔼🔽🆕]/u.exec(row) ?? []);
  expect(marked).toEqual(["P5 🔼", "P4 🔽", "Ann 🆕"]);
  expect(textOf(table())).toMatch(/🔼\swent up · 🔽\swent down · 🆕\snew/);
});

test("the noticeboard and the list of events lead to it", async () => {
  const { channel, ann, mod, table, rps, admin, press, wait } = await begun(3, WEEKLY);
  await press(mod, (await admin("setup")).message, "set-up");
  await wait(2 * MINUTE);
  const noticeboard = publicMessages(channel).find((each) => offers(each, "play-usual"));
  expect(textOf(noticeboard)).toMatch(new RegExp(`League\\*\\* · \\S+/${table().id}\nUnder way`));
  await rps(mod, "tournament", { name: "Cup" });
  expect(labelsOf((await rps(ann, "tournament")).message)).toEqual(["1. League", "2. Cup"]);
});

test("a player's weeks are exported, and deletion leaves only their rivals' results", async () => {
  const club = await begun(4, WEEKLY);
  const { players, store, table, privacy, erase, playWeek, begin, week } = club;
  await playWeek();
  await begin();
  const [file] = (await privacy(players[0], "Export")).message.attachments;
  const { tournaments } = JSON.parse(file.bytes.toString());
  expect(tournaments.find(({ won }) => won)).toMatchObject({
    style: "league",
    box: 1,
    place: 1,
    fixtures: [1, 2, 3].map((round) => ({ round, result: { won: true, points: [1, 0] } })),
  });
  expect(tournaments.find(({ won }) => !won)).toMatchObject({ previousBox: 1 });

  const [key] = week().entrants;
  await erase(players[0]);
  expect(store.dump()).not.toContain(key);
  expect(rowsOf(table()).at(-1)).toMatch(/^4 0-3 0 Deleted/);
});

test.each([
  [12, "*"],
  [60, "*"],
  [60, "☕"],
])("%i players with names full of %s fit, in every language", async (count, filler) => {
  const club = await openClub();
  const member = (name) => club.member(name.slice(1).padStart(32, filler));
  const league = await openLeague({ ...club, member }, count, { ...WEEKLY, name: "*".repeat(60) });
  const { mod, store, table, admin, rps } = league;
  await league.begin();
  // Every row has a footnote and a mark, and all but one fixture of each player is in play.
  const running = league.week();
  const verdict = { ending: "played", winner: 0, points: [7, 0] };
  const both = { threw: [true, true], missed: [false, false] };
  const boxes = running.boxes.map((box) => ({
    ...box,
    fixtures: box.fixtures.map((each) =>
      each.round === 0 ? { ...each, verdict: { ...verdict, ...both } } : { ...each, match: "any" },
    ),
  }));
  const last = [{ player: "another", box: 0, won: false }];
  const stored = JSON.parse(store.text(`league:${running.id}`));
  const value = { ...stored.value, boxes, last };
  store.write(`league:${running.id}`, JSON.stringify({ ...stored, value }));
  await club.idle();

  for (const language of LANGUAGES) {
    await admin("settings", { language });
    await rps(mod, "tournament");
    expect(rowsOf(table()).filter((row) => row.endsWith("🆕"))).toHaveLength(count);
    // No box is cut in two.
    for (const { description } of table().embeds.slice(1)) expect(description).toMatch(/^\*\*` +#/);
  }
});
