import { expect, test } from "vitest";
import { sessions } from "../../../src/features/players/session.ts";
import { honours } from "../../../src/features/seasons/honours.ts";
import { DAY } from "../../../src/runtime/clock.ts";
import { textOf } from "../../support/messages.ts";
import { openSeason } from "../../support/seasons.ts";
import { openLobby } from "../../support/tournament.ts";

/** Ann has won a season, and then Bob a cup that Mod named. */
async function openHonours() {
  const club = await openSeason();
  const { ann, bob, cy, di, sweep, endSeason, wait, rps } = club;
  await sweep(ann);
  await endSeason();
  await wait(DAY);
  const lobby = await openLobby(club, [bob, cy], { name: "*Friday* Cup" });
  await lobby.start();
  await lobby.win(bob, cy);
  return { ...club, table: async () => textOf(await rps(di, "standings", { table: "honours" })) };
}

test("titles are listed newest first, for good, but not while a champion hides or is barred", async () => {
  const { ann, bob, table, wait, privacy, admin, store } = await openHonours();
  const whole = await table();
  expect(whole).toMatch(/🏆 \*\*Bob\*\*\n-# \\\*Friday\\\* Cup.*👑 \*\*Ann\*\*\n-# Season 1/s);
  await wait(100 * DAY);
  expect([store.all("tournament"), await table()]).toEqual([[], whole]);

  await privacy(ann, "Hide from standings");
  expect(await table()).not.toMatch(/Ann|Season 1/);
  await admin("bar", { player: bob });
  expect(await table()).toContain("No champions yet");
  await privacy(ann, "Show in standings");
  await admin("bar", { player: bob, lift: true });
  expect(await table()).toBe(whole);
});

test("a title is its champion's data, and a cup's name its organiser's", async () => {
  const { ann, bob, mod, table, privacy, erase, store } = await openHonours();
  const exported = async (user) =>
    JSON.parse((await privacy(user, "Export")).message.attachments[0].bytes).honours;
  expect(await exported(ann)).toMatchObject([{ season: 1, won: true, named: false }]);
  expect(await exported(bob)).toMatchObject([{ cup: "*Friday* Cup", won: true }]);
  expect(await exported(mod)).toMatchObject([{ cup: "*Friday* Cup", won: false, named: true }]);

  const keys = [ann, mod].map(({ id }) => store.get(`session:${id}`).player);
  await erase(mod);
  await erase(ann);
  expect(await table()).toMatch(/^🏅 Honours\n🏆 \*\*Bob\*\*\n-# Knockout · [^👑]*$/u);
  for (const trace of ["Friday", ...keys]) expect(store.dump()).not.toContain(trace);
});

test("the honours have pages, on which a champion of many seasons keeps one name", async () => {
  const { ann, bob, guild, play, seed, rps, click } = await openSeason();
  await play(ann);
  await seed(async (tx) => {
    const { player } = await tx.get(sessions, ann.id);
    for (let season = 1; season <= 12; season++) {
      const title = { kind: "season", season };
      const honour = { guildId: guild.id, title, player, at: season, hidden: false };
      tx.put(honours, `${guild.id}:season:${season}`, honour);
    }
  });
  const { message } = await rps(bob, "standings", { table: "honours" });
  expect(textOf(message).match(/\*\*Ann\*\*/g)).toHaveLength(10);
  await click(bob, message, "Next");
  expect(textOf(message).match(/Season \d+|Page.*/g)).toEqual([
    "Season 2",
    "Season 1",
    "Page 2 of 2",
  ]);
});

test.each(["honours", "daily"])("the %s table does not drop a season in silence", async (table) => {
  const { ann, rps, refuses } = await openSeason();
  await refuses(() => rps(ann, "standings", { table, season: 1 }), /not divided by season/);
});
