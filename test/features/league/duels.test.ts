import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { offers } from "../../support/driver.ts";
import { openLeague } from "../../support/league.ts";
import { buttonsOf, labelsOf, matchIdOf, publicMessages, textOf } from "../../support/messages.ts";

/** A league of three, whose first fixture is between `one` and `other`. */
async function openFixture() {
  const club = await openLeague(await openClub(), 3, { format: "game" });
  await club.begin();
  const [{ board: first, pair }] = club.boards();
  const [[one, other], id] = [pair, matchIdOf(first)];
  const board = () =>
    publicMessages(first.channel).findLast((each) =>
      pair.every(({ name }) => textOf(each).includes(name)),
    );
  async function throws(user, ...moves) {
    for (const move of moves) await club.throwOn(user, board(), move, "slow-throw");
  }
  async function days(count) {
    for (let day = 0; day < count; day++) await club.pass(DAY);
  }
  return { ...club, one, other, board, throws, days, duel: () => club.store.get(`match:${id}`) };
}

test("one board calls both, and both are reminded; if neither throws, neither wins", async () => {
  const { one, other, board, days, rps, threads } = await openFixture();
  expect(publicMessages(threads()[0])).toEqual([board()]);
  expect(board().pinged).toEqual([one.id, other.id]);
  expect(textOf(board())).toContain("Waiting for both throws.");
  for (const user of [one, other]) expect(textOf(await rps(user, "score"))).toContain("your turn");
  await days(1);
  expect([board().pinged, board().content]).toEqual([
    [one.id, other.id],
    expect.stringContaining("a reminder"),
  ]);
  await days(1);
  expect(textOf(board())).toMatch(/No result.*Neither player threw/s);
});

test.each([
  ["one", "other"],
  ["other", "one"],
])("if only %s throws, %s alone is reminded, and loses unrated", async (first, second) => {
  const club = await openFixture();
  const { [first]: winner, [second]: loser, board, throws, days, duel } = club;
  await throws(winner, "rock");
  await days(1);
  expect(board().pinged).toEqual([loser.id]);
  await days(1);
  expect(textOf(board())).toMatch(new RegExp(`${winner.name} wins.*Unrated: a walkover`, "s"));
  expect(duel().ratings).toBeNull();
});

test("whoever began is called afresh to their next turn, and loses it rated", async () => {
  const { one, other, board, throws, pass, days, duel } = await openFixture();
  await throws(one, "paper");
  await pass(DAY + 23 * HOUR);
  await throws(other, "rock");
  await pass(3 * MINUTE);
  expect(board().pinged).toEqual([one.id]);
  await days(1);
  expect(duel().result).toBeNull();
  await days(1);
  expect(textOf(board())).toMatch(new RegExp(`${other.name} wins.*ran out of time`, "s"));
  expect(duel().ratings).not.toBeNull();
});

test("a fixture that is dragged out goes to the lot, rated, and adds nothing to habits", async () => {
  const { one, other, board, throws, pass, duel, week, until, clock, store } = await openFixture();
  const { closesAt } = week();
  await throws(one, "rock");
  for (let turn = 0; clock.now() + DAY < closesAt; turn++) {
    await throws(turn % 2 === 0 ? other : one, "rock", "rock");
    await pass(3 * MINUTE);
    await pass(DAY - 10 * MINUTE);
  }
  const chosen = duel().rounds.length;
  await until(closesAt);
  expect(textOf(board())).toMatch(/🏆 P\d wins \d+-\d+.*played out by lot.*Rated/s);
  expect(board().pinged).toEqual([one.id, other.id]);
  const [player] = duel().players;
  expect(store.get(`career:${player}`).throws).toEqual({ rock: chosen, paper: 0, scissors: 0 });
  expect(store.get(`history:${player}`).games).toEqual(["0".repeat(chosen)]);
});

test("fixtures take no room, and a host can void one beside the pair's own duel", async () => {
  const club = await openFixture();
  const { one, other, member, play, press, pass, admin, mod, ann, click, duel } = club;
  const rivals = [other, ...["A", "B", "C", "D"].map((name) => member(name))];
  const challenges = [];
  for (const opponent of rivals) challenges.push(await play(one, { opponent }));
  await pass(10 * MINUTE);
  for (const [at, rival] of rivals.entries()) await press(rival, challenges[at], "accept");
  expect(challenges.every((each) => offers(each, "slow-throw"))).toBe(true);
  await club.refuses(() => club.rps(one, "play", { opponent: ann }), /5/);
  const listed = labelsOf((await club.rps(one, "score")).message);
  expect(listed).toEqual([`🏆 ${other.name}`, ...rivals.map(({ name }) => name)]);

  const question = (await admin("void", { player: one, rival: other })).message;
  await click(mod, question, "1");
  expect(duel().result.ending).toBe("voided");
  expect(offers(challenges[0], "slow-throw")).toBe(true);
  await club.refuses(() => click(mod, question, "1"), /nothing to void/);
});

test("any number of fixtures can be listed and thrown in", async () => {
  const club = await openClub();
  const { ann, discord, member, rps, press, click, wait } = club;
  const rivals = [];
  for (let count = 0; count < 26; count++) {
    const home = discord.addGuild({ name: "Another" });
    const where = home.addChannel({ name: "games" });
    const [host, ...others] = ["H", "I", "J"].map((letter) =>
      member(`${letter}${count}`, { home, manager: true }),
    );
    home.addMember(ann);
    const { message } = await rps(host, "tournament", { style: "league" }, where);
    for (const user of [ann, host, ...others]) await press(user, message, "join");
    await press(host, message, "start");
    rivals.push(`🏆 J${count}`);
  }
  for (const _ of [1, 2, 3]) await wait(MINUTE);

  const labels = [];
  for (let page = (await rps(ann, "score")).message; ; ) {
    labels.push(...labelsOf(page).filter((label) => label !== "More"));
    if (!offers(page, "more-slow")) break;
    page = (await press(ann, page, "more-slow")).message;
  }
  expect(labels.sort()).toEqual(rivals.sort());

  const question = (await rps(ann, "move", { choice: "rock" })).message;
  expect(buttonsOf(question)).toHaveLength(25);
  expect(textOf(question)).toContain("Your other games are in `/rps score`.");
  expect(textOf(await click(ann, question, labelsOf(question).at(-1)))).toContain("has sealed 1");
});
