import { copyFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { restoreFrom } from "../src/db/backup/backup.ts";
import { DAY } from "../src/runtime/clock.ts";
import { openArena } from "./support/arena.ts";
import { textOf } from "./support/messages.ts";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

// The fake Discord gives the same ids to the same people and places, if they are added in the same order.
test.each([
  ["store-1.sqlite", (file, path) => copyFileSync(file, path)],
  ["store-1.backup", (file, path) => restoreFrom(file, { kind: "sqlite", path })],
])("%s opens whole, and play carries on", async (name, install) => {
  const arena = await openArena({ start: false, tolerate: [50027, 10008] });
  const { ann, bob, mod, member, rps, play, click, admin, wait, logs, store, refuses } = arena;
  const [cy, di] = [member("Cy"), member("Di")];
  await install(fixture(name), arena.path);
  await arena.start();

  expect(textOf(await admin("settings"))).toContain("90 seconds");
  expect(textOf(await rps(ann, "standings"))).toMatch(/2-0 ` \*\*Ann.*0-1 ` Bob/s);
  expect(textOf(await rps(ann, "stats", { against: bob }))).toMatch(
    /Easy computer: 1 won.*Against Bob\n1 won.*Beat Deleted player/s,
  );
  await refuses(() => rps(cy, "play", { opponent: bob }), /not accepting/);
  await refuses(() => rps(cy, "play", { opponent: mod }), /ask again/);
  await refuses(() => rps(di, "open"), /barred/);
  await refuses(() => rps(mod, "open"), /already have a challenge/);

  const solo = await play(cy);
  expect(textOf(solo)).toMatch(/1 │ 15.*0 │ 15.*Round 7 · Hard/s);
  await click(cy, solo, "Rock");
  expect(textOf(solo)).toContain("Round 8");

  const bracket = (await rps(ann, "tournament")).message;
  expect(textOf(await rps(ann, "move", { choice: "rock" }))).toContain("Bob wins");
  expect(textOf(bracket)).toMatch(/Cup.*Champion: Bob/s);

  for (let step = 0; step < 3; step++) await wait(100 * DAY);
  expect(store.query("SELECT * FROM index_entries WHERE name = 'deadlines'")).toEqual([]);
  expect(logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});
