import { expect, test } from "vitest";
import { commitsIn } from "../../../bench/commits.ts";
import { DAY, HOUR } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { openLeague } from "../../support/league.ts";
import { publicMessages, textOf } from "../../support/messages.ts";

async function underWay(count, options, setting) {
  const league = await openLeague(await openClub(setting), count, options);
  await league.begin();
  return league;
}

/** Each as "P1 P2: ending, winner". */
const verdicts = ({ boxes: [{ fixtures }] }) =>
  fixtures.map(({ seats, verdict }) => {
    const [first, second] = seats.map((seat) => `P${seat + 1}`);
    const winner = [first, second][verdict?.winner] ?? "nobody";
    return `${first} ${second}: ${verdict ? `${verdict.ending}, ${winner}` : "open"}`;
  });

test("a week is a round a day in one thread, and two messages in the channel", async () => {
  const { channel, discord, threads, boards, playWeek, store, pass, players } = await underWay(4);
  const [thread] = threads();
  expect(boards().map(({ board }) => board.channel === thread)).toEqual([true, true]);
  for (const { board, pair } of boards()) expect(board.pinged).toEqual(pair.map(({ id }) => id));
  const opened = discord.requests.find(({ path }) => path.endsWith("/threads"));
  expect(opened.body.auto_archive_duration).toBe(7 * 24 * 60);

  await pass(DAY - HOUR);
  expect(store.all("match")).toHaveLength(2);
  await pass(HOUR);
  expect(store.all("match")).toHaveLength(4);

  expect((await playWeek()).ended.why).toBe("won");
  expect([store.all("match").length, threads().length]).toEqual([6, 1]);
  expect(publicMessages(channel)).toHaveLength(2);
  expect(store.get(`career:${store.get(`session:${players[0].id}`).player}`).titles).toBe(1);
});

test("the first week is seeded by rating", async () => {
  const { players, beat, begin, week, namesOf } = await openLeague(await openClub(), 3);
  await beat(players[2], players[0], { format: "game" });
  await begin();
  expect(namesOf(week().boxes[0].players)).toEqual(["P3", "P2", "P1"]);
});

test("a throw is one request and one commit, and leaves the league's record alone", async () => {
  const { boards, throwOn, cost, store, week, path } = await underWay(3, { format: "game" });
  const [{ board, pair }] = boards();
  const record = store.text(`league:${week().id}`);
  const costs = [];
  for (const player of [pair[0], pair[0], pair[1], pair[1], pair[1]]) {
    const before = commitsIn(path);
    const requests = await cost(() => throwOn(player, board, "rock", "slow-throw"));
    costs.push([requests.length, commitsIn(path) - before]);
  }
  expect(costs).toEqual(costs.map(() => [1, 1]));
  expect(store.text(`league:${week().id}`)).toBe(record);
});

test("a longer format, minutes, and a start with two are refused, and the two stay in", async () => {
  const { refuses, rps, mod, press, table, week } = await openLeague(await openClub(), 2);
  const open = (options) => () => rps(mod, "tournament", { style: "league", ...options });
  await refuses(open({ format: "fast4" }), /`fast4` is too long.*`game`, `tiebreak`\./);
  await refuses(open({ minutes: 10 }), /minutes.*arena/);
  await refuses(() => press(mod, table(), "start"), /takes 3 players/);
  expect(week().entrants).toHaveLength(2);
});

test("as the week closes, a fixture in which both threw goes to the lot, and any other to nobody", async () => {
  const league = await underWay(3, { format: "game" });
  const { boards, throwOn, pass, until, week, store, playRound } = league;
  await playRound();
  await pass(DAY);
  // Ties keep this one going, and the last opens too late to run out.
  const [{ pair }] = boards();
  const tie = async (player) => {
    const { board } = boards().find((each) => pair.every((one) => each.pair.includes(one)));
    for (const _ of [1, 2]) await throwOn(player, board, "rock", "slow-throw");
  };
  for (const player of pair) await tie(player);
  await league.restart(week().closesAt - league.clock.now() - HOUR);
  await pass();
  await until(week().closesAt);

  expect(verdicts(week())).toEqual([
    "P2 P3: played, P2",
    expect.stringMatching(/^P1 P3: lot, P[13]$/),
    "P1 P2: lapsed, nobody",
  ]);
  expect(store.all("match").find(({ result }) => result.ending === "lot").ratings).not.toBeNull();
  expect(week().ended.why).toBe("won");
});

test.each([
  [
    "leaves",
    async ({ press, click, table }, player) =>
      click(player, (await press(player, table(), "leave")).message, "Confirm"),
  ],
  ["is barred", ({ admin }, player) => admin("bar", { player })],
  ["deletes their data", ({ erase }, player) => erase(player)],
])("when the leader %s, the remaining rivals win, and the title is another's", async (_, go) => {
  const league = await underWay(4);
  const { players, playRound, playWeek, pass, store, week } = league;
  await playRound();
  await pass(DAY);
  const key = store.get(`session:${players[0].id}`).player;
  await go(league, players[0]);
  expect(verdicts(week()).filter((line) => line.startsWith("P1"))).toEqual([
    "P1 P4: played, P1",
    expect.stringMatching(/^P1 P3: (resigned|walkover), P3$/),
    "P1 P2: walkover, P2",
  ]);
  await playWeek();
  expect(store.all("match")).toHaveLength(5);
  expect(league.namesOf(store.all("honour").map(({ player }) => player))).toEqual(["P2"]);
  expect(store.dump().includes(key)).toBe(store.get(`session:${players[0].id}`) !== undefined);
});

test("a bar that ends the last fixture does not crown the barred", async () => {
  const { players, playRound, pass, admin, store, namesOf } = await underWay(4);
  for (const _ of [1, 2]) await playRound().then(() => pass(DAY));
  await playRound(([first]) => (first === players[0] ? null : first));
  await admin("bar", { player: players[0] });
  await pass();
  expect(namesOf(store.all("honour").map(({ player }) => player))).toEqual(["P2"]);
});

test("whoever only ever won by walkover is no champion", async () => {
  const { players, boards, throwOn, pass, week, store } = await underWay(3);
  for (let day = 0; day < 6; day++) {
    for (const { board } of boards().filter(({ pair }) => pair[0] === players[0]))
      await throwOn(players[0], board, "rock", "slow-throw");
    await pass(DAY);
  }
  expect(verdicts(week())).toEqual(["P2 P3: lapsed, nobody", "P1 P3: time, P1", "P1 P2: time, P1"]);
  expect([week().ended.why, store.all("honour")]).toEqual(["unplayed", []]);
});

test("a fixture that is voided, or cannot be delivered, affects no other", async () => {
  const league = await openLeague(await openClub({ tolerate: [200000] }), 4);
  const { players, discord, begin, admin, playWeek } = league;
  const calls = (body) => [1, 2].every((at) => body?.content?.includes(players[at].id));
  discord.fail({ when: ({ body }) => calls(body), status: 400, code: 200000, times: Infinity });
  await begin();
  await admin("void", { player: players[0] });
  await league.pass(2 * HOUR);
  expect(verdicts(await playWeek())).toEqual([
    "P1 P4: voided, nobody",
    "P2 P3: interrupted, nobody",
    "P1 P3: played, P1",
    "P2 P4: played, P2",
    "P1 P2: played, P1",
    "P3 P4: played, P3",
  ]);
  expect(publicMessages(league.channel)).toHaveLength(2);
});

test("cancelling leaves the fixtures in progress as ordinary slow duels, and opens no more", async () => {
  const { mod, press, click, table, store, pass, playRound, week } = await underWay(4);
  await click(mod, (await press(mod, table(), "cancel")).message, "Confirm");
  const terms = store.all("match").map(({ pace, compulsory, event }) => [pace, compulsory, event]);
  expect(terms).toEqual([1, 2].map(() => ["slow", false, null]));
  await pass(DAY);
  await playRound();
  expect(store.all("match").map(({ result }) => result.ending)).toEqual(["played", "played"]);
  expect(verdicts(week()).every((line) => line.endsWith("open"))).toBe(true);
});

test("one that has no next week cannot be joined once it has begun, or left by a stranger", async () => {
  const { refuses, press, table, ann, begin, click } = await openLeague(await openClub(), 3);
  const lobby = { ...table(), components: structuredClone(table().components) };
  await begin();
  await refuses(() => click(ann, lobby, "Join"), /no next week/);
  await refuses(() => press(ann, table(), "leave"), /not/);
  expect(textOf(table())).not.toContain("Ann");
});
