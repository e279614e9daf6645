import { expect, test } from "vitest";
import { MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, roundOf, textOf } from "../../support/messages.ts";

test("a second throw in a round is told which one stands", async () => {
  const { ann, bob, duel, rps, click, refuses } = await openClub();
  const board = await duel(ann, bob);
  await rps(ann, "move", { choice: "rock" });
  await refuses(() => rps(ann, "move", { choice: "paper" }), /already thrown rock/);
  await refuses(() => click(ann, board, "Paper"), /already thrown rock/);
});

test("a move sent just after losing on time is not played in the waiting solo match", async () => {
  const { ann, bob, channel, play, duel, point, click, rps, wait } = await openClub();
  const solo = await play(bob);
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  await wait(MINUTE);
  expect(textOf(await rps(bob, "move", { choice: "rock" }))).toContain("Bob ran out of time");
  expect(textOf(channel.visibleTo(bob).at(-1))).toContain("That match is over");
  await rps(bob, "move", { choice: "rock" });
  expect(roundOf(solo)).toBe(1);
  await wait(6 * MINUTE);
  await rps(bob, "move", { choice: "rock" });
  expect(roundOf(solo)).toBe(2);
});

test("commands used elsewhere say where the duel is", async () => {
  const { ann, bob, discord, channel, duel, play, rps } = await openClub();
  await duel(ann, bob);
  const dm = discord.botDm(ann);
  for (const [name, options] of [["move", { choice: "rock" }], ["score"], ["resign"]]) {
    expect(textOf(await rps(ann, name, options, dm))).toContain(`<#${channel.id}>`);
  }
  await play(ann, {}, dm);
  expect(textOf(await rps(ann, "move", { choice: "rock" }, dm))).toContain(`<#${channel.id}>`);
});

test("Resign and start anew names the loss and the terms, and goes stale", async () => {
  const { ann, play, rally, click } = await openClub();
  const board = await play(ann, { format: "match", level: "random" });
  await rally(ann, board, "w");
  const offer = await play(ann, { format: "game", level: "easy" });
  expect(offer.content).toMatch(/counts as a loss.*Game · Easy/);
  await rally(ann, board, "w");
  const again = (await click(ann, offer, "Resign and start anew")).message;
  expect([isOver(board), again.content]).toEqual([false, expect.stringContaining("moved on")]);
  await click(ann, again, "Resign and start anew");
  expect(isOver(board)).toBe(true);
});

test("others can see a public match that was brought from a DM", async () => {
  const { ann, bob, discord, play, rps } = await openClub();
  await play(ann, { format: "slam" }, discord.botDm(ann));
  expect(textOf(await rps(bob, "score", { player: ann }))).not.toContain("Slam");
  await play(ann);
  expect(textOf(await rps(bob, "score", { player: ann }))).toContain("Slam");
});

test("resigning away from a duel says which match is meant, and where the duel is", async () => {
  const { ann, bob, discord, channel, play, rally, duel, rps } = await openClub();
  await rally(ann, await play(ann), "w");
  await duel(ann, bob);
  const question = textOf(await rps(ann, "resign", {}, discord.botDm(ann)));
  expect(question).toContain(`<#${channel.id}>`);
  expect(question).toContain("Your match against the computer");
});

test("an open challenge in the bot's DM is told where it would work", async () => {
  const { ann, discord, rps, refuses } = await openClub();
  await refuses(() => rps(ann, "open", {}, discord.botDm(ann)), /a server or a group chat/);
});
