import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { labelsOf, publicMessages, roundOf, textOf } from "../../support/messages.ts";

const pingsIn = (channel) => channel.messages.flatMap(({ pinged }) => pinged);

test("a challenge states its terms, pings once, and becomes the board", async () => {
  const { ann, bob, channel, play, click, point } = await openClub();
  const board = await play(ann, { opponent: bob, stakes: "**lunch** @everyone" });
  const stakes = "Stakes: \\*\\*lunch\\*\\* \\@everyone";
  expect(textOf(board)).toMatch(
    new RegExp(`Ann\\W+challenges <@${bob.id}>.*about 10 rounds.*Rated`, "s"),
  );
  expect(textOf(board)).toContain(stakes);
  expect(labelsOf(board)).toEqual(["Accept", "Decline", "Throw ahead", "Withdraw"]);

  await click(bob, board, "Accept");
  expect(textOf(board)).toContain(stakes);
  for (let n = 0; n < 4; n++) await point(board, ann, bob);
  expect(textOf(board)).toContain("Ann wins");
  expect(textOf(board)).toContain(stakes);
  expect(channel.messages).toEqual([board]);
  expect(pingsIn(channel)).toEqual([bob.id]);
});

test.each([true, false])("a late Accept pings the challenger, with pings %s", async (pings) => {
  const { ann, bob, channel, play, click, wait, admin } = await openClub();
  await admin("settings", { pings });
  const board = await play(ann, { opponent: bob });
  await wait(2 * MINUTE);
  await click(bob, board, "Accept");
  expect(pingsIn(channel)).toEqual(pings ? [bob.id, ann.id] : []);
});

test("twenty challenges are one ping, and leave their target free", async () => {
  const { ann, bob, mod, channel, play, duel } = await openClub();
  await Promise.all(Array.from({ length: 20 }, () => play(ann, { opponent: bob })));
  expect(pingsIn(channel)).toEqual([bob.id]);
  expect(roundOf(await play(bob))).toBe(1);
  expect(textOf(await duel(mod, bob))).toMatch(/Love-all.*Mod.*Bob/s);
});

test.each([
  ["Declined", 0, ({ bob, click }, message) => click(bob, message, "Decline")],
  ["Withdrawn", 0, ({ ann, click }, message) => click(ann, message, "Withdraw")],
  ["Lapsed", 1, ({ wait }) => wait(DAY)],
])("after a challenge is %s, the same one must wait, and pings once a day", async (...row) => {
  const [outcome, pings, close] = row;
  const club = await openClub();
  const { ann, bob, rps, play, click, wait, refuses } = club;
  const message = await play(ann, { opponent: bob });
  const seen = message.snapshot();
  await close(club, message);
  expect(textOf(message)).toContain(outcome);
  expect(message.components).toEqual([]);
  await refuses(() => click(bob, seen, "Accept"), /no longer open/);
  await refuses(() => rps(ann, "play", { opponent: bob }), /ask again/);
  await wait(10 * MINUTE);
  const again = await play(ann, { opponent: bob });
  expect(labelsOf(again)).toContain("Accept");
  expect(again.pinged).toEqual(Array(pings).fill(bob.id));
});

test("a challenge that cannot stand is refused with its cause", async () => {
  const { ann, bob, mod, discord, guild, member, rps, play, click, refuses } = await openClub();
  const secret = guild.addChannel({ name: "secret" });
  secret.hideFrom(bob);
  const strict = discord.addGuild({ name: "Strict", installed: false, externalApps: false });
  for (const user of [ann, bob]) strict.addMember(user);
  const challenge = (options, where) => () => rps(ann, "play", options, where);

  await refuses(challenge({ opponent: ann }), /yourself/);
  await refuses(challenge({ opponent: member("Robot", { bot: true }) }), /Other bots/);
  await refuses(challenge({ opponent: bob }, secret), /could not see/);
  await refuses(challenge({ opponent: bob }, discord.botDm(ann)), /could not see/);
  await refuses(challenge({ opponent: bob }, discord.groupDm([ann, mod])), /could not see/);
  await refuses(
    challenge({ opponent: bob }, strict.addChannel({ name: "x" })),
    /Nobody else would see/,
  );
  await refuses(challenge({ opponent: bob, private: true }), /A duel is public/);
  await refuses(challenge({ stakes: "lunch" }), /are for duels/);
  expect(textOf(await play(ann, { opponent: discord.bot }))).toMatch(/Love-all.*Ann.*Computer/s);

  const message = await play(ann, { opponent: bob });
  await refuses(() => click(ann, message, "Accept"), /your own challenge/);
  await refuses(() => click(mod, message, "Accept"), /not yours/);
  await refuses(() => click(mod, message, "Decline"), /not yours/);
});

test("of two people accepting an open challenge at once, one plays", async () => {
  const { ann, bob, mod, rps, click, store } = await openClub();
  const board = (await rps(ann, "open")).message;
  const seen = board.snapshot();
  const clicks = await Promise.all([click(bob, seen, "Accept"), click(mod, seen, "Accept")]);
  expect(clicks.map(({ callbackType }) => callbackType).sort()).toEqual([4, 7]);
  expect(textOf(clicks.find(({ callbackType }) => callbackType === 4))).toMatch(/no longer open/);
  expect(store.all("session").filter(({ duel }) => duel)).toHaveLength(2);
});

test("a rematch needs both players", async () => {
  const { ann, bob, channel, beat, click, refuses } = await openClub();
  const board = await beat(ann, bob, { format: "point" });
  const challenge = (await click(ann, board, "Rematch")).message;
  await refuses(() => click(ann, board, "Rematch"), /already have that challenge/);
  expect(labelsOf(challenge)).toContain("Accept");
  await click(bob, board, "Rematch");
  expect(textOf(challenge)).toMatch(/Ann.*Bob.*Round 1 · One point/s);
  expect(publicMessages(channel)).toEqual([board, challenge]);
});

test("a block stops challenges, rematches and open challenges, and outlasts deletion", async () => {
  const { ann, bob, beat, block, erase, rps, click, refuses, privacy } = await openClub();
  const board = await beat(ann, bob, { format: "point" });
  await block(bob, ann);
  await refuses(() => click(ann, board, "Rematch"), /not accepting/);
  const open = (await rps(bob, "open")).message;
  await erase(ann);
  await refuses(() => rps(ann, "play", { opponent: bob }), /not accepting/);
  await refuses(() => click(ann, open, "Accept"), /can't take this challenge right now/);
  await privacy(bob, "Unblock everyone");
  expect((await click(ann, open, "Accept")).callbackType).toBe(7);
});

test("a member who refuses challenges gets none", async () => {
  const { ann, bob, beat, rps, click, refuses, privacy } = await openClub();
  const board = await beat(ann, bob, { format: "point" });
  await privacy(bob, "Refuse challenges");
  await refuses(() => rps(ann, "play", { opponent: bob }), /not accepting/);
  await refuses(() => click(ann, board, "Rematch"), /not accepting/);
  await privacy(bob, "Allow challenges");
  expect((await click(ann, board, "Rematch")).message.pinged).toEqual([bob.id]);
});

test("a replayed block stays a block, and deletion does not undo an opt-out", async () => {
  const { ann, bob, mod, discord, block, privacy, erase, rps, select, refuses } = await openClub({
    tolerate: [40060],
  });
  const blocked = await block(bob, ann);
  await discord.replay(blocked);
  await refuses(() => rps(ann, "play", { opponent: bob }), /not accepting/);
  await select(bob, blocked.message, "Unblock a member", [ann]);
  expect((await rps(ann, "play", { opponent: bob })).message.pinged).toEqual([bob.id]);

  await rps(mod, "play");
  await privacy(mod, "Refuse challenges");
  await erase(mod);
  await refuses(() => rps(bob, "play", { opponent: mod }), /not accepting/);
});

test("a challenge that Discord refused to post does not stand in the way", async () => {
  const { ann, bob, discord, channel, play, idle } = await openClub();
  discord.failNext({ path: /callback/, status: 400, code: 200000 });
  discord.command(ann, channel, "rps play", { opponent: bob, stakes: "rude" });
  await discord.quiet(100);
  await idle();
  expect((await play(ann, { opponent: bob })).pinged).toEqual([bob.id]);
});

test("crossed challenges make one duel, and pause nobody", async () => {
  const { ann, bob, play, click, point, wait } = await openClub();
  const [hers, his] = [
    await play(ann, { opponent: bob, format: "point" }),
    await play(bob, { opponent: ann }),
  ];
  await click(bob, hers, "Accept");
  expect(textOf(his)).toContain("Withdrawn");
  await point(hers, ann, bob);
  await wait(5 * MINUTE);
  expect((await click(bob, hers, "Rematch")).message.pinged).toEqual([ann.id]);
});

test.each(["ann", "bob"])("with %s in a live duel, a challenge makes a slow one", async (busy) => {
  const club = await openClub();
  const { ann, bob, mod, duel, point, play, click } = club;
  const live = await duel(club[busy], mod, { format: "point" });
  const challenge = await play(ann, { opponent: bob });
  expect(challenge.pinged).toEqual([bob.id]);
  await click(bob, challenge, "Accept");
  expect(textOf(challenge)).toContain("Round 1 · Game · Slow");
  await point(live, mod, club[busy]);
  expect(textOf(live)).toContain("Mod wins");
});

test("a rematch says that the stakes are off, to both players", async () => {
  const { ann, bob, beat, click } = await openClub();
  const board = await beat(ann, bob, { format: "point", stakes: "lunch" });
  for (const user of [ann, bob])
    expect(textOf(await click(user, board, "Rematch"))).toContain("without the stakes");
});

test("an open challenge gives a blocked member no reason, and stays open", async () => {
  const { ann, bob, mod, block, rps, click } = await openClub();
  await block(ann, bob);
  const open = (await rps(ann, "open")).message;
  expect(textOf(await click(bob, open, "Accept"))).toBe(
    "You can't take this challenge right now. Post your own with `/rps open`.",
  );
  await click(mod, open, "Accept");
  expect(roundOf(open)).toBe(1);
});

test("a rematch keeps stakes that nobody has won, and no board shows them as owed", async () => {
  const { ann, bob, duel, point, admin, click } = await openClub();
  const board = await duel(ann, bob, { stakes: "lunch" });
  await point(board, ann, bob);
  await admin("void", { player: ann });
  expect(textOf(board)).toContain("Not settled, so nothing is owed: lunch");
  expect(textOf(board)).not.toContain("🎁");
  const again = (await click(bob, board, "Rematch")).message;
  expect(textOf(again)).toContain("Stakes: lunch");
  expect(textOf(await click(ann, board, "Rematch"))).not.toContain("without the stakes");
  expect(textOf(again)).toMatch(/Stakes: lunch.*Round 1/s);
});

test.each(["play", "open"])("/rps %s with other terms replaces the challenge", async (name) => {
  const { ann, bob, channel, rps, click, store } = await openClub();
  const to = name === "play" ? { opponent: bob } : {};
  const send = async (terms) => (await rps(ann, name, { ...to, ...terms })).message;
  const first = await send({ stakes: "dinner" });
  const seen = first.snapshot();
  await send({ stakes: "brunch", format: "set" });
  const last = await send({ stakes: "lunch" });
  expect(pingsIn(channel)).toEqual(name === "play" ? [bob.id] : []);
  expect(publicMessages(channel).filter(({ components }) => components.length)).toEqual([last]);
  expect(first.content).toContain("discord.com/channels");

  expect(textOf(await click(bob, seen, "Accept"))).toMatch(/nothing was accepted.*Stakes: lunch/s);
  expect(store.all("match")).toEqual([]);
  const plain = await send({ format: "game" });
  await click(bob, plain, "Accept");
  expect(store.all("match")).toMatchObject([{ format: "game", stakes: null }]);
});

test.each([
  ["its target blocks", "Declined", ({ ann, bob, block }) => block(bob, ann)],
  ["its target refuses all", "Declined", ({ bob, privacy }) => privacy(bob, "Refuse challenges")],
  ["its target is barred", "Declined", ({ bob, admin }) => admin("bar", { player: bob })],
  ["its challenger blocks", "Withdrawn", ({ ann, bob, block }) => block(ann, bob)],
  ["its challenger is barred", "Withdrawn", ({ ann, admin }) => admin("bar", { player: ann })],
])("a challenge closes when %s", async (_, outcome, forbid) => {
  const club = await openClub();
  const { ann, bob, mod, member, play } = club;
  const challenge = await play(ann, { opponent: bob });
  const other = await play(mod, { opponent: member("Cy") });
  await club.block(bob, mod);
  await club.block(ann, mod);
  expect(labelsOf(challenge)).toContain("Accept");
  await forbid(club);
  expect([textOf(challenge), labelsOf(challenge)]).toEqual([expect.stringContaining(outcome), []]);
  expect(labelsOf(other)).toContain("Accept");
});
