import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { publicMessages, textOf } from "../support/messages.ts";
import { openSlow } from "../support/slow.ts";
import { pass } from "../support/waits.ts";

const tolerate = [10008, 50001, 50013];

const forbidden = ({ requests }) => requests.filter(({ status }) => status === 403);
const resultIn = (store) => store.all("match")[0].result;

/** Bob has thrown, and it is Ann's turn. */
async function openTurn(place) {
  const club = await openSlow({ ahead: "pp", place, tolerate });
  await club.throws(club.bob, "rrrr");
  return club;
}

function privateThread({ guild, channel, ann, bob }) {
  const thread = guild.addChannel({ name: "ours", kind: "private-thread", parent: channel });
  for (const user of [ann, bob]) thread.threadMembers.add(user);
  return thread;
}

const without =
  (permission) =>
  ({ channel }) => {
    channel.botPermissions.delete(permission);
    return channel;
  };

test("a slow duel in a private thread without the bot meets few refusals, and shows its result at a click", async () => {
  const club = await openTurn(privateThread);
  const { ann, discord, store, board, click, wait } = club;
  await wait(2 * MINUTE);
  await pass(club, 5 * DAY, 2 * HOUR);
  expect(resultIn(store)).toMatchObject({ ending: "time", winner: 1 });
  expect(forbidden(discord).length).toBeLessThanOrEqual(8);
  await click(ann, board(), "Rock");
  expect(textOf(board())).toContain("Ann ran out of time");
});

describe("a call that lacks a permission", () => {
  async function openDenied() {
    const club = await openTurn();
    club.channel.botPermissions.delete("SendMessages");
    await club.wait(HOUR);
    return club;
  }

  test("is tried four times in all", async () => {
    const club = await openDenied();
    await pass(club, DAY, HOUR);
    expect([forbidden(club.discord).length, club.store.all("outbox")]).toEqual([4, []]);
  });

  test("arrives if that is given back the same day", async () => {
    const club = await openDenied();
    await pass(club, 3 * HOUR, HOUR);
    club.channel.botPermissions.add("SendMessages");
    await pass(club, 12 * HOUR, HOUR);
    expect(club.pings).toEqual([club.ann.id]);
  });
});

describe("without Read Message History", () => {
  test("a board that is there decides the duel on time", async () => {
    const { store, wait } = await openTurn(without("ReadMessageHistory"));
    for (const ms of [2 * MINUTE, DAY, DAY]) await wait(ms);
    expect(resultIn(store)).toMatchObject({ ending: "time", winner: 1 });
  });

  test("nobody loses by boards that were deleted", async () => {
    const { discord, store, board, wait } = await openTurn(without("ReadMessageHistory"));
    for (const ms of [2 * MINUTE, DAY]) await wait(ms);
    for (const _ of [1, 2]) {
      discord.deleteMessage(board());
      await wait(DAY);
    }
    expect(resultIn(store)).toMatchObject({ ending: "interrupted", winner: null });
  });
});

describe("without Embed Links", () => {
  const scoreless = (channel) => publicMessages(channel).filter(({ embeds }) => !embeds.length);

  test("no board loses its score, or is posted without it", async () => {
    const { ann, channel, discord, board, wait } = await openTurn(without("EmbedLinks"));
    await wait(2 * MINUTE);
    expect(board().pinged).toEqual([ann.id]);
    for (const ms of [DAY, DAY]) await wait(ms);
    expect(scoreless(channel)).toEqual([]);
    expect(discord.requests.filter(({ path }) => path.startsWith("/channels/"))).toEqual([]);
  });

  test("since the last click, a board that came without its score is no call", async () => {
    const { channel, challenge, store, wait } = await openTurn();
    channel.botPermissions.delete("EmbedLinks");
    for (const ms of [HOUR, DAY, DAY]) await wait(ms);
    expect(resultIn(store)).toMatchObject({ ending: "interrupted", winner: null });
    expect(publicMessages(channel).map(({ id }) => id)).toEqual([challenge.id]);
  });
});

test.each([
  ["get 500", { status: 500 }],
  ["get no answer", { drop: "reset" }],
])("while uploads %s, a cup's text goes without its picture", async (_, fault) => {
  const { ann, bob, mod, member, discord, rps, click, wait } = await openClub();
  const isUpload = ({ files }) => files.length > 0;
  discord.fail({ ...fault, when: isUpload });
  const bracket = (await rps(mod, "tournament", { format: "point" })).message;
  for (const user of [ann, bob, member("Cy"), member("Di")]) await click(user, bracket, "Join");
  await click(mod, bracket, "Start");
  for (const _ of [1, 2, 3, 4]) await wait(5 * MINUTE);
  expect(textOf(bracket)).toContain("neither came");
  expect(discord.requests.filter(isUpload).length).toBeGreaterThan(0);
  expect(discord.requests.filter(isUpload).length).toBeLessThanOrEqual(4);
});
