import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isOver, labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openSlow } from "../../support/slow.ts";

test("each visit meets the sealed throws and leaves its own, and one message is left", async () => {
  const { ann, bob, channel, board, pings, throws, wait, cost } = await openSlow({
    ahead: "ppprr",
  });
  expect(textOf(board())).toMatch(/Ann has sealed 5.*Bob to throw.*Deadline for Bob/s);
  expect(textOf(board())).not.toMatch(/✊|✋/);
  expect(await cost(() => throws(bob, "r"))).toHaveLength(1);
  await throws(bob, "rsrp");
  await throws(bob, "ssss");
  const turn = await cost(() => throws(bob, "s"));
  expect(turn.map(({ method }) => method)).toEqual(["POST", "POST", "DELETE"]);
  expect([pings, publicMessages(channel)]).toEqual([[ann.id], [board()]]);
  expect(textOf(board())).toContain(`<@${ann.id}>, it's your throw`);
  expect(textOf(board())).toContain(
    "While Ann was away:\n✋✋✋✊✊ Ann\n🔼🔼🔽➖🔽 *who won*\n✊✊✌️✊✋ Bob",
  );

  await wait(8 * HOUR);
  await throws(ann, "rr");
  expect(textOf(board())).toMatch(
    new RegExp(`<@${bob.id}>, your duel is over.*Ann wins 4-2.*Ann leads 1-0`, "s"),
  );
  expect([pings, publicMessages(channel)]).toEqual([[ann.id, bob.id], [board()]]);
});

test("whoever is behind is called two minutes after the last throw, and once", async () => {
  const { ann, bob, pings, throws, wait, cost } = await openSlow();
  await throws(bob, "r");
  await wait(2 * MINUTE - SECOND);
  await throws(bob, "r");
  await wait(2 * MINUTE - SECOND);
  expect(pings).toEqual([]);
  expect((await cost(() => wait(SECOND))).map(({ method }) => method)).toEqual(["POST", "DELETE"]);
  await throws(bob, "rrr");
  await throws(ann, "r");
  await wait(HOUR);
  expect(pings).toEqual([ann.id]);
});

test("they have two days from the call, with one reminder, and no throw moves that", async () => {
  const { ann, bob, board, pings, throws, wait } = await openSlow({ ahead: "pp" });
  await throws(bob, "r");
  await wait(2 * MINUTE);
  await wait(DAY - MINUTE);
  await throws(ann, "p");
  expect(pings).toEqual([bob.id]);
  await wait(MINUTE);
  expect([pings, board().content]).toEqual([
    [bob.id, bob.id],
    expect.stringContaining("a reminder"),
  ]);
  await throws(bob, "r");
  await wait(DAY - MINUTE);
  expect(isOver(board())).toBe(false);
  await wait(MINUTE);
  expect(textOf(board())).toMatch(/Ann wins.*Bob ran out of time/s);
});

test.each([
  ["Bob did not come", "r"],
  ["Neither player threw", ""],
])("there is no result, and both are told once, where %s", async (reason, ahead) => {
  const { ann, bob, board, pings, wait, store } = await openSlow({ ahead });
  for (const ms of [2 * MINUTE, DAY]) await wait(ms);
  const before = [...pings];
  for (const ms of [DAY, DAY]) await wait(ms);
  expect(textOf(board())).toMatch(new RegExp(`No result.*${reason}`, "s"));
  expect([pings, store.all("standing")]).toEqual([[...before, ann.id, bob.id], []]);
});

test("with nothing sealed it is one player's turn everywhere, and they lose by ignoring it", async () => {
  const { ann, bob, board, pings, throws, rps, wait } = await openSlow({ ahead: "rrr" });
  await throws(bob, "ppp");
  for (const ms of [0, 2 * MINUTE]) {
    await wait(ms);
    expect(textOf(board())).toMatch(/Love-40.*None sealed.*Ann to throw.*Deadline for Ann/s);
    expect(textOf(await rps(ann, "score"))).toMatch(/Bob\W+your turn/);
  }
  for (const ms of [DAY, DAY - MINUTE]) await wait(ms);
  expect([isOver(board()), pings]).toEqual([false, [ann.id, ann.id]]);
  await wait(MINUTE);
  expect(textOf(board())).toMatch(/Bob wins.*Ann ran out of time/s);
});

test.each([
  ["is won a minute after her throw", ({ bob, throws }) => throws(bob, "pppp"), ["ann"]],
  ["is voided", ({ ann, admin }) => admin("void", { player: ann }), ["ann", "bob"]],
  [
    "is called off",
    async ({ bob, board, click }) =>
      click(bob, (await click(bob, board(), "Resign")).message, "Confirm"),
    ["ann"],
  ],
])("when a duel %s, whoever did not end it is told, once", async (_, end, told) => {
  const club = await openSlow();
  await club.throws(club.ann, "rrrr");
  await club.wait(MINUTE);
  await end(club);
  await club.wait(3 * DAY);
  expect(club.pings).toEqual(told.map((name) => club[name].id));
  expect(publicMessages(club.channel).map(isOver)).toEqual([true]);
});

test.each(["void", "bar"])(
  "a manager who ends their own duel by %s is not told of it",
  async (how) => {
    const { ann, mod, channel, play, click, wait, admin } = await openClub();
    const board = await play(ann, { opponent: mod });
    await wait(10 * MINUTE);
    await click(mod, board, "Accept");
    await admin(how, { player: ann });
    expect(publicMessages(channel).map(({ pinged }) => pinged)).toEqual([[ann.id]]);
  },
);

test("the list does not call a duel that lapsed a draw", async () => {
  const { member, mod, play, click, wait, rps } = await openClub();
  const jan = member("Jan", { locale: "de" });
  const board = await play(mod, { opponent: jan });
  await wait(10 * MINUTE);
  await click(jan, board, "Accept");
  for (const ms of [HOUR, DAY, DAY]) await wait(ms);
  expect(textOf(await rps(jan, "score"))).toContain("**Mod** · niemand hat gewonnen");
});

test.each([3 * HOUR, 5 * DAY])("an outage of %i ms only adds to the time", async (down) => {
  const { bob, board, throws, wait, restart } = await openSlow({ ahead: "pp" });
  await throws(bob, "r");
  for (const ms of [2 * MINUTE, HOUR]) await wait(ms);
  await restart(down);
  for (const ms of [SECOND, DAY, DAY - HOUR - 2 * SECOND]) await wait(ms);
  expect(isOver(board())).toBe(false);
  await wait(15 * MINUTE);
  expect(textOf(board())).toContain("Bob ran out of time");
});

test("a button counts once for each player, and a sixth throw ahead is refused", async () => {
  const { ann, bob, board, throws, click, rps, refuses, store } = await openSlow();
  const seen = board().snapshot();
  await Promise.all([
    click(ann, seen, "Paper"),
    click(bob, seen, "Rock"),
    click(bob, seen, "Rock"),
  ]);
  expect(store.all("match")).toMatchObject([{ rounds: "3", pending: null }]);
  await throws(ann, "rrrrr");
  await refuses(() => click(ann, board(), "Rock"), /5 throws ahead.*Bob throws next/);
  await refuses(() => rps(ann, "move", { choice: "rock" }), /Bob throws next/);
});

test("a live duel whose first round runs out of time becomes slow, and frees both", async () => {
  const { ann, bob, mod, channel, duel, click, wait } = await openClub();
  await click(ann, await duel(ann, bob), "Rock");
  await wait(MINUTE);
  const [board, ...more] = publicMessages(channel);
  expect([board.pinged, more]).toEqual([[bob.id], []]);
  expect(textOf(board)).toMatch(/now a slow duel.*Ann has sealed 1.*Slow/s);
  expect(textOf(await duel(ann, mod))).not.toContain("Slow");
  await click(bob, board, "Paper");
  expect(textOf(board)).toContain("Love-15");
});

test("in a group DM the call is a follow-up, and an old board corrects itself", async () => {
  const place = ({ discord, ann, bob }) => discord.groupDm([ann, bob]);
  const { ann, bob, where, challenge, board, pings, rps, click, wait } = await openSlow({ place });
  await wait(20 * MINUTE);
  await rps(bob, "move", { choice: "rock" }, where);
  await wait(2 * MINUTE);
  expect([pings, board().content]).toEqual([[ann.id], expect.stringContaining("Deadline")]);
  await wait(DAY + HOUR);
  await click(ann, challenge, "Paper");
  expect([pings, textOf(challenge)]).toEqual([[ann.id], expect.stringContaining("15-Love")]);
});

test("with no call delivered, it lapses unrated", async () => {
  const { bob, discord, throws, wait, rps, store } = await openSlow({ ahead: "pp" });
  await throws(bob, "r");
  discord.fail({ method: "POST", path: /\/(channels|webhooks)\//, status: 403 });
  for (const ms of [2 * MINUTE, DAY, DAY]) await wait(ms);
  expect(store.all("match")[0].result).toMatchObject({ ending: "interrupted", winner: null });
  expect(textOf(await rps(bob, "score"))).toMatch(/Ann\W+nobody won/);
});

test("/rps score lists them, and /rps move means the game last opened", async () => {
  const { bob, mod, discord, channel, play, rps, click, wait } = await openSlow({ ahead: "ppp" });
  const other = await play(mod, { opponent: bob });
  await wait(HOUR);
  await click(bob, other, "Accept");
  const move = async () => textOf(await rps(bob, "move", { choice: "rock" }));
  expect(await move()).toContain("Your slow duel with Mod");
  await play(bob);
  expect(await move()).toContain("Your match against the computer");
  await rps(bob, "daily");
  expect(await move()).toContain("Daily puzzle #");

  const list = (await rps(bob, "score", {}, discord.botDm(bob))).message;
  expect(textOf(list)).toMatch(/Ann\W+your turn.*Mod\W+their turn/s);
  expect(labelsOf(list).slice(0, 2)).toEqual(["Ann", "Mod"]);
  const own = (await click(bob, list, "Ann")).message;
  await click(bob, own, "Rock");
  expect(await move()).toMatch(/Your slow duel with Ann.*30-Love/s);
  const shared = publicMessages(channel).find((each) => textOf(each).includes("Ann has sealed"));
  for (const each of [own, shared]) expect(textOf(each)).toContain("30-Love");
});
