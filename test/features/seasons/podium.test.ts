import { expect, test } from "vitest";
import { rowsOf, textOf } from "../../support/messages.ts";
import { openSeason, podiumsIn } from "../../support/seasons.ts";

test("the podium hails the champion, shows three rows, and leads to the tables", async () => {
  const { ann, bob, sweep, endSeason, podiums, click, rps } = await openSeason();
  await sweep(ann);
  const table = rowsOf(await rps(bob, "standings")).map((row) => row.replace(" ◂", ""));
  await endSeason();
  const [podium] = podiums();
  expect(textOf(podium)).toMatch(/champion of season 1.*👑 Ann.*duels: 4.*Season 2\W+has begun/s);
  expect(rowsOf(podium)).toEqual(table.slice(0, 3));
  expect(podium.pinged).toEqual([ann.id]);

  const { message } = await click(bob, podium, "Final standings");
  expect([message.ephemeralFor, rowsOf(message).length]).toEqual([bob, 4]);
  expect(textOf(await click(bob, podium, "Honours"))).toMatch(/👑 \W+Ann.*Season 1/s);
});

test("the title goes to a winning record, not to whoever met the most rivals", async () => {
  const { ann, bob, cy, di, mod, admin, win, endSeason, podiums } = await openSeason();
  await admin("settings", { pings: false });
  for (const winner of [ann, cy, di]) await win(winner, mod);
  for (let n = 0; n < 2; n++) await win(ann, bob);
  await endSeason();
  expect(textOf(podiums()[0])).toContain("👑 Ann");
  expect(textOf(podiums()[0])).not.toContain("The title goes");
  expect(podiums()[0].pinged).toEqual([]);
});

test("the podium says why those above the champion were passed over, and shows the champion's row", async () => {
  const { ann, bob, cy, di, member, win, endSeason, podiums, click } = await openSeason();
  const [eve, fay] = [member("Eve"), member("Fay")];
  for (const winner of [bob, cy, di]) for (const loser of [eve, fay]) await win(winner, loser);
  for (let n = 0; n < 3; n++) await win(ann, eve);
  for (let n = 0; n < 2; n++) await win(fay, ann);
  await endSeason();
  expect(rowsOf(podiums()[0])[3]).toMatch(/^4 \d+ 3-2 🥇 Ann$/);
  const table = await click(bob, podiums()[0], "Final standings");
  for (const message of [podiums()[0], table])
    expect(rowsOf(message).slice(0, 4).join()).toMatch(/^[^🥇🥈🥉]+🥇 Ann$/u);
  expect(textOf(podiums()[0])).toMatch(/👑 Ann.*at least 3 wins.*Too few wins: Bob, Cy, Di/s);
});

test("a champion who has left keeps the title, and the podium says where the role is", async () => {
  const club = await openSeason({ tolerate: [10007] });
  const { ann, bob, cy, di, guild, admin, sweep, endSeason, podiums, rps } = club;
  const crown = guild.addRole({ name: "Crown" });
  guild.moveRole(guild.botRole);
  await admin("settings", { "champion-role": crown });
  await sweep(bob, [ann, cy, di]);
  await endSeason();
  await sweep(ann);
  guild.removeMember(ann);
  await endSeason();
  const [earlier, podium] = podiums();
  expect(textOf(earlier)).not.toContain("has left");
  expect(textOf(podium)).toMatch(/👑 Ann\nAnn has left the server.*\nSo nobody gets <@&\d+>/);
  expect(textOf(podium)).not.toContain(ann.id);
  expect(guild.holdersOf(crown)).toEqual([]);
  expect(textOf(await rps(bob, "standings", { table: "honours" }))).toMatch(/Ann.*Season 2/s);
});

test("of two who share first place, the one who got there first is champion", async () => {
  const { ann, mod, member, sweep, wait, endSeason, podiums } = await openSeason();
  await sweep(mod);
  await wait(1000);
  await sweep(ann, [member("Eve"), member("Fay"), member("Gus")]);
  await endSeason();
  expect(rowsOf(podiums()[0]).map((row) => row[0])).toEqual(["1", "1", "3"]);
  expect(
    rowsOf(podiums()[0])
      .join()
      .match(/[🥇🥈] \w+/gu)
      .sort(),
  ).toEqual(["🥇 Mod", "🥈 Ann"]);
  expect(textOf(podiums()[0])).toMatch(/👑 Mod.*got there first/s);
});

test("a season with no champion says why, and one of solo matches shows that table", async () => {
  const { ann, bob, win, endSeason, podiums, play, rally, rps } = await openSeason();
  await rally(ann, await play(ann, { format: "game", level: "random" }), "wwww");
  await endSeason();
  await win(bob, ann);
  await endSeason();
  await endSeason();
  expect(podiums().map(rowsOf)).toEqual([
    ["1 0 1 0 🥇 Ann"],
    ["1 1517 1-0 🥇 Bob", "2 1483 0-1 Ann"],
  ]);
  expect(textOf(podiums()[1])).toContain("No champion");
  expect(textOf(await rps(ann, "standings", { table: "honours" }))).toContain("No champions yet");
});

test("a hidden member is neither champion nor on the podium", async () => {
  const { ann, sweep, privacy, endSeason, podiums } = await openSeason();
  await sweep(ann);
  await privacy(ann, "Hide from standings");
  await endSeason();
  expect(textOf(podiums()[0])).not.toMatch(new RegExp(`Ann|${ann.id}`));
});

test("the podium goes to `results`, else `channel`, else where the last rated duel was", async () => {
  const { ann, bob, cy, guild, channel, admin, win, endSeason } = await openSeason();
  const [results, court, other] = ["results", "court", "other"].map((name) =>
    guild.addChannel({ name }),
  );
  const counts = () => [results, court, other, channel].map((each) => podiumsIn(each).length);
  await win(ann, bob, other);
  expect(textOf(await admin("season"))).toContain(`<#${other.id}>`);
  await endSeason();
  expect(counts()).toEqual([0, 0, 1, 0]);
  await win(ann, bob, other);
  await admin("settings", { channel: court, results });
  await endSeason();
  expect(counts()).toEqual([1, 0, 1, 0]);
  await admin("settings", { clear: "results" });
  await win(ann, cy, court);
  await endSeason();
  expect(counts()).toEqual([1, 1, 1, 0]);
});

test("a results channel that is closed to the bot is refused by the permissions it lacks", async () => {
  const { guild, admin, refuses } = await openSeason();
  const results = guild.addChannel({ name: "results" });
  results.botPermissions.delete("SendMessages");
  results.botPermissions.delete("EmbedLinks");
  await refuses(
    () => admin("settings", { results, seasons: "weekly" }),
    /Give me \W+Send Messages\W+ and \W+Embed Links\W+ there/,
  );
});

test.each([
  ["deleted", (results) => results.delete(), /⚠️ The channel for `results` has been deleted/],
  ["closed", (results) => results.botPermissions.delete("SendMessages"), /⚠️.*Send Messages/],
])(
  "a results channel that is later %s shows in the settings, and loses no podium",
  async (_, spoil, warning) => {
    const club = await openSeason({ tolerate: [10003, 50013] });
    const { ann, bob, guild, channel, admin, win, endSeason, podiums, store } = club;
    const results = guild.addChannel({ name: "results" });
    await admin("settings", { results });
    await win(ann, bob);
    spoil(results);
    expect(textOf(await admin("settings"))).toMatch(warning);
    await endSeason();
    expect([podiums().length, store.all("outbox")]).toEqual([1, []]);
    expect(textOf(await admin("settings", { results: channel }))).not.toContain("⚠️");
  },
);

test("the champion's role passes to each champion, and stays when there is none", async () => {
  const { ann, bob, cy, di, member, guild, admin, sweep, win, endSeason, refuses } =
    await openSeason();
  const crown = guild.addRole({ name: "Crown" });
  guild.moveRole(guild.botRole);
  const deputy = member("Max", { manager: true });
  await refuses(() => admin("settings", { "champion-role": crown }, deputy), /you need the Manage/);
  expect(textOf(await admin("settings", { "champion-role": crown }))).toContain(`<@&${crown.id}>`);
  const holdersAfterTheEnd = async () => {
    await endSeason();
    return [ann, bob, cy, di].filter(({ id }) => guild.members.get(id).roles.has(crown));
  };

  await sweep(ann);
  expect(await holdersAfterTheEnd()).toEqual([ann]);
  await win(bob, ann);
  expect(await holdersAfterTheEnd()).toEqual([ann]);
  await sweep(cy, [ann, bob, di]);
  expect(await holdersAfterTheEnd()).toEqual([cy]);
  await admin("settings", { clear: "champion-role" });
  await sweep(di, [ann, bob, cy]);
  expect(await holdersAfterTheEnd()).toEqual([cy]);
});
