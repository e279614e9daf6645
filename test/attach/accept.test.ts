import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openBets } from "../support/bets.ts";
import { newHost } from "../support/host.ts";
import { textOf } from "../support/messages.ts";
import { hasRedis, startRedis } from "../support/redis.ts";

const NOT_NOW = /can't be accepted right now/;

function held() {
  let resolve = null;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

test("a refusal is private, pings nobody and fits, and the challenge stands", async () => {
  const { ann, bob, mod, hooks, results, lines, bet, click } = await openBets();
  const { id, message: board } = await bet(ann, "anyone");
  for (const [answer, told] of [
    [() => `@everyone <@${ann.id}> is short`, /^@everyone <@\d+> is short$/],
    [() => `\`/rps help\` ${"🪙".repeat(5000)}`, /🪙…$/u],
    [() => `\`/rps help\` ${"x".repeat(1985)}`, /x…$/],
    [() => " ", NOT_NOW],
    [() => Promise.reject(new Error("The bank is shut")), NOT_NOW],
  ]) {
    hooks.onAccept.mockImplementationOnce(answer);
    const { message } = await click(bob, board, "Accept");
    expect([textOf(message), message.ephemeralFor === null]).toEqual([
      expect.stringMatching(told),
      false,
    ]);
  }
  expect(lines).toContainEqual(expect.stringMatching(/onAccept failed.*The bank is shut/));
  hooks.onAccept.mockReturnValueOnce("No");
  await click(mod, board, "Accept");
  // One that would be refused anyway is not put to the host.
  await click(ann, board, "Accept");
  expect(hooks.onAccept).toHaveBeenCalledTimes(6);

  await click(ann, board, "Withdraw");
  expect(results).toMatchObject([{ id, ending: "withdrawn", players: [ann.id, bob.id, mod.id] }]);
});

test("silence refuses, and the result waits for the call however long it runs", async () => {
  const slow = held();
  const { ann, bob, results, bet, click, wait } = await openBets({ onAccept: () => slow.promise });
  const { id, message: board } = await bet(ann, bob);
  expect(textOf(await click(bob, board, "Accept"))).toMatch(NOT_NOW);
  await click(bob, board, "Decline");
  for (const ms of [HOUR, MINUTE]) await wait(ms);
  expect(results).toEqual([]);
  slow.resolve();
  await expect
    .poll(() => results)
    .toMatchObject([{ id, ending: "declined", players: [ann.id, bob.id] }]);
});

test("of two who accept at once, one plays, and the result waits for the other's call", async () => {
  const slow = held();
  const { ann, bob, mod, discord, hooks, results, bet } = await openBets();
  const { message: board } = await bet(ann, "anyone");
  hooks.onAccept.mockReturnValueOnce(slow.promise);
  const late = discord.click(mod, board, "Accept");
  await expect.poll(() => hooks.onAccept.mock.calls, { interval: 5 }).toHaveLength(1);
  for (const [user, button] of [
    [bob, "Accept"],
    [ann, "Rock"],
    [bob, "Paper"],
  ])
    await discord.click(user, board, button);
  await discord.quiet();
  expect([textOf(board), results]).toEqual([expect.stringContaining("Bob wins"), []]);
  slow.resolve();
  expect(textOf(await late)).toMatch(/no longer open/);
  await expect.poll(() => results).toMatchObject([{ winner: bob.id, players: [ann.id, bob.id] }]);
});

test("another process waits out the call of one that has died", async () => {
  const club = await openBets({ onAccept: () => new Promise(() => {}) });
  const { ann, bob, host, hooks, results, attach, bet, click, wait } = club;
  const { id, message: board } = await bet(ann, bob);
  await click(bob, board, "Accept");
  await host.rps.close();
  await (await attach(hooks)).ready;
  await click(ann, board, "Withdraw");
  await wait(20 * SECOND);
  expect(results).toEqual([]);
  await wait(20 * SECOND);
  expect(results).toMatchObject([{ id, ending: "withdrawn" }]);
});

test("a process without the host's callbacks starts no bet, and loses no result", async () => {
  const { ann, bob, host, hooks, results, attach, bet, click, wait } = await openBets();
  const { id, message: board } = await bet(ann, bob);
  await host.rps.close();
  await (await attach()).ready;
  expect(textOf(await click(bob, board, "Accept"))).toMatch(NOT_NOW);
  await click(bob, board, "Decline");
  await host.rps.close();
  await (await attach(hooks)).ready;
  await wait(MINUTE);
  expect(results).toMatchObject([{ id, ending: "declined", data: { entry: "ledger-7" } }]);
});

test.skipIf(!hasRedis)(
  "a challenge that ends on one shard waits for the call on another",
  async () => {
    const [{ url: store }, slow] = [await startRedis(), held()];
    const club = await openBets({
      onAccept: () => slow.promise,
      shards: 2,
      client: { shards: [0], shardCount: 2 },
      attach: { store },
    });
    const { ann, bob, discord, hooks, results, attach, bet, click, play, wait } = club;
    const away = discord.addGuild({ name: "Away", shard: 1 });
    for (const user of [ann, bob]) away.addMember(user);
    const other = newHost(club, { shards: [1], shardCount: 2 });
    await attach({ ...hooks, store }, other);
    await other.login();
    await other.rps.ready;

    const { id, message: board } = await bet(ann, bob);
    await click(bob, board, "Accept");
    await play(ann, { opponent: bob }, away.addChannel({ name: "games" }));
    await wait(20 * SECOND);
    expect([textOf(board), results]).toEqual([expect.stringContaining("Withdrawn"), []]);
    slow.resolve();
    await expect.poll(() => results).toMatchObject([{ id, ending: "withdrawn" }]);
  },
);
