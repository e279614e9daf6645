import { join } from "node:path";
import { expect, test } from "vitest";
import { TABLES } from "../../../src/core/features.ts";
import { backUp, restoreFrom } from "../../../src/db/backup/backup.ts";
import { MOVES } from "../../../src/game/rules/move.ts";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { LABELS } from "../../support/club.ts";
import { labelsOf, publicMessages, rowsOf, textOf } from "../../support/messages.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { openDaily } from "./open-daily.ts";

const rowOf = (icon, board) =>
  textOf(board)
    .split("\n")
    .flatMap((line) => (line.startsWith(icon) ? line.split(" ").slice(1) : []))
    .join("");

const UNSOLVED = "wwwwt".repeat(5);

test("a private board shows every round, the end tells the rule, and a throw is one request", async () => {
  const { ann, channel, open, rounds, cost } = await openDaily();
  const board = await open(ann);
  expect(textOf(board)).toMatch(/#369.*hidden rule/s);
  expect(await cost(() => rounds(ann, board, "wltlltwltwww"))).toHaveLength(12);
  expect(rowOf("🎯", board)).toBe("🟩⬛⬜⬛⬛⬜🟩⬛⬜🟩🟩🟩");
  expect(textOf(board)).toMatch(/In a row: 3 of 5.*Point to Ann.*Round 13 of 25/s);
  expect(textOf(board)).not.toContain("The rule:");
  expect(await cost(() => rounds(ann, board, "ww"))).toHaveLength(2);
  expect(textOf(board)).toMatch(/Solved in 14 rounds.*The rule: it answers your last throw/s);
  const live = board.components.map(({ components }) => components.filter((it) => !it.disabled));
  expect(live.map((each) => each.map(({ label }) => label))).toEqual([["Share"], []]);
  expect(publicMessages(channel)).toEqual([]);
});

test("everyone meets the same puzzle, anywhere, through restarts and after a restore", async () => {
  const { ann, bob, mod, discord, path, open, click, restart } = await openDaily();
  const answers = async (user, where, between) => {
    const board = await open(user, where);
    for (const move of [...MOVES, "rock"]) {
      await between?.();
      await click(user, board, LABELS[move]);
    }
    return rowOf("🤖", board);
  };
  const first = await answers(ann);
  expect(await answers(bob, discord.groupDm([ann, bob]), restart)).toBe(first);

  const [file, copy] = ["backup", "restored.sqlite"].map((name) => join(scratchFolder(), name));
  await backUp({ kind: "sqlite", path }, file);
  await restoreFrom(file, { kind: "sqlite", path: copy }, TABLES, () => {});
  await restart(0, { STORE_URL: `sqlite://${copy}` });
  expect(await answers(mod, discord.botDm(mod))).toBe(first);
});

test("a day keeps the version of the rules that it began with", async () => {
  const { ann, bob, open, wait, store, restart } = await openDaily();
  await open(ann);
  // As if a release with other rules had begun the day.
  store.write("puzzle:369", store.text("puzzle:369").replace(/("day":369,"version":)1/, "$17"));
  await restart();
  await open(bob);
  const { player } = store.get(`session:${bob.id}`);
  expect(store.get(`attempt:369:${player}`).version).toBe(7);
  await wait(DAY);
  await open(bob);
  expect(store.get(`attempt:370:${player}`).version).toBe(1);
});

test("the command resumes the one attempt, and bad clicks change nothing", async () => {
  const { ann, open, rounds, click, refuses } = await openDaily();
  const old = await open(ann);
  const first = old.snapshot();
  await rounds(ann, old, "w");
  await refuses(() => click(ann, first, "Rock"), /earlier round.*round 2/);
  await refuses(() => click(ann, old, { customId: "rps:daily-share:369" }), /don't know that/);
  const board = await open(ann);
  expect([labelsOf(old), rowOf("🎯", board)]).toEqual([[], "🟩"]);
  await rounds(ann, board, "wwww");
  await refuses(() => click(ann, first, "Rock"), /had your attempt/);
  expect(textOf(await open(ann))).toMatch(/Solved in 5 rounds.*One attempt a day/s);
});

test("the export has the attempt and no secret, and deletion gives no second one", async () => {
  const { ann, open, rounds, click, erase, privacy, rps, wait, refuses, store } = await openDaily();
  const board = await open(ann);
  await rounds(ann, board, "wwwww");
  await click(ann, board, "Share");
  const { daily } = JSON.parse((await privacy(ann, "Export")).message.attachments[0].bytes);
  const throws = expect.stringMatching(/^[rps]{5}$/);
  expect(daily).toEqual({
    played: 1,
    solved: { 5: 1 },
    streak: { current: 1, best: 1, lastDay: 369, lastAt: expect.any(Number) },
    zone: "UTC",
    attempts: [
      { puzzle: 369, servers: [board.channel.guild.id], yourThrows: throws, theirThrows: throws },
    ],
  });

  const { player } = store.get(`session:${ann.id}`);
  await erase(ann);
  expect(store.dump()).not.toMatch(new RegExp(`${ann.id}|${player}`));
  await refuses(() => rps(ann, "daily"), /had your attempt/);
  await wait(2.5 * DAY);
  expect(["puzzle", "attempted"].flatMap(store.all)).toEqual([]);
  expect(textOf(await open(ann))).toContain("#372");
});

test("a throw on today's board after deletion is told that the attempt has been had", async () => {
  const { ann, plays, click, erase, wait, refuses } = await openDaily();
  const board = await plays(ann, "lw");
  await erase(ann);
  await refuses(() => click(ann, board, "Rock"), /had your attempt/);
  await wait(12 * HOUR);
  await refuses(() => click(ann, board, "Rock"), /has closed/);
});

test("an attempt can be finished within an hour of midnight, and no later", async () => {
  const { ann, bob, mod, open, rounds, click, wait, refuses, store } = await openDaily();
  await wait(12 * HOUR - MINUTE);
  await rounds(ann, await open(ann), "ww");
  const late = await open(bob);
  await wait(59 * MINUTE);
  expect(textOf(await open(mod))).toContain("#370");
  const board = await open(ann);
  const closes = Date.UTC(2027, 0, 5, 1) / 1000;
  expect(textOf(board)).toMatch(/#369.*yesterday's puzzle. Today's opens when you finish it/s);
  expect(textOf(board)).toContain(`Closes: <t:${closes}:R>`);
  await rounds(ann, board, "www");
  expect(textOf(board)).toMatch(/Solved in 5.*#369.*next puzzle is out/s);
  expect(textOf(await open(ann))).toContain("#370");

  await wait(2 * MINUTE);
  await refuses(() => click(bob, late, "Rock"), /has closed/);
  await refuses(() => click(ann, board, "Share"), /has closed/);
  await wait(2 * DAY - HOUR);
  expect(store.all("attempt").map(({ day }) => day)).toEqual([370, 370]);
});

test("after midnight, an untouched attempt gives way to today's, and closes", async () => {
  const { ann, bob, open, plays, click, wait, refuses } = await openDaily();
  const untouched = await open(ann);
  await wait(12 * HOUR + 5 * MINUTE);
  const shared = (await click(bob, await plays(bob, "wwwww"), "Share")).message;
  const text = textOf(await click(ann, shared, "Play"));
  expect(text).toContain("#370");
  expect(text).not.toContain("yesterday");
  await wait(HOUR);
  await refuses(() => click(ann, untouched, "Rock"), /has closed/);
});

test("Share posts once, spoils nothing, and lets others play", async () => {
  const { ann, bob, channel, open, rounds, click, refuses } = await openDaily();
  const board = await open(ann);
  await rounds(ann, board, "ltwwwww");
  await Promise.all([click(ann, board, "Share"), click(ann, board, "Share")]);
  const [shared, ...others] = publicMessages(channel);
  expect(others).toEqual([]);
  expect(textOf(shared)).toMatch(
    /Ann.*#369.*Solved in 7 rounds\n⬛⬜🟩🟩🟩\n🟩🟩\n.*Solved in a row: 1.*5 won, 1 tied, 1 lost/s,
  );
  expect(textOf(shared)).not.toMatch(/✊|✋|✌|rock|paper|scissors|rule/i);
  await refuses(async () => click(ann, board, "Share"), /already shared/);
  const own = (await click(bob, shared, "Play")).message;
  expect([own.ephemeralFor, labelsOf(own)[0]]).toEqual([bob, "Rock"]);
  expect(labelsOf(shared)).toEqual(["Play"]);
});

test("the standings list today's players here, without the hidden or the barred", async () => {
  const { ann, bob, mod, member, discord, open, plays, click, rps, admin, privacy, wait, refuses } =
    await openDaily();
  const [cy, dee] = [member("Cy"), member("Dee")];
  const table = async () => textOf(await rps(mod, "standings", { table: "daily" }));
  const rows = async () => rowsOf(await rps(mod, "standings", { table: "daily" }));
  await plays(ann, "twwwww");
  const barred = await plays(bob, "wwwww");
  await plays(cy, UNSOLVED);
  await plays(dee, "lwwwww", discord.botDm(dee));
  await open(mod);
  expect(await rows()).toEqual(["1 5 🥇 Bob", "2 6 🥈 Ann"]);
  expect(await table()).toMatch(/X ` Cy/);

  await open(dee);
  await admin("bar", { player: bob });
  await refuses(() => click(bob, barred, "Share"), /barred/);
  await privacy(ann, "Hide from standings");
  expect(await rows()).toEqual(["1 6 🥇 Dee"]);
  await admin("bar", { player: bob, lift: true });
  await privacy(ann, "Show in standings");
  expect((await rows()).map((row) => row.slice(0, 3))).toEqual(["1 5", "2 6", "2 6"]);

  await privacy(ann, "Hide from standings");
  await admin("bar", { player: bob });
  await wait(DAY);
  for (const user of [ann, bob]) await plays(user, "wwwww");
  expect(await table()).toContain("Nobody here has finished");
});

test("stats keep the streak and the distribution, and a miss or a failure ends the streak", async () => {
  const { ann, plays, rps, wait } = await openDaily();
  const stats = async () => textOf(await rps(ann, "stats"));
  for (const outcomes of ["wwwww", "llllllwwwww"]) {
    await plays(ann, outcomes);
    await wait(DAY);
  }
  expect(await stats()).toMatch(/Solved: 2 of 2\nSolved in a row: 2 \(best 2\)/);
  await wait(DAY + MINUTE);
  expect(await stats()).toContain("Solved in a row: 0 (best 2)");
  await plays(ann, "wwwww");
  expect(await stats()).toContain("Solved in a row: 1 (best 2)");
  await wait(DAY);
  expect(textOf(await plays(ann, UNSOLVED))).toMatch(/Not solved in 25 rounds.*The rule:/s);
  expect(await stats()).toMatch(
    /3 of 4\nSolved in a row: 0 .*5-9 █{10} 2.*10-14 █{5} +1.*15-19 +0/s,
  );
});

test("it obeys the server's channel, and shares in the server's language", async () => {
  const { ann, guild, admin, plays, rps, click, refuses } = await openDaily();
  const room = guild.addChannel({ name: "room" });
  const outside = await plays(ann, "wwwww");
  await admin("settings", { channel: room, language: "de" });
  await refuses(() => rps(ann, "daily"), new RegExp(room.id));
  await refuses(() => click(ann, outside, "Share"), new RegExp(room.id));
  const board = (await click(ann, (await rps(ann, "help", {}, room)).message, "Daily puzzle"))
    .message;
  expect(textOf(await click(ann, board, "Share"))).toContain("Gelöst in 5 Runden");
});
