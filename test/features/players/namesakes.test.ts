import { expect, test } from "vitest";
import { widthOf } from "../../../src/discord/text.ts";
import { distinctNames } from "../../../src/features/players/names.ts";
import { english } from "../../../src/i18n/languages.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";
import { openLobby } from "../../support/tournament.ts";

const person = (name, username = null) => ({ kind: "person", name, username });

test("a name is as fresh as its owner's last interaction, even a refused one", async () => {
  const { ann, bob, guild, beat, rps } = await openClub();
  await beat(ann, bob);
  for (const command of ["stats", "score", "standings"]) {
    guild.members.get(ann.id).nick = `A${command}`;
    expect(textOf(await rps(ann, command))).toContain(`A${command}`);
  }
  guild.members.get(ann.id).nick = "Annie";
  expect(textOf(await rps(ann, "resign"))).toContain("already over");
  expect(textOf(await rps(bob, "standings"))).toContain("Annie");
});

test("someone who only looks is not stored", async () => {
  const { ann, rps, store } = await openClub();
  for (const command of ["help", "standings", "stats", "resign"]) await rps(ann, command);
  expect(store.all("session")).toEqual([]);
});

test.each([
  ["the same name", "Sam", "Sam"],
  ["another case", "Sam", "SAM"],
  ["a Cyrillic letter", "Sam", "S\u0430m"],
  ["a zero-width space", "Sam", "S\u200bam"],
  ["names that show nothing", "\u3164", "\u2800\u200b"],
])("with %s, the username says who won", async (_, first, second) => {
  const { member, beat, rps } = await openClub();
  const [birch, maple] = [member("birch", { nick: first }), member("maple", { nick: second })];
  const board = await beat(maple, birch);
  expect(board.content).toMatch(/maple\W* wins/);
  expect(textOf(board)).toContain("birch");
  expect(textOf(await rps(birch, "standings"))).toMatch(/maple.*birch/s);
  expect(textOf(await rps(birch, "stats"))).toMatch(/Stats for .*birch[\s\S]*Lost to .*maple/);
});

test("a member called Computer does not read as the computer", async () => {
  const { member, play, rally } = await openClub();
  const user = member("birch", { nick: "Computer" });
  const board = await play(user, { format: "point" });
  await rally(user, board, "w");
  expect(board.content).toMatch(/birch\W* wins/);
  expect(textOf(board)).toContain("Point to birch");
});

test("a bracket tells Christopher from Christophe", async () => {
  const club = await openClub();
  const players = [
    club.member("birch", { nick: "Christopher" }),
    club.member("maple", { nick: "Christophe" }),
  ];
  const { bracket, start, win } = await openLobby(club, players, { format: "point" });
  await start();
  await win(...players);
  const line = textOf(bracket).match(/.* beat .*/)[0];
  const [winner, loser] = line.match(/Chr[\p{L}…]+/gu);
  expect([winner, loser]).toEqual([expect.stringMatching(/er$/), expect.stringMatching(/he$/)]);
});

test.each(["...", "…", "A..."])("a member called %s costs nobody else their name", (name) => {
  const everyone = [person(name, "dots"), person("Ann", "birch"), person("Bob", "maple")];
  expect(distinctNames(english, everyone, 12)).toEqual([name, "Ann", "Bob"]);
});

test("no two people on a screen are given the same text, and none is much over its length", () => {
  const { below, pick } = seededRandom("names");
  const starts = [
    "Sam",
    "S\u0430m",
    "Christophe",
    "Computer",
    "Deleted player",
    "\u3164",
    "勝勝勝勝勝勝",
  ];
  const ends = ["", "", "", "r", "…", " #1", " #2", " (u1)", " the Great 1", "🎾".repeat(9)];
  const usernames = [() => null, (at) => `u${at}`, (at) => `a_long_user_${at}_name_too_long`];
  for (let screen = 0; screen < 500; screen++) {
    const people = Array.from({ length: 2 + below(10) }, (_, at) =>
      person(pick(starts) + pick(ends), pick(usernames)(at)),
    );
    const everyone = [...people, { kind: "computer" }, { kind: "deleted" }];
    const columns = pick([10, 12, 16, 32]);
    const names = distinctNames(english, everyone, columns);
    expect(new Set(names).size, names.join("|")).toBe(everyone.length);
    // The last resort adds a number, such as " #10".
    for (const name of names.slice(0, people.length))
      expect(widthOf(name), name).toBeLessThanOrEqual(columns + 4);
  }
});
