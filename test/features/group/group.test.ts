import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { buttonsOf, labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openGroup, placesOn, reasonsOn } from "./open-group.ts";

test("five get a whole order on one message, each reveal says why, and a throw is one request", async () => {
  const { board, channel, throws, reveal, cost } = await openGroup(5, { stakes: "lunch" });
  expect(await cost(() => throws("rprsp"))).toHaveLength(5);
  expect(textOf(board)).toMatch(/Players: 5\nAnn, Bob, P3, P4, P5/);
  await reveal();
  expect(placesOn(board)).toEqual(["1 ✌️ P4", "2-3 ✋ Bob, P5", "4-5 ✊ Ann, P3"]);
  expect(reasonsOn(board)).toEqual([
    "Round 1: rarer than ✊×2 ✋×2",
    "Round 1: commoner than ✌️, beat ✊×2",
    "Round 1: commoner than ✌️, lost to ✋×2",
  ]);
  expect(textOf(board)).toContain("the rarest goes first");

  expect(await cost(() => throws("prp--"))).toHaveLength(3);
  expect(board.content).toContain("Waiting for P5");
  expect(await cost(() => throws("----s"))).toHaveLength(1);
  expect(reasonsOn(board).at(-1)).toBe("Round 2: all alike, so still tied");
  await throws("s-p--");
  expect(placesOn(board)).toEqual(["1 ✌️ P4", "2 ✊ Bob", "3 ✌️ P5", "4 ✌️ Ann", "5 ✋ P3"]);
  expect(reasonsOn(board)).toEqual([
    "Round 1: rarer than ✊×2 ✋×2",
    "Round 2: beat ✌️",
    "Round 2: lost to ✊",
    "Round 3: beat ✋",
    "Round 3: lost to ✌️",
  ]);
  expect(textOf(board)).toMatch(/P4 is first.*Last: \*\*P3.*Stakes: lunch/s);
  const live = board.components.map(({ components }) => components.filter((it) => !it.disabled));
  expect(live.map((each) => each.map(({ label }) => label))).toEqual([["Again"], []]);
  expect(publicMessages(channel)).toEqual([board]);
});

test("each bad click gets a private reason, and changes nothing", async () => {
  const { ann, bob, mod, players, board, throws, reveal, click, refuses } = await openGroup(3);
  const first = board.snapshot();
  await throws("r--");
  await refuses(reveal, /At least two/);
  await refuses(() => click(ann, board, "Paper"), /already thrown rock/);
  await throws("-rp");
  await refuses(() => click(bob, board, "Reveal"), /Only whoever started/);
  await reveal();
  await refuses(() => click(ann, first, "Reveal"), /earlier round/);
  const told = async (exchange) => textOf((await exchange).followUps[0]);
  expect(await told(click(ann, first, "Rock"))).toMatch(/earlier round.*round 2/);
  await refuses(() => click(players[2], board, "Rock"), /place is settled/);
  for (const seen of [first, board]) await refuses(() => click(mod, seen, "Rock"), /too late/);
  await throws("s--");
  await refuses(() => click(ann, board, "Rock"), /already thrown scissors/);
  await throws("-p-");
  expect(await told(click(ann, first, "Rock"))).toMatch(/is over/);
  await refuses(() => click(ann, board, { customId: "rps:group-reveal:nothing" }), /is over/);
});

test("stakes stay text, within a duel's limit", async () => {
  const { bob, board, discord, channel, rps } = await openGroup(2, {
    stakes: "@everyone **pays** [x](https://example.com)",
  });
  expect(board.pinged).toEqual([]);
  expect(textOf(board)).toContain("\\*\\*pays\\*\\* \\[x");
  expect(textOf(await rps(bob, "group", { stakes: "  " }))).not.toContain("Stakes");
  const tooLong = async () =>
    discord.command(bob, channel, "rps group", { stakes: "x".repeat(101) });
  await expect(tooLong()).rejects.toThrow(/100/);
});

test("a pending throw is in no message, log or export", async () => {
  const seenAfter = async (first, second) => {
    const { ann, bob, board, throws, reveal, privacy, logs, store, discord } = await openGroup(3, {
      env: { LOG_LEVEL: "trace" },
    });
    const [{ id, seed }] = store.all("group");
    const seen = [];
    const look = async () => {
      seen.push([board.content, board.embeds, board.components]);
      for (const user of [ann, bob])
        seen.push(JSON.parse((await privacy(user, "Export")).message.attachments[0].bytes).groups);
    };
    await throws(`${first}r-`);
    await look();
    await throws(first === "p" ? "--s" : "--p");
    await reveal();
    await throws(`${second}--`);
    await look();
    expect(logs.length).toBeGreaterThan(0);
    expect(logs.join()).not.toMatch(/rock|paper|scissors/i);
    expect(JSON.stringify(discord.requests.map(({ body }) => body)) + logs).not.toContain(seed);
    return seen.map((each) =>
      JSON.stringify(each)
        .replaceAll(id, "")
        .replace(/\d{17,}/g, ""),
    );
  };
  const [one, other] = [await seenAfter("p", "r"), await seenAfter("s", "p")];
  expect(one.slice(0, 3)).toEqual(other.slice(0, 3));
  expect(await seenAfter("p", "s")).toEqual(one);
});

test("it finishes without its host, and those who have looked away are called first", async () => {
  const { board, channel, throws, wait } = await openGroup(5, {
    before: ({ admin }) => admin("settings", { clock: 20 }),
  });
  await throws("-rr--");
  await wait(MINUTE);
  await throws("---rr");
  await wait(2 * MINUTE - 3 * SECOND);
  expect(labelsOf(board)).toContain("Reveal");
  await wait(3 * SECOND);
  await throws("---s-");
  const [, call] = publicMessages(channel);
  expect(call.pinged).toHaveLength(4);
  await wait(5 * MINUTE - 3 * SECOND);
  expect(board.content).toContain("Round 2");
  await wait(3 * SECOND);
  expect(placesOn(board)).toEqual([
    "1 ✌️ P4",
    ...[2, 3, 4].map((place) => expect.stringMatching(`^${place} 💤 (Bob|P3|P5) 🎲$`)),
  ]);
  expect(textOf(board)).toContain("Round 2: no throw in time, placed by lot");
  expect(call.content).toMatch(new RegExp(`^⌛ Time ran out: \\S+/${board.id}$`));
});

test("with one player it lapses after ten minutes, and is forgotten after 30 days", async () => {
  const { board, throws, wait, store } = await openGroup(2);
  await throws("r-");
  await wait(9 * MINUTE);
  expect(labelsOf(board)).toContain("Rock");
  await wait(MINUTE);
  expect(board.content).toContain("Too few joined");
  await wait(30 * DAY);
  expect(store.all("group")).toEqual([]);
});

test("a group that lapses shows no stakes, and Again plays for them", async () => {
  const { bob, board, click, wait } = await openGroup(2, { stakes: "lunch" });
  await wait(10 * MINUTE);
  expect(textOf(board)).not.toContain("lunch");
  expect(textOf(await click(bob, board, "Again"))).toContain("lunch");
});

test("the host alone cancels, which shows no hand or stakes, and leaves nothing to press", async () => {
  const group = await openGroup(2, { stakes: "lunch" });
  const { ann, bob, board, throws, click, rps, wait, refuses } = group;
  await throws("rp");
  const lobby = board.snapshot();
  await refuses(() => click(bob, board, "Cancel"), /Only whoever started/);
  await click(ann, board, "Cancel");
  expect(labelsOf(board)).toEqual(labelsOf(lobby));
  expect(buttonsOf(board).filter(({ disabled }) => !disabled)).toEqual([]);
  for (const label of labelsOf(lobby))
    expect(textOf((await click(ann, lobby, label)).followUps[0])).toMatch(/is over/);
  await wait(10 * MINUTE);
  expect(board.content).toContain("Cancelled by its host");
  expect(textOf(board)).not.toMatch(/lunch|✊|✋/);
  expect(textOf(await rps(ann, "group"))).toContain("Players: 0");
});

test("a host who is losing cannot cancel", async () => {
  const { ann, board, throws, reveal, click, refuses } = await openGroup(3);
  await throws("rpp");
  const lobby = board.snapshot();
  await reveal();
  expect(labelsOf(board)).not.toContain("Cancel");
  await refuses(() => click(ann, lobby, "Cancel"), /too late to cancel/);
});

test("stakes outlast the deletion of a player or a host who did not write them", async () => {
  const group = await openGroup(4, { stakes: "lunch" });
  const { bob, players, board, throws, reveal, click, erase } = group;
  await throws("pprs");
  await erase(players[3]);
  await reveal();
  await erase(players[2]);
  await throws("rp");
  expect(textOf(board)).toMatch(/Bob is first.*lunch/s);
  const next = (await click(bob, board, "Again")).message;
  await erase(bob);
  expect(textOf(next)).toContain("lunch");
});

test("Again posts one new group with the same stakes, and the result stays", async () => {
  const { ann, bob, board, throws, reveal, click, refuses } = await openGroup(2, { stakes: "tea" });
  await throws("rp");
  await reveal();
  const next = (await click(bob, board, "Again")).message;
  expect(textOf(next)).toMatch(/tea.*until Bob reveals/s);
  expect(board.content).toContain("Bob is first");
  await refuses(() => click(ann, board, "Again"), /already been posted/);
});

test("the command brings a buried group back, and nobody in one is busy", async () => {
  const { ann, bob, mod, board, throws, rps, duel, refuses } = await openGroup(2);
  await throws("rp");
  const back = (await rps(bob, "group")).message;
  expect(textOf(back)).toContain("Ann, Bob");
  expect(labelsOf(board)).toEqual([]);
  expect(textOf(await rps(mod, "group"))).toContain("Players: 0");
  await refuses(() => rps(ann, "move", { choice: "rock" }), /no match/);
  expect(textOf(await duel(ann, bob))).toContain("Love-all");
});

test("a bar applies, and takes down the host's stakes; a block does not", async () => {
  const group = await openGroup(3, { stakes: "rude" });
  const { ann, bob, players, board, admin, block, throws, click, rps, wait, refuses } = group;
  await block(bob, players[2]);
  await throws("-rp");
  await admin("bar", { player: ann });
  expect(textOf(board)).not.toContain("rude");
  await refuses(() => click(ann, board, "Rock"), /barred/);
  await refuses(() => rps(ann, "group"), /barred/);
  await wait(2 * MINUTE);
  expect(placesOn(board)).toEqual(["1 ✋ P3", "2 ✊ Bob"]);
  await refuses(() => click(ann, board, "Again"), /barred/);
});

test("a bar takes a member out of a lobby", async () => {
  const { players, board, admin, throws, reveal } = await openGroup(3);
  await throws("rsp");
  await admin("bar", { player: players[2] });
  expect(textOf(board)).toMatch(/Players: 2\nAnn, Bob\n/);
  await reveal();
  expect(placesOn(board)).toEqual(["1 ✊ Ann", "2 ✌️ Bob"]);
});

describe.each([
  ["barred", ({ admin }, player) => admin("bar", { player }), "P3"],
  ["deleted", ({ erase }, player) => erase(player), "Deleted player"],
])("a round does not wait for a %s player", (_, remove, name) => {
  async function removedAfter(letters) {
    const group = await openGroup(3);
    await group.throws("rrr");
    await group.reveal();
    await group.throws(letters);
    await remove(group, group.players[2]);
    return group;
  }

  test("who was the last to throw", async () => {
    const { board } = await removedAfter("pr-");
    expect(placesOn(board)).toEqual(["1 ✋ Ann", "2 ✊ Bob", `3 💤 ${name}`]);
  });

  test("whose throw no longer counts", async () => {
    const { board, throws } = await removedAfter("r-p");
    expect(board.content).toMatch(/Waiting for Bob$/);
    await throws("-s");
    expect(placesOn(board)).toEqual(["1 ✊ Ann", "2 ✌️ Bob", `3 💤 ${name}`]);
  });

  test("who goes behind even the absent", async () => {
    const { board, wait } = await removedAfter("r--");
    await wait(MINUTE);
    expect(placesOn(board)).toEqual(["1 ✊ Ann", "2 💤 Bob", `3 💤 ${name}`]);
    expect(reasonsOn(board)).toEqual([
      "Round 2: ahead of those who did not throw",
      "Round 2: no throw in time",
      "Round 2: withdrawn, so last in the tie",
    ]);
  });
});

test("a player whose bar is lifted in the same round may throw in it", async () => {
  const { bob, board, admin, throws, reveal } = await openGroup(2);
  await throws("rr");
  await reveal();
  await admin("bar", { player: bob });
  await admin("bar", { player: bob, lift: true });
  await throws("-p");
  await throws("r-");
  expect(placesOn(board)).toEqual(["1 ✋ Bob", "2 ✊ Ann"]);
});

test("a second bar in a round takes back a throw made between the two", async () => {
  const { bob, board, admin, throws, reveal } = await openGroup(2);
  await throws("rr");
  await reveal();
  for (const lift of [false, true]) await admin("bar", { player: bob, lift });
  await throws("-p");
  await admin("bar", { player: bob });
  await throws("r-");
  expect(placesOn(board)).toEqual(["1 ✊ Ann", "2 💤 Bob"]);
});

test("Again does not repeat the stakes of a host who has since been barred", async () => {
  const { ann, bob, board, admin, throws, reveal, click } = await openGroup(2, { stakes: "rude" });
  await throws("rp");
  await reveal();
  await admin("bar", { player: ann });
  expect(textOf(await click(bob, board, "Again"))).not.toContain("rude");
});

test.each([
  ["bar", ({ admin, ann }) => admin("bar", { player: ann })],
  ["deletion", ({ erase, ann }) => erase(ann)],
])("stakes that others have carried on come down at their author's %s", async (_, act) => {
  const group = await openGroup(3, { stakes: "rude" });
  const { bob, players, click, store } = group;
  const { player } = store.get(`session:${group.ann.id}`);
  let { board } = group;
  for (const host of [group.ann, bob]) {
    await click(bob, board, "Rock");
    await click(players[2], board, "Paper");
    await click(host, board, "Reveal");
    board = (await click(bob, board, "Again")).message;
  }
  expect(textOf(board)).toContain("rude");
  await act(group);
  expect(textOf(board)).not.toContain("rude");
  expect(store.all("group").map(({ stakes }) => stakes)).toEqual([null, null, null]);
  expect(JSON.stringify(store.all("group").filter(({ ended }) => !ended))).not.toContain(player);
});

test("it obeys the server's channel and language, needs an audience, and starts from help", async () => {
  const { bob, mod, guild, discord, admin, rps, click, refuses } = await openGroup(2);
  const room = guild.addChannel({ name: "room" });
  await admin("settings", { channel: room, language: "de" });
  await refuses(() => rps(bob, "group"), new RegExp(room.id));
  await refuses(() => rps(bob, "group", {}, discord.botDm(bob)), /Nobody else could see/);
  const board = (await click(mod, (await rps(mod, "help", {}, room)).message, "Group throw"))
    .message;
  expect([board.ephemeralFor, labelsOf(board)[0]]).toEqual([null, "Aufdecken"]);
});

test("the export has a player's place, and deletion leaves the others theirs", async () => {
  const group = await openGroup(4, { stakes: "Ann pays" });
  const { ann, bob, players, board, throws, reveal, erase, privacy, store } = group;
  await throws("rrps");
  await erase(players[3]);
  expect(textOf(board)).toContain("Players: 3");
  await reveal();
  const { player } = store.get(`session:${ann.id}`);
  await throws("p");
  await erase(ann);
  await throws("-r");
  expect(placesOn(board)).toEqual(["1 ✋ P3", "2 ✊ Bob", "3 💤 Deleted player"]);
  const { groups } = JSON.parse((await privacy(bob, "Export")).message.attachments[0].bytes);
  expect(groups).toMatchObject([{ hosted: false, players: 3, place: 2 }]);
  await group.bot.stop();
  for (const trace of [ann.id, "Ann pays", player])
    expect(readFileSync(group.path, "latin1")).not.toContain(trace);
});
