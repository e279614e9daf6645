import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { openHostedClub } from "../../support/host.ts";
import { openLeague, WEEKLY } from "../../support/league.ts";
import { publicMessages, textOf } from "../../support/messages.ts";

test("entrants stay in and move, the absent are dropped, and newcomers start at the bottom", async () => {
  const club = await openClub();
  const role = club.guild.addRole({ name: "Champion" });
  club.guild.botRole.permissions.add("ManageRoles");
  const league = await openLeague(club, 8, { ...WEEKLY, role });
  const { players, begin, playWeek, week, namesOf, press, table, channel, refuses } = league;
  await begin();
  const [late, fickle] = ["P9", "P10"].map((name) => club.member(name));
  players.push(late, fickle);
  for (const player of [late, fickle]) await press(player, table(), "join");
  await refuses(() => press(late, table(), "join"), /already/);
  await refuses(() => press(players[0], table(), "join"), /already/);
  await press(fickle, table(), "leave");

  await playWeek((pair) => (pair.includes(players[7]) ? null : pair[1]));
  expect(namesOf(week().entrants).join(" ")).toBe("P4 P3 P2 P1 P7 P6 P5 P9");
  expect(club.discord.requests.filter(({ path }) => path.includes(`/roles/${role.id}`))).toEqual([
    expect.objectContaining({ method: "PUT", path: expect.stringContaining(players[3].id) }),
  ]);
  await begin();
  expect(week().boxes.map((box) => namesOf(box.players).join(" "))).toEqual([
    "P4 P3 P2 P7",
    "P1 P6 P5 P9",
  ]);
  await playWeek();
  // Two weeks, and the next one's table.
  expect(publicMessages(channel)).toHaveLength(5);
});

test("with fewer than three the week is not played, and the series outlasts any number of them", async () => {
  const league = await openLeague(await openClub(), 0, WEEKLY);
  const { begin, week, channel, press, table, ann, bob, mod, store } = league;
  for (let weeks = 0; weeks < 4; weeks++) await begin();
  expect(publicMessages(channel)).toHaveLength(1);

  for (const player of [ann, bob]) await press(player, table(), "join");
  for (let weeks = 0; weeks < 4; weeks++) await begin();
  expect([week().entrants.length, store.all("match")]).toEqual([2, []]);
  expect(publicMessages(channel)).toHaveLength(1 + 2 * 4);
  expect(textOf(publicMessages(channel).at(-2))).toContain("takes 3 players");

  await press(mod, table(), "join");
  await begin();
  expect(store.all("match")).toHaveLength(1);
});

test("over a clock change it closes an hour before the next start, which keeps its local hour", async () => {
  const options = { at: "Monday 09:00 Europe/Berlin", repeat: "weekly" };
  const league = await openLeague(await openClub(), 0, options);
  const { until, press, table, ann, bob, mod, begin, week, store, pass } = league;
  await until(Date.UTC(2027, 2, 20));
  for (const player of [ann, bob, mod]) await press(player, table(), "join");
  await begin();
  expect([week().begunAt, week().closesAt]).toEqual([
    Date.UTC(2027, 2, 22, 8),
    Date.UTC(2027, 2, 29, 6),
  ]);
  // The machine's own clock is put back, and runs over the round's opening again.
  for (const ms of [-2 * HOUR, 3 * HOUR]) await pass(ms);
  expect(store.all("match")).toHaveLength(1);
  await until(week().closesAt);
  expect(week().startsAt).toBe(Date.UTC(2027, 2, 29, 7));
});

test("a skipped week moves nobody, and keeps everyone in", async () => {
  const league = await openLeague(await openClub(), 4, WEEKLY);
  const { begin, playRound, press, table, mod, week, namesOf, pass } = league;
  await begin();
  const { startsAt } = week();
  await playRound(([, second]) => second);
  await press(mod, (await press(mod, table(), "cancel")).message, "skip-week");
  await pass();
  expect(week().startsAt).toBe(startsAt + 7 * DAY);
  expect(namesOf(week().entrants)).toEqual(["P1", "P2", "P3", "P4"]);
});

/** Under `attach`, time counts only once the bot has heard from Discord. */
async function hosted(attach) {
  const club = await openHostedClub({ attach });
  const wait = (ms) => (ms > HOUR ? club.waitHeard(ms) : club.wait(ms));
  return openLeague({ ...club, wait }, 3, WEEKLY);
}

test("a host hears of each fixture and of the title, and without tournaments the week is the last", async () => {
  const [results, titles] = [[], []];
  const hooks = { onResult: (each) => results.push(each), onTitle: (each) => titles.push(each) };
  const league = await hosted(hooks);
  const { begin, playWeek, host, attach, weeks, players, refuses, press, table, ann } = league;
  await begin();
  await host.rps.close();
  await (await attach({ ...hooks, without: ["tournament"] })).ready;
  await refuses(() => press(ann, table(), "join"), /no next week/);
  await playWeek();
  expect(results.map(({ kind }) => kind)).toEqual(["fixture", "fixture", "fixture"]);
  expect(titles).toMatchObject([{ kind: "league", winner: players[0].id, entrants: 3 }]);
  expect(weeks().map(({ ended }) => ended.next)).toEqual([null]);
});

test("without tournaments, a series' next week does not begin", async () => {
  const { begin, host, attach, weeks, store } = await hosted({});
  await host.rps.close();
  await (await attach({ without: ["tournament"] })).ready;
  await begin();
  expect([weeks().map(({ ended }) => ended.why), store.all("match")]).toEqual([["cancelled"], []]);
});
