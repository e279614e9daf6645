import { expect, test } from "vitest";
import { DAY } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { openHostedClub } from "../../support/host.ts";
import { isOver, matchIdOf, textOf } from "../../support/messages.ts";
import { seededRandom } from "../../support/random.ts";
import { install } from "../../support/released.ts";

/** Adds the terms of a board, and those of a match that is begun and at once called off. */
function withTerms(club) {
  function termsOf(board) {
    const { format, computer } = club.store.get(`match:${matchIdOf(board)}`);
    return `${format} ${computer.level}`;
  }
  const callOff = async (user) =>
    club.click(user, (await club.rps(user, "resign")).message, "Confirm");
  async function next(user, options, where) {
    const terms = termsOf(await club.play(user, options, where));
    await callOff(user);
    return terms;
  }
  return { ...club, termsOf, callOff, next };
}

const open = async (options) => withTerms(await openClub(options));

test("a newcomer's first result from a bare /rps play takes at most 15 clicks, at the median", async () => {
  const { member, play, rally } = await open();
  // Whoever throws at random wins, loses and ties equally often, whatever the computer does.
  const { pick } = seededRandom("newcomers");
  const counts = [];
  for (let n = 0; n < 31; n++) {
    const user = member(`Newcomer ${n}`);
    const board = await play(user);
    let clicks = 1;
    for (; !isOver(board); clicks++) await rally(user, board, pick("wlt"));
    counts.push(clicks);
  }
  expect(counts.toSorted((a, b) => a - b)[15]).toBeLessThanOrEqual(15);
});

test("what is left out is as in the last match, anywhere, and long after that has expired", async () => {
  const { ann, bob, discord, next, wait, restart, store } = await open();
  expect(await next(ann)).toBe("game easy");
  expect(await next(ann, { format: "set" })).toBe("set easy");
  expect(await next(ann, { level: "random" })).toBe("set random");
  expect(await next(bob)).toBe("game easy");
  await wait(91 * DAY);
  await restart();
  expect(store.all("match")).toEqual([]);
  expect(await next(ann, {}, discord.botDm(ann))).toBe("set random");
});

test("the board's menus, Harder and Quick game each set the terms of the next", async () => {
  const { ann, play, rps, select, rally, click, next, callOff } = await open();
  const board = await play(ann);
  await select(ann, board, "Length", ["point"]);
  await rally(ann, board, "w");
  expect(await next(ann)).toBe("point easy");
  await rally(ann, (await click(ann, board, "Harder")).message, "l");
  expect(await next(ann)).toBe("point hard");
  await click(ann, (await rps(ann, "help")).message, "Quick game");
  await callOff(ann);
  expect(await next(ann)).toBe("game easy");
});

test("a match that replaces a live one takes from it what is left out", async () => {
  const { ann, play, rally, click, termsOf } = await open();
  await rally(ann, await play(ann, { format: "set", level: "hard" }), "w");
  const offer = await play(ann, { format: "point" });
  expect(textOf(offer)).toContain("One point · Hard");
  expect(termsOf((await click(ann, offer, "Resign and start anew")).message)).toBe("point hard");
});

test("privacy is not remembered, and duels neither take the terms nor set them", async () => {
  const { ann, bob, play, beat, next } = await open();
  await next(ann, { format: "slam", level: "hard", private: true });
  expect(textOf(await beat(ann, bob))).toContain("Game · Rated");
  expect((await play(ann)).ephemeralFor).toBeNull();
  expect(await next(ann)).toBe("slam hard");
});

test("the terms are in the export, and go with a deletion", async () => {
  const { ann, next, play, privacy, erase } = await open();
  await next(ann, { format: "tour", level: "hard" });
  const { career } = JSON.parse((await privacy(ann, "Export")).message.attachments[0].bytes);
  expect(career.lastSolo).toEqual({ format: "tour", level: "hard" });
  await play(ann);
  await erase(ann);
  expect(await next(ann)).toBe("game easy");
});

test("a player of an earlier release keeps the terms of their last match", async () => {
  const { path, start, store } = await open({ start: false, tolerate: [50027, 10008] });
  await install("turns-3.backup", `sqlite://${path}`);
  await start();
  const terms = store.all("career").flatMap(({ lastSolo }) => lastSolo ?? []);
  expect(terms).toEqual([{ format: "match", level: "random" }]);
});

test("a host's play goes by them too", async () => {
  const club = withTerms(await openHostedClub());
  const { ann, discord, host, command, next, termsOf } = club;
  discord.seedCommand({ name: "arcade", description: "Play" });
  host.client.removeAllListeners("interactionCreate").on("interactionCreate", (interaction) => {
    if (!host.rps.owns(interaction)) host.rps.play(interaction, { level: "hard" });
  });
  await next(ann, { format: "tiebreak" });
  expect(termsOf((await command(ann, "arcade")).message)).toBe("tiebreak hard");
});
