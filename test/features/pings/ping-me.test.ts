import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { offers } from "../../support/driver.ts";
import { labelsOf, textOf } from "../../support/messages.ts";
import { openBoard } from "./open-board.ts";

async function openPings() {
  const club = await openBoard();
  /** Whom an open challenge pings. It is then withdrawn. */
  async function pingedBy(user, terms, where) {
    const { message } = await club.rps(user, "open", terms, where);
    const pinged = [...message.pinged];
    await club.click(user, message, "Withdraw");
    return pinged;
  }
  const isOn = async (user) => /here: \*\*on/.test(textOf(await club.rps(user, "privacy")));
  return { ...club, pingedBy, isOn };
}

test("an open challenge mentions those who asked, in its own message, once in 20 hours", async () => {
  const { ann, bob, channel, pingMe, find, click, cost, wait, pingedBy } = await openPings();
  for (const user of [ann, bob, bob]) expect(textOf(await pingMe(user))).toMatch(/I will ping/);
  expect(await cost(() => find(ann))).toHaveLength(1);
  const challenge = channel.messages.at(-1);
  expect(challenge.pinged).toEqual([bob.id]);
  await click(ann, challenge, "Throw ahead");
  expect(challenge.content).toContain(`<@${bob.id}>`);
  await click(ann, challenge, "Withdraw");

  await wait(20 * HOUR - MINUTE);
  const panel = await pingMe(bob);
  expect(await pingedBy(ann)).toEqual([]);
  await wait(MINUTE);
  expect(await pingedBy(ann)).toEqual([bob.id]);
  await click(bob, panel, "Stop pinging me");
  expect(labelsOf(panel)).toEqual(["Ping me"]);
  await wait(DAY);
  expect(await pingedBy(ann)).toEqual([]);
});

test("in the noticeboard's channel it stands for three days, and elsewhere for one", async () => {
  const { ann, bob, guild, rps, find, wait } = await openPings();
  const far = (await rps(bob, "open", {}, guild.addChannel({ name: "far" }))).message;
  const near = await find(ann);
  const lapsed = () => [far, near].map((message) => textOf(message).includes("Lapsed"));
  await wait(DAY);
  expect(lapsed()).toEqual([true, false]);
  await wait(2 * DAY - MINUTE);
  expect(textOf(await rps(ann, "score"))).toContain("Waiting challenges");
  await wait(MINUTE);
  expect(lapsed()).toEqual([true, true]);
});

test("one that is posted again stands, and is live, from then and there", async () => {
  const { ann, bob, guild, rps, find, wait } = await openPings();
  await find(ann);
  await wait(HOUR);
  const far = (await rps(ann, "open", {}, guild.addChannel({ name: "far" }))).message;
  await wait(DAY - MINUTE);
  expect(offers(far, "accept")).toBe(true);
  await wait(MINUTE);
  expect(textOf(far)).toContain("Lapsed");

  await find(ann);
  await wait(DAY);
  await rps(ann, "open");
  expect(offers(await find(bob), "throw")).toBe(true);
});

test("a challenge invites once, however often it is sent", async () => {
  const { ann, bob, guild, rps, pingMe, find, wait } = await openPings();
  await pingMe(bob);
  await rps(ann, "open", {}, guild.addChannel({ name: "far" }));
  expect((await find(ann)).pinged).toEqual([bob.id]);
  await wait(DAY);
  expect((await rps(ann, "open")).message.pinged).toEqual([]);
});

test("ten at a time, those pinged longest ago first", async () => {
  const { ann, member, pingMe, wait, pingedBy } = await openPings();
  const crowd = Array.from({ length: 12 }, (_, n) => member(`P${n}`));
  for (const user of crowd) await pingMe(user);
  const first = await pingedBy(ann);
  await wait(DAY);
  const second = await pingedBy(ann);
  expect([first.length, second.length, new Set([...first, ...second]).size]).toEqual([10, 10, 12]);
});

test("not for stakes, elsewhere, with pings off, across a block or a bar, or in vain", async () => {
  const { ann, bob, guild, member, admin, block, pingMe, pingedBy, ...club } = await openPings();
  const [blocker, blocked, barred, rival] = ["A", "B", "C", "D"].map((name) => member(name));
  for (const user of [bob, blocker, blocked, barred, rival]) await pingMe(user);
  await block(blocker, ann);
  await block(ann, blocked);
  await admin("bar", { player: barred });
  await club.refuses(() => club.click(barred, club.noticeboard, "Ping me"), /barred/);
  const challenge = await club.play(ann, { opponent: rival });
  await club.wait(HOUR);
  await club.click(rival, challenge, "Accept");

  expect(await pingedBy(ann, { stakes: "tea" })).toEqual([]);
  expect(await pingedBy(ann, {}, guild.addChannel({ name: "far" }))).toEqual([]);
  await admin("settings", { pings: false });
  expect(await pingedBy(ann)).toEqual([]);
  expect(textOf(await club.privacy(ann, "Ping me"))).toContain("Nothing will ping you yet");
  await admin("settings", { pings: true });
  expect(await pingedBy(ann)).toEqual([bob.id]);
});

test("it turns itself off after 30 days without play in that server", async () => {
  const { ann, bob, mod, discord, pingMe, play, rally, rps, wait, isOn } = await openPings();
  const other = discord.addGuild({ name: "Other" });
  other.addMember(bob);
  const states = async () => [await isOn(ann), await isOn(bob), await isOn(mod)];
  for (const user of [ann, bob, mod]) await pingMe(user);
  await wait(10 * DAY);
  await rally(ann, await play(ann), "w");
  await rally(bob, await play(bob, {}, other.addChannel({ name: "hall" })), "w");
  await rps(mod, "daily");
  await wait(20 * DAY - HOUR);
  expect(await states()).toEqual([true, true, true]);
  await wait(2 * HOUR);
  expect(await states()).toEqual([true, false, true]);
  await wait(10 * DAY);
  expect(await states()).toEqual([false, false, false]);
});

test("it is in the privacy panel of a server, the export and the deletion", async () => {
  const { ann, bob, guild, discord, store, privacy, rps, erase, isOn } = await openPings();
  await privacy(ann, "Ping me");
  await privacy(bob, "Ping me");
  expect(await isOn(ann)).toBe(true);
  expect(textOf(await rps(ann, "privacy", {}, discord.botDm(ann)))).not.toContain("Pings");
  const [file] = (await privacy(ann, "Export")).message.attachments;
  expect(JSON.parse(file.bytes).pingMe).toMatchObject([{ server: guild.id, lastPinged: null }]);
  await erase(ann);
  await privacy(bob, "Stop pinging me");
  expect(store.all("subscription")).toEqual([]);
});
