import { expect, test } from "vitest";
import { LEVELS } from "../../../src/game/opponents/levels.ts";
import { FORMAT_NAMES } from "../../../src/game/rules/format.ts";
import { openClub } from "../../support/club.ts";
import { buttonsOf, isOver, matchIdOf, publicMessages, textOf } from "../../support/messages.ts";

const menusOf = (message) => buttonsOf(message).filter(({ options }) => options);
const chosenOn = (message) =>
  menusOf(message).map(({ options }) => options.find((option) => option.default).value);

test("a bare /rps play says how long it is, and its menus change the match in place", async () => {
  const { ann, channel, store, play, select, rally, rps, cost } = await openClub();
  const board = await play(ann);
  const id = matchIdOf(board);
  expect(textOf(board)).toContain("about 10 rounds");
  expect(chosenOn(board)).toEqual(["game", "easy"]);
  expect(menusOf(board).map(({ options }) => options.map(({ value }) => value).sort())).toEqual([
    FORMAT_NAMES.toSorted(),
    LEVELS.toSorted(),
  ]);

  expect(await cost(() => select(ann, board, "Length", ["match"]))).toHaveLength(1);
  await select(ann, board, "Level", ["random"]);
  expect([matchIdOf(board), ...chosenOn(board)]).toEqual([id, "match", "random"]);
  expect(textOf(board)).toContain("about 250 rounds");
  await select(ann, board, "Length", ["game"]);
  await select(ann, board, "Level", ["easy"]);
  expect([matchIdOf(board), ...chosenOn(board)]).toEqual([id, "game", "easy"]);
  expect(textOf(board)).toContain("about 10 rounds");
  expect(store.get(`match:${id}`).computer.level).toBe("easy");

  await rally(ann, board, "t");
  expect(menusOf(board)).toEqual([]);
  await rally(ann, board, "wwww");
  expect(textOf(board)).toMatch(/Ann wins.*The computer's habit/s);
  expect(channel.messages).toEqual([board]);
  expect(textOf(await rps(ann, "stats")).match(/.*computer: .*/g)).toEqual([
    "Easy computer: 1 won, 0 lost",
  ]);
});

test("the command and the board's menus offer the same choices, the usual ones first", async () => {
  const { ann, discord, play } = await openClub();
  const { options } = discord.commands().find(({ name }) => name === "rps");
  const typed = options
    .find(({ name }) => name === "play")
    .options.filter(({ choices }) => choices);
  const menus = menusOf(await play(ann)).map((menu) => menu.options);
  expect(typed.map(({ choices }) => choices.map(({ name, value }) => [name, value]))).toEqual(
    menus.map((choices) => choices.map(({ label, value }) => [label, value])),
  );
  expect(menus.map((choices) => choices.slice(0, 3).map(({ value }) => value))).toEqual([
    ["game", "point", "two-of-three"],
    ["easy", "hard", "random"],
  ]);
});

test("a pick that cannot count gets a private reason, and changes nothing", async () => {
  const { ann, bob, play, select, rally, refuses } = await openClub();
  const old = (await play(ann, { format: "game" })).snapshot();
  const board = await play(ann);
  const seen = board.snapshot();
  const everyMenuRefuses = async (user, message, reason, value) => {
    await refuses(() => select(user, message, "Length", [value ?? "set"]), reason);
    await refuses(() => select(user, message, "Level", [value ?? "hard"]), reason);
  };

  await everyMenuRefuses(bob, board, /someone else's match/);
  await everyMenuRefuses(ann, old, /has been replaced/);
  await everyMenuRefuses(ann, board, /not one of the choices/, { value: "toString" });
  await rally(ann, board, "t");
  await everyMenuRefuses(ann, seen, /first throw has been made/);
  await rally(ann, board, "wwww");
  await everyMenuRefuses(ann, seen, /already over/);
});

test("a private board's menus work, and a duel has none", async () => {
  const { ann, bob, channel, play, duel, select } = await openClub();
  const board = await play(ann, { private: true });
  await select(ann, board, "Length", ["point"]);
  expect(chosenOn(board)).toEqual(["point", "easy"]);
  expect(publicMessages(channel)).toEqual([]);
  expect(menusOf(await duel(ann, bob))).toEqual([]);
});

test("asking for other terms before the first throw is free, and keeps those left out", async () => {
  const { ann, play, rps, store } = await openClub();
  await play(ann, { level: "hard" });
  const board = await play(ann, { format: "game" });
  expect([board.ephemeralFor, ...chosenOn(board)]).toEqual([null, "game", "hard"]);
  expect(store.all("match")).toHaveLength(1);
  expect(textOf(await rps(ann, "stats"))).toContain("No finished matches");
});

test.each([
  ["Quick game", "easy"],
  ["Hard game", "hard"],
])("from help, %s is played out by clicks alone, even double ones", async (label, level) => {
  const { ann, channel, rps, click, rally } = await openClub();
  const help = (await rps(ann, "help")).message;
  const board = (await click(ann, help, label)).message;
  await click(ann, help, label);
  expect(chosenOn(board)).toEqual(["game", level]);
  expect(publicMessages(channel)).toEqual([board]);
  await rally(ann, board, "wwww");
  expect(textOf(board)).toContain("Ann wins");
});

test("help's buttons discard no match that has begun", async () => {
  const { ann, play, rps, click, rally } = await openClub();
  const board = await play(ann);
  await rally(ann, board, "w");
  const offer = await click(ann, (await rps(ann, "help")).message, "Quick game");
  expect(textOf(offer)).toContain("already have a match");
  expect(textOf(board)).toContain("15-Love");
});

test("help posts one open challenge, however often it is clicked", async () => {
  const { ann, bob, channel, rps, click } = await openClub();
  const help = (await rps(ann, "help")).message;
  const open = (await click(ann, help, "Challenge anyone")).message;
  await click(ann, help, "Challenge anyone");
  expect(publicMessages(channel)).toEqual([open]);
  await click(bob, open, "Accept");
  expect(isOver(open)).toBe(false);
});

test("Challenge to RPS challenges that member, or plays the bot itself", async () => {
  const { ann, bob, mod, discord, challenge, click } = await openClub();
  const { message } = await challenge(ann, bob);
  expect([message.ephemeralFor, message.pinged]).toEqual([null, [bob.id]]);
  await click(bob, message, "Accept");
  expect(textOf(message)).toMatch(/Ann.*Bob.*Game · Rated/s);
  expect(chosenOn((await challenge(mod, discord.bot)).message)).toEqual(["game", "easy"]);
});

test("Challenge to RPS is refused as /rps play opponent: is", async () => {
  const { ann, bob, mod, member, challenge, rps, block, refuses } = await openClub();
  await block(bob, ann);
  await block(ann, mod);
  for (const [rival, reason] of [
    [ann, /yourself/],
    [member("Robo", { bot: true }), /bot/i],
    [bob, /not accepting/],
    [mod, /You have blocked/],
  ]) {
    await refuses(() => challenge(ann, rival), reason);
    expect(textOf(await challenge(ann, rival))).toBe(
      textOf(await rps(ann, "play", { opponent: rival })),
    );
  }
});
