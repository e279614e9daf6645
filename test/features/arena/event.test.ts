import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openArena } from "../../support/arena.ts";
import { openClub } from "../../support/club.ts";
import { labelsOf, publicMessages, rowsOf, textOf } from "../../support/messages.ts";

const terms = { minutes: 5, format: "point" };
const latest = (channel) => publicMessages(channel).at(-1);

test("the table is edited at most once in 5 s, and not while nothing happens", async () => {
  const { ann, bob, table, discord, clock, win, wait } = await openArena({ terms });
  const edits = [clock.now()];
  discord.on("messageUpdate", ({ id }) => id === table.id && edits.push(clock.now()));
  for (let each = 0; each < 8; each += 1) await win(ann, bob);
  await wait(5 * SECOND);
  const gaps = edits.slice(1).map((at, before) => at - edits[before]);
  expect(gaps.length).toBeGreaterThan(1);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(5 * SECOND);
  await wait(MINUTE);
  expect(edits).toHaveLength(gaps.length + 1);
});

test("a deleted table is posted again, with every point", async () => {
  const club = await openArena({ terms, tolerate: [10008] });
  const { ann, bob, table, discord, channel, win, wait } = club;
  await win(ann, bob);
  discord.deleteMessage(table);
  await wait(5 * SECOND);
  expect(rowsOf(latest(channel))).toEqual(["1 1 1 🥇 Ann", "2 0 1 Bob"]);
  expect(labelsOf(latest(channel))).toContain("Play next");
});

test("an end that falls in an outage takes the table as it stands", async () => {
  const { ann, bob, channel, win, meet, click, restart, wait } = await openArena({ terms });
  for (let each = 0; each < 3; each += 1) await win(ann, bob);
  const [own, theirs] = await meet(ann, bob);
  await click(bob, theirs, "Rock");
  await restart(3 * HOUR);
  await wait(SECOND);
  expect(textOf(latest(channel))).toContain("Champion: Ann");
  expect(rowsOf(latest(channel))).toEqual(["1 4 3 🥇 Ann", "2 0 3 Bob"]);
  expect(textOf(await click(ann, own, "Paper"))).toContain("did not count");
});

test("a cancelled arena keeps its last points, gives no medal, and looks for nobody", async () => {
  const { ann, bob, cy, mod, table, win, playNext, click, wait, store } = await openArena({
    terms,
  });
  await win(ann, bob);
  const looking = await playNext(cy);
  const { message } = await click(mod, table, "Cancel");
  expect(labelsOf(table)).toContain("Play next");
  await click(mod, message, "Confirm");
  for (const _ of [1, 2]) await wait(SECOND);
  expect([rowsOf(table), table.components]).toEqual([["1 1 1 Ann", "2 0 1 Bob"], []]);
  expect(textOf(looking)).toContain("no more duels");
  expect([store.all("matchmaker"), store.all("honour")]).toEqual([[], []]);
});

test("it can be moved while it runs, and a duel that is on still counts", async () => {
  const { ann, bob, mod, guild, meet, rps, click, wait } = await openArena({ terms });
  const [own, theirs] = await meet(ann, bob);
  const stage = guild.addChannel({ name: "stage" });
  const { message: table } = await rps(mod, "tournament", {}, stage);
  await click(ann, own, "Paper");
  await click(bob, theirs, "Rock");
  expect(textOf(await click(ann, own, "Play next"))).toContain(`<#${stage.id}>`);
  expect(textOf(await click(ann, table, "Play next"))).toContain("#1 · 1 pt");
  await wait(5 * MINUTE);
  expect(textOf(latest(stage))).toContain("Ann led");
});

test("a weekly arena begins afresh, passes its role on, and is in the honours", async () => {
  const club = await openArena({ terms });
  const { ann, bob, mod, guild, channel, clock, rps, win, wait } = club;
  await wait(5 * MINUTE);
  const role = guild.addRole({ name: "Champion" });
  const weekly = { style: "arena", name: "Night", at: "Friday 8pm", repeat: "weekly", role };
  await rps(mod, "tournament", { ...terms, ...weekly });
  let start = Date.UTC(2027, 0, 8, 20);
  for (const [winner, loser] of [
    [ann, bob],
    [bob, ann],
  ]) {
    for (const before of [DAY, 0]) await wait(start - before - clock.now());
    const ping = latest(channel);
    for (let each = 0; each < 3; each += 1) await win(winner, loser, ping);
    await wait(5 * MINUTE);
    expect(rowsOf(latest(channel))).toEqual([`1 4 3 🥇 ${winner.name}`, `2 0 3 ${loser.name}`]);
    expect(guild.holdersOf(role)).toEqual([winner]);
    start += 7 * DAY;
  }
  const honours = await rps(ann, "standings", { table: "honours" });
  expect(textOf(honours)).toMatch(/Bob.*Ann/s);
  expect(textOf(honours).match(/Night/g)).toHaveLength(2);
});

test.each(["runs", "has ended"])("a deletion leaves no trace in an arena that %s", async (when) => {
  const club = await openArena({ terms });
  const { ann, bob, cy, channel, win, meet, click, wait, erase, privacy, store } = club;
  for (let each = 0; each < 3; each += 1) await win(ann, bob);
  const [own] = await meet(ann, cy);
  await click(ann, (await click(ann, own, "Resign")).message, "Confirm");
  await wait(when === "runs" ? 5 * SECOND : 5 * MINUTE);
  const [file] = (await privacy(ann, "Export")).message.attachments;
  expect(JSON.parse(file.bytes)).toMatchObject({
    arenas: [{ points: 4, duels: 4, wins: 3, longestStreak: 3 }],
    tournaments: [{ style: "arena", entered: true, won: when !== "runs" }],
  });

  const { player } = store.get(`session:${ann.id}`);
  await erase(ann);
  expect(store.dump()).not.toContain(player);
  expect(
    store
      .all("entry")
      .map(({ card }) => card.points)
      .sort(),
  ).toEqual([0, 1]);
  await wait(5 * MINUTE);
  expect(textOf(latest(channel))).toContain(when === "runs" ? "Cy led" : "Champion");
  expect(store.dump()).not.toContain(player);
});

test("a full arena turns away a newcomer, and nobody who is in it", async () => {
  const { ann, bob, table, playNext, click, refuses, store } = await openArena();
  await playNext(ann);
  const [{ arena }] = store.all("entry");
  const others = Array.from({ length: 499 }, (_, at) => `('arena-merit:${arena}', '${at}', 0)`);
  store.query(`INSERT INTO index_entries (name, member, score) VALUES ${others}`);
  await refuses(() => click(bob, table, "Play next"), /full, at 500/);
  expect(textOf(await playNext(ann))).toContain("Looking for a rival");
});

test("whoever deletes their data is out of that arena, and leaves no hash once it is over", async () => {
  const { ann, bob, table, meet, click, erase, refuses, wait, store } = await openArena();
  const [own, theirs] = await meet(ann, bob);
  await click(ann, own, "Paper");
  await click(bob, theirs, "Rock");
  await erase(bob);
  await refuses(() => click(bob, table, "Play next"), /deleted your data/);
  expect(store.all("entry")).toMatchObject([{ card: { points: 1 }, rivals: [] }]);
  await wait(20 * MINUTE);
  expect(store.all("arena")).toMatchObject([{ departed: [] }]);
});

test("forfeits put nobody above three wins in play, and an unnamed arena is an Arena", async () => {
  const club = await openArena({ terms });
  const { ann, bob, cy, di, channel, member, win, meet, click, wait, rps } = club;
  for (const rival of [cy, di]) await win(ann, rival);
  for (const rival of [cy, di]) {
    const [, theirs] = await meet(ann, rival);
    await click(rival, (await click(rival, theirs, "Resign")).message, "Confirm");
  }
  const ed = member("Ed");
  await wait(15 * SECOND);
  for (const _ of [1, 2, 3]) await win(bob, ed);
  await wait(5 * MINUTE);
  expect(textOf(latest(channel))).toMatch(/Champion: Bob.*3 wins in play rank first/s);
  expect(rowsOf(latest(channel)).slice(0, 2)).toEqual(["1 4 3 🥇 Bob", "2 4 4 🥈 Ann"]);
  expect(textOf(await rps(ann, "standings", { table: "honours" }))).toMatch(/Bob.*\n-# Arena/);
});

test("a scheduled arena has no Start, and a format must fit the minutes", async () => {
  const { mod, rps, refuses } = await openClub();
  const open = (options) => rps(mod, "tournament", { style: "arena", ...options });
  expect(labelsOf((await open({ at: "Friday 8pm" })).message)).toEqual(["Join", "Leave", "Cancel"]);
  await refuses(
    () => open({ format: "slam", minutes: 5 }),
    /`slam` needs an arena of 62 minutes.*fits 5: `round`, .*`game`, `tiebreak`\./,
  );
  expect(labelsOf((await open({ format: "slam", minutes: 62 })).message)).toContain("Start");
});

test.each([
  ["ends", 5],
  ["ends long after they left", 60],
  ["is cancelled", 20],
])("no message offers a duel or counts down once it %s", async (how, minutes) => {
  const club = await openArena({ terms: { ...terms, minutes } });
  const { ann, bob, cy, di, mod, table, channel, win, playNext, click, wait } = club;
  for (const _ of [1, 2]) await win(ann, bob);
  await click(cy, await playNext(cy), "Stop looking");
  await playNext(di);
  if (how === "is cancelled")
    await click(mod, (await click(mod, table, "Cancel")).message, "Confirm");
  else for (let minute = 0; minute < minutes; minute += 1) await wait(MINUTE);
  for (const _ of [1, 2]) await wait(SECOND);
  expect(channel.messages.flatMap(labelsOf)).toEqual([]);
  expect(channel.messages.map(textOf).join()).not.toMatch(/:R>/);
  expect(club.store.all("matchmaker")).toEqual([]);
});
