import { expect, test } from "vitest";
import { DAY } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, publicMessages, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

const EMOJI = "<:hot_noodles:900000000000000055>";

test("stakes show what was picked as it was picked, and ping nobody", async () => {
  const { ann, bob, mod, channel, play, click, point } = await openClub();
  const stakes = `${EMOJI} for <@${mod.id}> in <#${channel.id}>`;
  const board = await play(ann, { opponent: bob, format: "point", stakes });
  expect(textOf(board)).toContain(stakes);
  expect(board.pinged).toEqual([bob.id]);
  await click(bob, board, "Accept");
  expect(textOf(board)).toContain(stakes);
  await point(board, ann, bob);
  expect(textOf(board)).toContain(stakes);
});

test("a tournament's name does too, on its bracket, its calls and its champion's post", async () => {
  const club = await openClub();
  const { ann, bob, mod, channel, point } = club;
  const name = `${EMOJI} <@${mod.id}> *`;
  const { bracket, start, meet, calls } = await openLobby(club, [ann, bob], { name });
  await start();
  const drawn = `${EMOJI} <@${mod.id}> \\*`;
  for (const message of [bracket, calls()[0]])
    expect(message.embeds[0].description).toContain(drawn);

  const board = await meet(ann, bob);
  while (!isOver(board)) await point(board, ann, bob);
  expect(publicMessages(channel).at(-1).embeds[0].description).toContain(drawn);
  expect(channel.messages.flatMap(({ pinged }) => pinged)).not.toContain(mod.id);
});

test.each([
  "[prize](https://example.com)",
  `[${EMOJI}](https://a.example)`,
  "x\n# Ann wins",
  "</rps resign:900000000000000055>",
  "`/rps resign`",
  "<t:1:R> @everyone",
])("%j forges nothing, as stakes or as a tournament's name", async (words) => {
  const { ann, mod, rps } = await openClub();
  for (const { message } of [
    await rps(ann, "open", { stakes: words }),
    await rps(mod, "tournament", { name: words }),
  ]) {
    const markup = message.embeds[0].description.replace(/\\./g, "_");
    expect(markup).not.toMatch(/\]\(|https:\/\/|^# |<\/rps|`\/rps|<t:1:|@everyone/m);
    expect(markup).toMatch(/example|Ann wins|resign|everyone/);
    expect(message.pinged).toEqual([]);
  }
});

test.each([
  ["Declined", ({ click, bob }, post) => click(bob, post, "Decline")],
  ["Withdrawn", ({ click, ann }, post) => click(ann, post, "Withdraw")],
  ["Lapsed", ({ wait }) => wait(DAY)],
])("a challenge that is %s still says who was asked, which is never stored", async (end, close) => {
  const club = await openClub();
  const { ann, bob, play, store } = club;
  const post = await play(ann, { opponent: bob });
  const whileOpen = store.dump();
  await close(club, post);
  expect(textOf(post)).toMatch(new RegExp(`Ann\\W+challenges <@${bob.id}>.*${end}`, "s"));
  expect(whileOpen + store.dump()).not.toMatch(new RegExp(`${bob.id}|"Bob\\b`));
});
