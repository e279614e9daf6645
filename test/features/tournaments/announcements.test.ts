import { expect, test } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openFinal, openLobby } from "../../support/tournament.ts";

const POSTS = { method: "POST", path: /\/channels\/\d+\/messages$/ };

async function openPair(options) {
  const club = await openClub(options);
  return { ...club, ...(await openLobby(club, [club.ann, club.bob], { format: "point" })) };
}

test("a call that meets 503s arrives, and the five minutes run from then", async () => {
  const { discord, bracket, start, calls, wait } = await openPair();
  const lift = discord.fail({ ...POSTS, status: 503 });
  await start();
  await wait(10 * MINUTE);
  lift();
  await wait(MINUTE);
  expect(calls()).toHaveLength(1);
  await wait(5 * MINUTE - 3 * SECOND);
  expect(textOf(bracket)).not.toContain("neither came");
  await wait(3 * SECOND);
  expect(textOf(bracket)).toContain("Ann and Bob are out: neither came");
});

test("a call that cannot be posted follows up the last click on the bracket", async () => {
  const { ann, bob, discord, start, calls } = await openPair();
  discord.fail({ ...POSTS, status: 403 });
  await start();
  expect(calls().map(({ pinged, ephemeralFor }) => [pinged, ephemeralFor])).toEqual([
    [[ann.id, bob.id], null],
  ]);
});

test("a tournament whose calls cannot be delivered is called off, and crowns nobody", async () => {
  const { discord, bracket, store, start, wait } = await openPair();
  discord.fail({ method: "POST", path: /\/(channels|webhooks)\//, status: 403 });
  await start();
  await wait(HOUR);
  expect(textOf(bracket)).toContain("Called off");
  expect(store.all("career")).toEqual([]);
});

test("what the final left undelivered arrives after a restart", async () => {
  const { ann, bob, discord, channel, bracket, start, meet, click, restart, wait, unanswered } =
    await openPair({ tolerate: [10015] });
  await start();
  const board = await meet(ann, bob);
  await click(ann, board, "Rock");
  await wait(SECOND);
  const lift = discord.fail({ drop: "close" });
  await unanswered(discord.click(bob, board, "Paper"));
  lift();
  expect(labelsOf(bracket)).toContain("Ready");
  await restart(MINUTE);
  await wait(SECOND);
  expect([textOf(board).includes("Bob wins"), bracket.components]).toEqual([true, []]);
  expect(
    publicMessages(channel).filter((each) => textOf(each).includes("Champion: Bob")),
  ).toHaveLength(2);
});

test.each([{ status: 503 }, { status: 400, code: 200000 }])(
  "the board is posted if the second Ready's answer gets %o",
  async (fault) => {
    const { ann, bob, discord, channel, bracket, start, click, point, unanswered } = await openPair(
      { tolerate: [10015] },
    );
    await start();
    await click(ann, bracket, "Ready");
    const lift = discord.fail({ path: /callback/, ...fault });
    await unanswered(discord.click(bob, bracket, "Ready"));
    lift();
    await point(publicMessages(channel).at(-1), bob, ann);
    expect(textOf(bracket)).toContain("Champion: Bob");
  },
);

test("a bracket whose edit is refused for a while catches up", async () => {
  const { ann, discord, bracket, calls, click, wait } = await openFinal();
  const lift = discord.fail({ method: "PATCH", status: 429, code: 30046, retryAfter: 30 });
  await click(ann, calls()[0], "Ready");
  expect(textOf(bracket)).not.toContain("Ann ✅");
  lift();
  await wait(MINUTE);
  expect(textOf(bracket)).toContain("Ann ✅");
});

test("Cancel asks in a lobby with entrants; in play it is announced, and the calls stop asking", async () => {
  const { mod, channel, bracket, start, calls, click } = await openPair();
  expect(textOf(await click(mod, bracket, "Cancel"))).toContain("Players so far: 2");
  await start();
  const [call] = calls();
  await click(mod, (await click(mod, bracket, "Cancel")).message, "Confirm");
  const last = publicMessages(channel).at(-1);
  expect(call.deleted).toBe(true);
  for (const each of [bracket, last])
    expect([textOf(each).includes("cancelled"), each.components]).toEqual([true, []]);
});

test("leaving warns of the loss, even if the first round is played after the question", async () => {
  const { ann, bob, bracket, meet, click, point, store } = await openFinal();
  const board = await meet(ann, bob);
  const question = (await click(ann, bracket, "Leave")).message;
  expect(question.content).toContain("walkover");
  await point(board, ann, bob);
  const again = (await click(ann, question, "Confirm")).message;
  expect([again.content, store.all("standing")]).toEqual([
    expect.stringContaining("counts as a loss"),
    [],
  ]);
  await click(ann, again, "Confirm");
  expect(textOf(bracket)).toContain("Champion: Bob");
});

test("a pairing that is ended by a bar says who is through, and offers no Ready", async () => {
  const { ann, bob, meet, admin } = await openFinal();
  const board = await meet(ann, bob);
  await admin("bar", { player: ann });
  expect(textOf(board)).toContain("Bob goes through on a walkover");
  expect(labelsOf(board)).not.toContain("Ready");
});

test("a call that is still owed after half an hour down is posted once, and its time runs", async () => {
  const club = await openClub();
  const { ann, bob, discord, restart, wait } = club;
  const { bracket, start, calls } = await openLobby(club, [ann, bob]);
  const lift = discord.fail({ method: "POST", path: /\/messages$/, status: 503 });
  await start();
  await restart(30 * MINUTE);
  lift();
  await wait(1000);
  expect(calls()).toHaveLength(1);
  await wait(5 * MINUTE);
  expect([calls().length, textOf(bracket)]).toEqual([1, expect.stringContaining("neither came")]);
});
