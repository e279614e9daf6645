import { expect, test } from "vitest";
import { FORMAT_NAMES } from "../../../src/game/rules/format.ts";
import { DAY } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import {
  isOver,
  labelsOf,
  matchIdOf,
  publicMessages,
  roundOf,
  textOf,
} from "../../support/messages.ts";

test("a game is called as tennis is, and the board keeps its height once it has begun", async () => {
  const { ann, play, rally } = await openClub();
  const board = await play(ann, { format: "game", level: "random" });
  const heights = new Set();
  expect(textOf(board)).toContain("Love-all");
  expect(labelsOf(board)).toEqual(["Rock", "Paper", "Scissors", "Resign"]);

  for (const [outcomes, call] of [
    ["w", "15-Love"],
    ["t", "A tie. Throw again."],
    ["wll", "30-all"],
    ["w", "40-30, game point Ann"],
    ["l", "Deuce"],
    ["l", "Advantage Computer"],
    ["ww", "Advantage Ann"],
  ]) {
    await rally(ann, board, outcomes);
    expect(textOf(board)).toContain(call);
    heights.add(textOf(board).split("\n").length);
  }
  expect(heights.size).toBe(1);
  await rally(ann, board, "w");
  expect(textOf(board)).toMatch(/Ann wins\W+6-4/);
  expect(isOver(board)).toBe(true);
  expect(labelsOf(board)).toEqual(["Rematch", "Match record"]);
});

test("a whole match by buttons is one message, and each click is one request, plus the chart", async () => {
  const { ann, channel, play, rally, cost } = await openClub();
  const board = await play(ann, { format: "match", level: "random" });
  const outcomes = "wwww".repeat(6) + "llll".repeat(6) + "wwwwllll".repeat(5) + "wwww".repeat(2);
  expect(await cost(() => rally(ann, board, outcomes))).toHaveLength(outcomes.length + 1);
  expect(textOf(board)).toContain("6-0 0-6 7-5");
  expect(textOf(board)).toContain("Game, set and match to Ann.");
  expect(channel.messages).toEqual([board]);
});

test.each(["text", "thread", "forum-post"])(
  "/rps move plays a match on one board in a %s channel",
  async (kind) => {
    const { ann, guild, play, rps, throwTo } = await openClub();
    const place = guild.addChannel({ name: "here", kind });
    const board = await play(ann, { format: "set" }, place);
    while (!isOver(board)) {
      const { message } = await rps(ann, "move", { choice: throwTo("win", board) }, place);
      expect(message.ephemeralFor).toBe(ann);
      expect(message.components).toEqual(isOver(board) ? board.components : []);
      expect(board.embeds[0].description).toContain(message.embeds[0].description);
    }
    expect(textOf(board)).toContain("6-0");
    expect(publicMessages(place)).toEqual([board]);
  },
);

test("a match follows its player to a DM, a group and a server without the bot", async () => {
  const { ann, bob, discord, play, rally } = await openClub();
  const foreign = discord.addGuild({ name: "Elsewhere", installed: false });
  foreign.addMember(ann, { nick: "Annie" });
  const first = (await play(ann, { format: "game" })).snapshot();
  const places = [
    discord.botDm(ann),
    discord.groupDm([ann, bob]),
    foreign.addChannel({ name: "x" }),
  ];
  for (const [played, place] of places.entries()) {
    const board = await play(ann, {}, place);
    expect([matchIdOf(board), roundOf(board)]).toEqual([matchIdOf(first), played + 1]);
    expect(textOf(board).includes("Annie")).toBe(place.guild === foreign);
    await rally(ann, board, "w");
  }
});

test("every format can be played out", async () => {
  const { ann, play, rally } = await openClub();
  for (const format of FORMAT_NAMES) {
    const board = await play(ann, { format });
    while (!isOver(board)) await rally(ann, board, "l");
    expect(textOf(board)).toContain("Computer wins");
  }
  const board = await play(ann, { format: "round" });
  await rally(ann, board, "t");
  expect(textOf(board)).toContain("A draw");
});

test("a private board stays private, through a repost and a rematch", async () => {
  const { ann, channel, play, rally, click } = await openClub();
  await play(ann, { format: "point", private: true });
  const board = await play(ann);
  await rally(ann, board, "w");
  await click(ann, board, "Rematch");
  expect(channel.messages).toHaveLength(3);
  expect(publicMessages(channel)).toEqual([]);
});

test("Rematch posts a new board, once, and leaves the result", async () => {
  const { ann, channel, play, rally, click } = await openClub();
  const board = await play(ann, { format: "point" });
  await rally(ann, board, "w");
  const again = (await click(ann, board, "Rematch")).message;
  await click(ann, board, "Rematch");
  expect(textOf(again)).toContain("One point");
  expect(textOf(board)).toContain("Ann wins");
  expect(publicMessages(channel)).toEqual([board, again]);
});

test("asking for a different match offers to resume or to start anew", async () => {
  const { ann, play, rally, click } = await openClub();
  const board = await play(ann, { format: "game" });
  await rally(ann, board, "w");
  const offer = await play(ann, { format: "set" });
  expect(offer.ephemeralFor).toBe(ann);

  const resumed = (await click(ann, offer, "Resume")).message;
  expect(textOf(resumed)).toContain("15-Love");
  const fresh = (await click(ann, offer, "Resign and start anew")).message;
  expect(textOf(fresh)).toContain("· Set");
  expect(textOf(resumed)).toContain("Ann resigned.");
  const id = matchIdOf(fresh);
  await click(ann, offer, "Resign and start anew");
  expect(matchIdOf(await play(ann))).toBe(id);
});

test("resigning asks first, and records nothing before the first round", async () => {
  const { ann, play, rally, click, rps } = await openClub();
  const unplayed = await play(ann);
  await click(ann, (await rps(ann, "resign")).message, "Confirm");
  expect(textOf(unplayed)).toContain("Called off");
  expect(textOf(await rps(ann, "score"))).toContain("No finished matches");

  const board = await play(ann);
  await rally(ann, board, "w");
  await click(ann, (await click(ann, board, "Resign")).message, "Never mind");
  expect(textOf(await rps(ann, "score"))).toContain("15-Love");
  await click(ann, (await click(ann, board, "Resign")).message, "Confirm");
  expect(textOf(board)).toMatch(/Computer wins.*Ann resigned/s);
  expect(textOf(await rps(ann, "score"))).toContain("Computer wins");
});

test("help explains the scoring and the main commands, and names each of the others", async () => {
  const { ann, discord, rps } = await openClub();
  const help = textOf(await rps(ann, "help"));
  expect(help).toMatch(/Deuce.*\/rps daily\S* today's puzzle/s);
  const offered = discord.commands().find(({ name }) => name === "rps").options;
  const named = [...help.matchAll(/\/rps (\w+)/g)].map(([, name]) => name);
  expect([...new Set(named), "help"].sort()).toEqual(offered.map(({ name }) => name).sort());
});

test("a solo match waits 90 days, and is kept 90 more", async () => {
  const { ann, play, rally, wait, click, store, refuses } = await openClub();
  const board = await play(ann);
  await wait(89 * DAY);
  await rally(ann, board, "w");
  await wait(89 * DAY);
  expect(isOver(board)).toBe(false);
  await wait(2 * DAY);
  expect(textOf(board)).toContain("No result");
  await wait(90 * DAY);
  expect(store.all("match")).toEqual([]);
  await refuses(() => click(ann, board, "Rematch"), /no longer stored/);
});

test("a private match that is made public counts where that was done", async () => {
  const { ann, discord, play, rally, store } = await openClub();
  const other = discord.addGuild({ name: "Other" });
  other.addMember(ann);
  await play(ann, { format: "game", private: true });
  await rally(ann, await play(ann, { private: false }, other.addChannel({ name: "x" })), "wwww");
  expect(store.all("standing").map(({ guildId }) => guildId)).toEqual([other.id]);
});
