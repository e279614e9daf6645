import { expect, test } from "vitest";
import { openClub } from "../support/club.ts";
import { labelsOf, roundOf, textOf } from "../support/messages.ts";

test("the second half of a double click does nothing, whichever button it lands on", async () => {
  const { ann, bob, mod, play, rally, rps, click, clickAtOnce, privacy, store } = await openClub();
  async function isIgnored(user, { message }, expected) {
    expect(labelsOf(message)).toContain(expected);
    const before = [store.dump(), textOf(message)];
    for (const label of labelsOf(message))
      expect((await clickAtOnce(user, message, label)).callbackType).toBe(6);
    expect([store.dump(), textOf(message)]).toEqual(before);
  }
  const board = await play(ann, { format: "point" });
  await rally(ann, board, "t");
  await isIgnored(ann, await click(ann, board, "Resign"), "Confirm");
  const help = (await rps(ann, "help")).message;
  await isIgnored(ann, await click(ann, help, "Quick game"), "Resign and start anew");
  await isIgnored(ann, await click(ann, help, "Daily puzzle"), "Rock");
  await rally(ann, board, "w");
  await isIgnored(ann, await click(ann, board, "Rematch"), "Rock");
  await isIgnored(ann, await privacy(ann, "Delete"), "Confirm");

  const lobby = (await rps(mod, "tournament")).message;
  for (const user of [ann, bob]) await click(user, lobby, "Join");
  await click(mod, lobby, "Start");
  await isIgnored(bob, await click(bob, lobby, "Leave"), "Confirm");
  await isIgnored(mod, await click(mod, lobby, "Cancel"), "Confirm");
});

test("a click counts from 0.7 s on, by Discord's times and not by when it arrives", async () => {
  const { ann, discord, rps, click, clickAtOnce, wait } = await openClub();
  const board = (await click(ann, (await rps(ann, "help")).message, "Quick game")).message;
  await wait(699);
  const { delivery } = discord;
  discord.delivery = (interaction) => void wait(1).then(() => delivery(interaction));
  await clickAtOnce(ann, board, "Rock");
  expect(roundOf(board)).toBe(1);
  discord.delivery = delivery;
  await clickAtOnce(ann, board, "Rock");
  expect(roundOf(board)).toBe(2);
});

test("it takes nothing from somebody else, or from whoever typed a command", async () => {
  const { ann, bob, rps, play, click, clickAtOnce } = await openClub();
  const solo = await play(ann);
  await clickAtOnce(ann, solo, "Rock");
  expect(roundOf(solo)).toBe(2);
  const open = (await click(ann, (await rps(ann, "help")).message, "Challenge anyone")).message;
  await clickAtOnce(bob, open, "Accept");
  expect(roundOf(open)).toBe(1);
});
