import { join } from "node:path";
import { expect, test } from "vitest";
import { TABLES } from "../../src/core/features.ts";
import { backUp, restoreFrom } from "../../src/db/backup/backup.ts";
import { parseStoreUrl } from "../../src/db/open-store.ts";
import { DAY, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openArena } from "../support/arena.ts";
import { openClub } from "../support/club.ts";
import { isOver, textOf } from "../support/messages.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";
import { openSlow } from "../support/slow.ts";
import { openLobby } from "../support/tournament.ts";

/** Returns the way to go back to it. */
async function backUpNow(club, kind = "SQLite") {
  const folder = scratchFolder();
  const file = join(folder, "club.backup");
  await backUp({ kind: "sqlite", path: club.path }, file);
  return async () => {
    const STORE_URL =
      kind === "Redis" ? (await startRedis()).url : `sqlite://${join(folder, "new.sqlite")}`;
    await restoreFrom(file, parseStoreUrl(STORE_URL), TABLES, () => {});
    await club.restart(SECOND, { STORE_URL });
    await club.wait(11 * SECOND);
    return { STORE_URL };
  };
}

// What was deleted after the backup is deleted again.
const tolerate = [10008];

test.each(["SQLite", ...(hasRedis ? ["Redis"] : [])])(
  "on %s, a slow duel loses its sealed throws, and its turn is called again",
  async (kind) => {
    const club = await openSlow({ ahead: "ppp", tolerate });
    const { ann, bob, board, throws, click, wait, pings, restart } = club;
    await throws(bob, "r");
    for (const ms of [2 * MINUTE, DAY]) await wait(ms);
    const restore = await backUpNow(club, kind);
    await throws(bob, "ssrr");
    await wait(2 * MINUTE);
    const ahead = board();
    pings.length = 0;
    const env = await restore();
    expect(pings).toEqual([bob.id]);
    expect(textOf(board())).toMatch(/it's your throw.*restored from a backup.*15-Love/s);
    expect(textOf(board())).not.toContain("has sealed");

    await click(bob, ahead, "Rock");
    expect(textOf(ahead)).not.toMatch(/has sealed|15-30/);
    expect(textOf(board())).not.toContain("has sealed");
    for (const ms of [DAY, DAY - MINUTE]) await wait(ms);
    expect(isOver(board())).toBe(false);
    await throws(ann, "r");
    await restart(0, env);
    await throws(bob, "s");
    expect(textOf(board())).toContain("30-Love");
    await wait(2 * MINUTE);
    expect(board().content).toContain("it's your throw");
    expect(board().content).not.toContain("backup");
    await club.bot.stop();
  },
);

test("a live duel and a group come to nothing, however fresh the backup", async () => {
  const club = await openClub();
  const { ann, bob, mod, duel, point, click, rps } = club;
  const board = await duel(ann, bob);
  await point(board, ann, bob);
  await click(ann, board, "Rock");
  const group = (await rps(mod, "group")).message;
  await click(mod, group, "Rock");
  await (await backUpNow(club))();
  expect(textOf(board)).toMatch(/No result/i);
  await expect(async () => click(bob, group, "Rock")).rejects.toThrow(/Rock/);
});

test("a challenge loses its throws ahead, and stands", async () => {
  const club = await openClub();
  const { ann, bob, play, click } = club;
  const challenge = await play(ann, { opponent: bob });
  await click(ann, (await click(ann, challenge, "Throw ahead")).message, "Paper");
  const restore = await backUpNow(club);
  await click(bob, challenge, "Accept");
  await click(bob, challenge, "Scissors");
  await restore();
  await click(bob, challenge, "Accept");
  await click(bob, challenge, "Scissors");
  expect(textOf(challenge)).toContain("Bob has sealed 1");
});

test("a cup is called off once it has begun, and a lobby stays", async () => {
  const club = await openClub();
  const { bracket, start } = await openLobby(club, [club.ann, club.bob]);
  const { STORE_URL } = await (await backUpNow(club))();
  await start();
  await (await backUpNow({ ...club, path: parseStoreUrl(STORE_URL).path }))();
  expect(textOf(bracket)).toContain("Called off");
});

test("an arena is called off", async () => {
  const club = await openArena();
  const [board] = await club.meet(club.ann, club.bob);
  await (await backUpNow(club))();
  expect(club.channel.messages.map(textOf).join()).toContain("Called off");
  await expect(async () => club.click(club.ann, board, "Rock")).rejects.toThrow(/Rock/);
});
