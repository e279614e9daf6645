import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";
import { openFinal, openLobby } from "../../support/tournament.ts";

async function openFour(options = {}) {
  const club = await openClub();
  const [cy, di] = [club.member("Cy"), club.member("Di")];
  const players = [club.ann, club.bob, cy, di];
  const lobby = await openLobby(club, players, { format: "point", ...options });
  const leave = async (user) =>
    club.click(user, (await club.click(user, lobby.bracket, "Leave")).message, "Confirm");
  return { ...club, ...lobby, cy, di, leave };
}

const altOf = (message) => message.attachments[0].description;

async function exported({ privacy }, user) {
  const { message } = await privacy(user, "Export");
  return JSON.parse(message.attachments[0].bytes).tournaments;
}

test("when neither presses Ready both are out, and the next rival has a bye", async () => {
  const club = await openFour();
  const { ann, bob, cy, bracket, start, win, wait } = club;
  await start();
  await win(cy, bob);
  await wait(5 * MINUTE);
  expect(textOf(bracket)).toMatch(
    /Champion: Cy.*Ann and Di are out: neither came.*Cy\*\* has a bye/s,
  );
  expect(altOf(bracket)).toMatch(/Final: Cy has a bye.*Ann and Di are out: neither came/);
  expect(await exported(club, ann)).toMatchObject([{ out: "no-show", won: false }]);
  expect(await exported(club, cy)).toMatchObject([{ out: null, won: true }]);
});

test.each([
  ["presses Ready", async () => {}, "Neither finalist came"],
  ["throws", ({ ann, bob, meet }) => meet(ann, bob), "Neither finalist threw in time"],
  [
    "plays on",
    async ({ ann, bob, meet, click }) => {
      const board = await meet(ann, bob);
      for (const user of [ann, bob]) await click(user, board, "Rock");
    },
    "Neither finalist threw in time",
  ],
])("a final in which neither %s has no champion, though both have won", async (_, act, why) => {
  const club = await openFour();
  const { ann, bob, cy, di, channel, bracket, store, start, win, wait } = club;
  await start();
  await win(ann, di);
  await win(bob, cy);
  await act(club);
  await wait(5 * MINUTE);
  for (const message of [bracket, channel.messages.at(-1)])
    expect(textOf(message)).toContain(`${why}, so there is no champion`);
  expect(altOf(bracket)).not.toContain("Champion");
  expect(store.all("honour")).toEqual([]);
  expect(store.all("career").filter(({ titles }) => titles > 0)).toEqual([]);
});

test("a player who has left is given no bye", async () => {
  const { bob, cy, bracket, start, win, wait, leave, store } = await openFour();
  await start();
  await win(cy, bob);
  await leave(cy);
  await wait(5 * MINUTE);
  expect(textOf(bracket)).toMatch(/Nobody was left for the final.*Final\*\*\nCy left/s);
  expect(store.all("honour")).toEqual([]);
});

test("leaving, missing Ready and missing check-in are each told", async () => {
  const club = await openFour({ at: "13:00" });
  const { ann, bob, cy, di, bracket, store, member, click, wait, leave, erase } = club;
  const eve = member("Eve");
  await click(eve, bracket, "Join");
  await wait(HOUR - 10 * MINUTE);
  for (const user of [ann, bob, cy, di]) await click(user, bracket, "Check in");
  await wait(10 * MINUTE);
  await leave(di);
  await click(cy, bracket, "Ready");
  await wait(5 * MINUTE);
  expect(textOf(bracket)).toMatch(
    /Missed check-in: Eve.*Ann\*\* over Di, who left.*Cy\*\* over Bob, who missed Ready/s,
  );
  const outs = [];
  for (const user of [di, bob, eve]) outs.push((await exported(club, user))[0].out);
  expect(outs).toEqual(["left", "absent", "check-in"]);

  const [player] = store.all("tournament")[0].missedCheckIn;
  await erase(eve);
  expect(textOf(bracket)).not.toContain("Eve");
  expect(store.dump()).not.toContain(player);
});

test("the earliest results make room for those who missed check-in", async () => {
  const club = await openClub();
  const { member, click, wait } = club;
  const { bracket } = await openLobby(club, [], { at: "13:00" });
  const crowd = Array.from({ length: 64 }, (_, n) => member(`${n}`.padEnd(32, "*")));
  const press = (users, label) => Promise.all(users.map((user) => click(user, bracket, label)));
  await press(crowd, "Join");
  await wait(HOUR - 10 * MINUTE);
  await press(crowd.slice(0, 40), "Check in");
  await wait(10 * MINUTE);
  await wait(5 * MINUTE);
  await wait(5 * MINUTE);
  expect(
    textOf(bracket)
      .match(/Missed check-in: (.*)/)[1]
      .split(", "),
  ).toHaveLength(24);
  expect(textOf(bracket)).toContain("earlier results are not shown");
});

test("a final's deciding throw that arrives twice at once gets two ordinary answers", async () => {
  const { ann, bob, store, meet, click } = await openFinal({ format: "point" });
  const board = await meet(ann, bob);
  await click(ann, board, "Paper");
  const answers = await Promise.all([click(bob, board, "Rock"), click(bob, board, "Rock")]);
  for (const answer of answers) expect(textOf(answer)).toContain("Ann wins");
  expect(store.all("honour")).toHaveLength(1);
  expect(store.all("career").flatMap(({ titles }) => titles || [])).toEqual([1]);
});

test("a stored walkover and a stored place by seed stand, and their cup carries on", async () => {
  const { ann, bob, bracket, store, start, restart, win } = await openFour();
  await start();
  const [{ missedCheckIn: _, ...cup }] = store.all("tournament");
  const done = (winner, by) => ({ state: "done", winner, by, score: null });
  const [since, calledAt] = [cup.openedAt, cup.openedAt];
  const final = { state: "due", since, calledAt, ready: null, replays: 0 };
  cup.bracket.pairings = [done(0, "seed"), done(1, "walkover"), final];
  store.write(`tournament:${cup.id}`, JSON.stringify({ value: { ...cup, calls: [], v: 2 } }));
  await restart();
  await win(bob, ann);
  expect(textOf(bracket)).toMatch(/Champion: Bob.*over Di, by seed.*over Cy, walkover/s);
});
