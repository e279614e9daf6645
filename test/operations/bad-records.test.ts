import { expect, test } from "vitest";
import { openClub } from "../support/club.ts";
import { matchIdOf, roundOf } from "../support/messages.ts";

test.each([
  ["broken JSON", (text) => text.slice(0, -9), /damaged/],
  ["the wrong shape", () => '{"value":{"v":1}}', /damaged/],
  ["a later format", (text) => text.replace(/"v":\d+/, '"v":99'), /newer version/],
])("a record with %s is reported and left alone", async (_, spoil, reason) => {
  const { ann, play, click, rps, store, refuses, logs } = await openClub();
  const board = await play(ann);
  const { seed } = store.get(`match:${matchIdOf(board)}`).computer;
  for (const key of [`session:${ann.id}`, `match:${matchIdOf(board)}`]) {
    const good = store.text(key);
    store.write(key, spoil(good));
    // A damaged match is passed over by commands: see recovery.test.ts.
    if (key.startsWith("session")) await refuses(() => rps(ann, "play"), reason);
    await refuses(() => click(ann, board, "Rock"), reason);
    store.write(key, good);
  }
  expect(logs.filter((line) => line.includes('"level":"error"'))).toHaveLength(3);
  expect(logs.join()).not.toContain(seed);
  await click(ann, board, "Rock");
  expect(roundOf(board)).toBe(2);
});

test("a store that fails is not taken for a new player", async () => {
  const { ann, play, rps, store } = await openClub();
  const board = (await play(ann)).snapshot();
  store.query("ALTER TABLE keyv RENAME TO away");
  expect((await rps(ann, "play")).message.content).toMatch(/can't reach my storage/);
  store.query("ALTER TABLE away RENAME TO keyv");
  expect(matchIdOf(await play(ann))).toBe(matchIdOf(board));
});

test("a store from a later release is refused at start-up", async () => {
  const { bot, store, start } = await openClub();
  await bot.stop();
  store.write("charter:club", '{"value":{"v":99}}');
  await expect(start()).rejects.toThrow(/format 99.*Upgrade/);
});
