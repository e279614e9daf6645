import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { TABLES } from "../../../src/core/features.ts";
import { restoreFrom } from "../../../src/db/backup/backup.ts";
import { parseStoreUrl } from "../../../src/db/open-store.ts";
import { SECOND } from "../../../src/runtime/clock.ts";
import { rowsOf, textOf } from "../../support/messages.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { openSeason } from "../../support/seasons.ts";

// Releases 1.0.0 and 1.1.0 wrote tables-1 and tables-2. In season 1, Cy, Di and Mod each beat Eve,
// whom 1.1.0 crowned. In season 2, Ann beat Bob twice and then lost, and Cy beat Di, hid, and blocked Eve.
async function openRelease(version, url) {
  const club = await openSeason({ start: false });
  const STORE_URL = url ?? `sqlite://${club.path}`;
  const file = new URL(`../../fixtures/tables-${version}.backup`, import.meta.url);
  await restoreFrom(fileURLToPath(file), parseStoreUrl(STORE_URL), TABLES, () => {});
  await club.start({ STORE_URL });
  return club;
}

for (const [version, kind] of [
  [1, "SQLite"],
  [2, "SQLite"],
  [2, "Redis"],
]) {
  test.skipIf(kind === "Redis" && !hasRedis)(
    `tables-${version} on ${kind}: a running season is restated, and an ended one keeps its ratings`,
    async () => {
      const club = await openRelease(version, kind === "Redis" ? (await startRedis()).url : null);
      const { ann, bob, cy, member, rps, privacy, erase } = club;
      const [eve, viewer] = [member("Eve"), member("Viewer")];
      const table = async (season) => rowsOf(await rps(viewer, "standings", { season }));
      const [first, ...level] = await table(2);
      expect(first).toBe("1 1517 2-1 🥇 Ann");
      expect(level.sort()).toEqual(["2 1483 0-1 Di", "2 1483 1-2 🥈 Bob"]);
      expect(await table(1)).toEqual(["1 1617 1-0 🥇 Di", "2 1593 1-0 🥈 Mod", "3 1191 0-3 Eve"]);
      expect(textOf(await rps(ann, "stats", { against: bob }))).toMatch(/Against.*2 won, 1 lost/s);
      const honours = textOf(await rps(ann, "standings", { table: "honours" }));
      expect(honours).toMatch(version === 1 ? /No champions yet/ : /Eve.*Season 1/s);

      expect(textOf(await rps(cy, "stats"))).toContain("Rating 1517, hidden");
      await privacy(cy, "Show in standings");
      expect((await table(1))[0]).toBe("1 1662 1-0 🥇 Cy");
      await privacy(cy, "Hide from standings");
      await erase(cy);
      expect(textOf(await rps(cy, "privacy"))).toMatch(/Standings: \W+hidden.*blocked: \W+1/s);
      expect(textOf(await rps(eve, "privacy"))).toMatch(/Standings: \W+shown/);
    },
  );
}

test.each([
  ["json_remove(json_set(value, '$.value.v', 1), '$.value.barred')"],
  ["json_set(value, '$.value.v', 2, '$.value.barred', NULL)"],
])("a row hidden for no stated reason takes its player's bar as it stands: %#", async (older) => {
  const { ann, admin, store, restart } = await openRelease(1);
  await admin("bar", { player: ann });
  const hidden = "key LIKE 'keyv:standing:%:2:%' AND value ->> '$.value.hidden'";
  const bars = () =>
    store.query(`SELECT value ->> '$.value.barred' AS barred FROM keyv WHERE ${hidden} ORDER BY 1`);
  store.query(`UPDATE keyv SET value = ${older} WHERE ${hidden}`);
  store.query("DELETE FROM keyv WHERE key = 'keyv:versions:store'");
  await restart();
  // Cy hid by choice.
  expect(bars().map(({ barred }) => barred)).toEqual([0, 1]);
});

test("a later rebuild migrates nothing twice", async () => {
  const { cy, mod, store, privacy, rps, endSeason, restart } = await openRelease(2);
  await privacy(cy, "Show in standings");
  await endSeason();
  const before = rowsOf(await rps(mod, "standings", { season: 2 }));
  store.query("DELETE FROM keyv WHERE key = 'keyv:versions:store'");
  await restart();
  expect(rowsOf(await rps(mod, "standings", { season: 2 }))).toEqual(before);
  expect(textOf(await rps(cy, "privacy"))).toMatch(/Standings: \W+shown/);
});

test("an end that 1.1.0 scheduled is not skipped by a change of zone", async () => {
  const { admin, wait, clock } = await openRelease(2);
  await wait(Date.parse("2027-01-31T16:00Z") - clock.now());
  await admin("settings", { timezone: "Asia/Tokyo" });
  await wait(SECOND);
  expect(textOf(await admin("settings"))).toContain("End of season 3");
});
