import { join } from "node:path";
import { expect, test } from "vitest";
import { TABLES } from "../../src/core/features.ts";
import { backUp, restoreFrom } from "../../src/db/backup/backup.ts";
import { parseStoreUrl } from "../../src/db/open-store.ts";
import { DAY, MINUTE, SECOND } from "../../src/runtime/clock.ts";
import { openBets } from "../support/bets.ts";
import { offers } from "../support/driver.ts";
import { isOver, textOf } from "../support/messages.ts";
import { runCli } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const data = { entry: "ledger-7" };

test("a bet is played like any duel, and its data reaches the host alone", async () => {
  const club = await openBets();
  const { ann, bob, guild, channel, discord, store, hooks, results, lines } = club;
  const { bet, click, point, cost, privacy } = club;
  const { id, refused, message: board } = await bet(ann, bob);
  expect([refused, textOf(board)]).toEqual([null, expect.stringContaining("100 coins")]);
  const exports = (await privacy(ann, "Export")).message.attachments;
  await click(bob, board, "Accept");
  const about = { id, guildId: guild.id, channelId: channel.id, players: [ann.id, bob.id], data };
  expect(hooks.onAccept.mock.calls).toEqual([[about]]);

  await click(ann, board, "Rock");
  expect(await cost(() => click(bob, board, "Rock"))).toHaveLength(1);
  await point(board, bob, ann);
  expect(results).toMatchObject([{ ...about, ending: "played", winner: bob.id }]);
  expect(store.all("bet")).toEqual([]);
  const { message: exported } = await privacy(ann, "Export");
  const files = [...exports, ...exported.attachments].map(({ bytes }) => bytes.toString());
  expect(files.join()).toContain("100 coins");
  const bodies = discord.requests.map(({ body }) => body);
  expect(JSON.stringify([bodies, files, lines]).includes("ledger-7")).toBe(false);
});

test("a bet meets no open challenge, and outlasts a meeting of its two players", async () => {
  const { ann, bob, mod, results, bet, rps } = await openBets();
  const { message: toAnyone } = await bet(mod, "anyone", { stakes: undefined, format: "game" });
  const { message: toBob } = await bet(ann, bob);
  await rps(bob, "open");
  expect(textOf(await rps(ann, "open"))).toMatch(/Bob.*Ann/s);
  expect([toAnyone, toBob].map((message) => offers(message, "accept"))).toEqual([true, true]);
  expect(results).toEqual([]);
});

test("a rematch has neither data nor stakes, and typed challenges report as before", async () => {
  const { ann, bob, hooks, results, bet, click, admin, point, play } = await openBets();
  const { message: board } = await bet(ann, bob);
  await click(bob, board, "Accept");
  await admin("void", { player: ann });
  const { message: again } = await click(ann, board, "Rematch");
  expect(textOf(again)).not.toContain("100 coins");
  await click(bob, again, "Accept");
  await point(again, ann, bob);
  await click(bob, await play(ann, { opponent: bob }), "Decline");

  expect(hooks.onAccept).toHaveBeenCalledOnce();
  expect(results).toMatchObject([
    { ending: "voided", data },
    { ending: "played", stakes: null },
  ]);
  expect(results[1]).not.toHaveProperty("data");
});

const accepted = (then) => async (club, board) => {
  await club.click(club.bob, board, "Accept");
  await then(club);
};

test.each([
  ["declined", "declined", ({ bob, click }, board) => click(bob, board, "Decline")],
  ["withdrawn", "withdrawn", ({ ann, click }, board) => click(ann, board, "Withdraw")],
  ["left", "lapsed", ({ wait }) => wait(DAY + SECOND)],
  ["blocked", "declined", ({ ann, bob, block }) => block(bob, ann)],
  ["barred", "withdrawn", ({ ann, admin }) => admin("bar", { player: ann })],
  ["typed again", "withdrawn", ({ ann, bob, play }) => play(ann, { opponent: bob })],
  ["made again", "withdrawn", ({ ann, bob, bet }) => bet(ann, bob)],
  ["crossed", "withdrawn", ({ ann, bob, duel }) => duel(bob, ann)],
  ["erased", "withdrawn", ({ ann, erase }) => erase(ann)],
  ["accepted and barred", "voided", accepted(({ bob, admin }) => admin("bar", { player: bob }))],
  ["accepted and erased", "abandoned", accepted(({ bob, erase }) => erase(bob))],
])("a challenge that is %s has one result, %s", async (how, ending, act) => {
  const club = await openBets();
  const { ann, bob, results, bet, wait } = club;
  const { id, message } = await bet(ann, bob);
  await act(club, message);
  const players = how.startsWith("accepted") ? [ann.id, bob.id] : [ann.id];
  const own = () => results.filter((result) => result.id === id);
  expect(own()).toMatchObject([{ kind: "duel", ending, players, winner: null, data }]);
  for (const ms of [DAY, DAY]) await wait(ms);
  expect(own()).toHaveLength(1);
});

test("a challenge that Discord will not post lapses at once", async () => {
  const { ann, discord, channel, host, results, hosting, idle, wait } = await openBets({
    tolerate: [200000],
  });
  discord.failNext({ path: /callback/, status: 400, code: 200000 });
  const { id } = await hosting(
    () => discord.command(ann, channel, "bet").catch(() => {}),
    (interaction) => host.rps.play(interaction, { opponent: "anyone", data }),
  ).handled;
  await idle();
  await wait(SECOND);
  expect(results).toMatchObject([{ id, ending: "lapsed", data }]);
});

test("a restore ends open challenges and live duels alike", async () => {
  const { ann, bob, mod, host, path, hooks, results, attach, bet, click, wait } = await openBets();
  const [duel, open] = [await bet(ann, bob), await bet(mod, "anyone")];
  await click(bob, duel.message, "Accept");
  const folder = scratchFolder();
  const [file, store] = [join(folder, "backup"), `sqlite://${join(folder, "new.sqlite")}`];
  await backUp({ kind: "sqlite", path }, file);
  await host.rps.close();
  await restoreFrom(file, parseStoreUrl(store), TABLES, () => {});
  await (await attach({ ...hooks, store })).ready;
  await wait(11 * SECOND);
  expect(results).toHaveLength(2);
  expect(Object.fromEntries(results.map(({ id, ending }) => [id, ending]))).toEqual({
    [duel.id]: "interrupted",
    [open.id]: "withdrawn",
  });
});

test("erasing a server voids its bets, and leaves no trace of them", async () => {
  const club = await openBets();
  const { ann, bob, mod, guild, host, path, store, hooks, results, attach, bet, click, wait } =
    club;
  await click(bob, (await bet(ann, bob)).message, "Accept");
  await bet(mod, "anyone");
  await host.rps.close();
  const erasing = runCli(["erase", "--server", guild.id, "--yes"], {
    cwd: scratchFolder(),
    env: { STORE_URL: `sqlite://${path}` },
  });
  expect(await erasing.exited).toBe(0);
  await (await attach(hooks)).ready;
  await wait(MINUTE);
  const voided = { ending: "voided", guildId: guild.id, data };
  expect(results.toSorted((a, b) => a.players.length - b.players.length)).toMatchObject([
    { ...voided, players: [mod.id] },
    { ...voided, players: [ann.id, bob.id] },
  ]);
  expect(store.all("bet")).toEqual([]);
});

test("what typing would refuse is refused by name, and has no result", async () => {
  const { ann, bob, mod, discord, member, results, store, bet, block, admin, wait } =
    await openBets();
  const barred = member("Troll");
  await admin("bar", { player: barred });
  await block(mod, ann);
  for (const [rival, refused, more] of [
    [ann, "challenge-self"],
    [member("Beep", { bot: true }), "challenge-bot"],
    [discord.bot, "duel-option", { stakes: null }],
    [barred, "rival-barred"],
    [mod, "not-accepting"],
    [discord.addUser({ name: "Stranger" }), "rival-cannot-see"],
    [bob, "solo-option", { level: "hard" }],
    ["anyone", "solo-option", { private: true }],
  ]) {
    const { message, ...played } = await bet(ann, rival, more);
    expect([played, message.ephemeralFor === null]).toEqual([{ id: null, refused }, false]);
  }
  await wait(2 * DAY);
  expect([results, store.all("bet"), store.all("challenge")]).toEqual([[], [], []]);
});

test("a host's button starts a match against the computer, in a new message", async () => {
  const { ann, host, results, hosting, command, click, rally, bet } = await openBets();
  const components = [
    { type: 1, components: [{ type: 2, style: 1, label: "Go", custom_id: "go" }] },
  ];
  const { message: menu } = await hosting(
    () => command(ann, "bet"),
    (interaction) =>
      interaction.reply({ content: "Menu", components, allowedMentions: { parse: [] } }),
  ).exchange;
  const { handled, exchange } = hosting(
    () => click(ann, menu, "Go"),
    async (interaction) => {
      const playing = host.rps.play(interaction, { format: "game" });
      await expect(host.rps.play(interaction)).rejects.toThrow(/answered or deferred/);
      await expect(interaction.reply("Again")).rejects.toThrow(/already been sent/);
      return playing;
    },
  );
  const [{ id }, { message: board }] = [await handled, await exchange];
  await rally(ann, board, "w");
  expect(await bet(ann, undefined, { format: "match" })).toMatchObject({
    id: null,
    refused: "already-playing",
  });
  await rally(ann, board, "www");
  expect([menu.content, isOver(board)]).toEqual(["Menu", true]);
  expect(results).toMatchObject([{ id, kind: "solo", winner: ann.id }]);
});

test("bad input rejects, stores nothing, and leaves the interaction to the host", async () => {
  const { ann, host, store, hosting, command } = await openBets();
  const before = store.gameDump();
  const { handled, exchange } = hosting(
    () => command(ann, "bet"),
    async (interaction) => {
      const rejects = (options, cause, on = interaction) =>
        expect(host.rps.play(on, options)).rejects.toThrow(cause);
      const opponent = "anyone";
      await rejects({ data }, /needs an `opponent`/);
      await rejects({ opponent, data: "é".repeat(512) }, /1026 bytes/);
      for (const coins of [NaN, 5n, new Date(), new Map(), () => {}])
        await rejects({ opponent, data: { coins } }, /plain JSON, and "coins"/);
      await rejects({ opponent: ann.id }, /a discord.js User, or "anyone"/);
      await rejects({ oponent: opponent }, /"oponent"/);
      await rejects({ format: "chess" }, /format/);
      await rejects({ opponent, stakes: "x".repeat(101) }, /at most 100/);
      await rejects({}, /command or component interaction/, null);
      await interaction.reply({ content: "No", allowedMentions: { parse: [] } });
      await rejects({}, /answered or deferred/);
      await host.rps.close();
      await rejects({}, /after close/);
    },
  );
  await handled;
  expect([textOf(await exchange), store.gameDump()]).toEqual(["No", before]);
});

test("an interaction that has expired starts nothing", async () => {
  const { ann, discord, channel, clock, host, store, hosting } = await openBets();
  const { handled } = hosting(
    () => discord.command(ann, channel, "bet").catch(() => {}),
    async (interaction) => {
      await clock.advance(6 * SECOND);
      return host.rps.play(interaction, { opponent: "anyone", data });
    },
  );
  expect([await handled, store.all("bet")]).toEqual([{ id: null, refused: "expired" }, []]);
});
