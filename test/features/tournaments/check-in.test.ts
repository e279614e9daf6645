import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { isCall, labelsOf, publicMessages, textOf } from "../../support/messages.ts";
import { openLobby } from "../../support/tournament.ts";

/** It is Monday at 12:00, and Ann, Bob and Cy have joined a cup at 20:00. */
async function openCup(options) {
  const club = await openClub(options);
  const cy = club.member("Cy");
  const lobby = await openLobby(club, [club.ann, club.bob, cy], { at: "20:00" });
  const startsAt = club.clock.now() + 8 * HOUR;
  return {
    ...club,
    ...lobby,
    cy,
    startsAt,
    /** Minutes from the start. */
    until: (minutes) => club.wait(startsAt + minutes * MINUTE - club.clock.now()),
    pings: () => club.channel.messages.filter((each) => labelsOf(each).join() === "Check in"),
  };
}

const mentions = (...users) => users.map(({ id }) => `<@${id}>`).join(" ");

test("entrants are pinged 10 minutes ahead, and only those who answer are seeded", async () => {
  const { ann, bob, cy, member, bracket, click, refuses, until, pings, calls, startsAt } =
    await openCup();
  expect(textOf(bracket)).toContain(`<t:${startsAt / 1000}:F>`);
  await until(-10.1);
  expect(pings()).toEqual([]);
  await until(-10);
  const [ping] = pings();
  expect(ping.content).toBe(mentions(ann, bob, cy));

  expect(textOf(await click(ann, ping, "Check in"))).toContain("You are checked in");
  await refuses(() => click(ann, ping, "Check in"), "already checked in");
  await click(bob, bracket, "Check in");
  const late = member("Di");
  await click(late, bracket, "Join");
  expect(textOf(bracket)).toMatch(/Ann\s✅, Bob\s✅, Cy, Di\s✅/);

  await until(-0.1);
  expect(calls()).toEqual([]);
  const stale = ping.components[0].components[0];
  await until(0);
  expect(textOf(bracket)).toContain("Di");
  expect(textOf(bracket)).not.toMatch(/Cy \(/);
  expect(textOf(bracket)).toContain("Missed check-in: Cy");
  expect(calls()).toHaveLength(1);
  expect(textOf(ping)).toMatch(new RegExp(`Check-in has closed: \\S+/${bracket.id}$`));
  expect(labelsOf(ping)).toEqual([]);
  ping.components = [{ type: 1, components: [stale] }];
  await refuses(() => click(cy, ping, "Check in"), "already started");
});

test("a cup to which one player comes is called off, and they are told", async () => {
  const { ann, mod, channel, bracket, click, refuses, until, pings } = await openCup();
  await until(-10);
  await click(ann, pings()[0], "Check in");
  await refuses(() => click(mod, bracket, "Start"), "Not everyone has checked in");
  await until(0);
  expect(textOf(publicMessages(channel).at(-1))).toContain("fewer than two players checked in");
  expect(pings()).toEqual([]);
});

test("it can be started early only once everyone has checked in", async () => {
  const { ann, bob, cy, mod, bracket, click, until, calls } = await openCup();
  expect(labelsOf(bracket)).not.toContain("Start");
  await until(-10);
  for (const player of [ann, bob, cy]) await click(player, bracket, "Check in");
  await click(mod, bracket, "Start");
  expect(calls()).toHaveLength(1);
});

test("whoever leaves and joins again after the ping is checked in once", async () => {
  const { ann, bob, bracket, click, until, calls } = await openCup();
  await until(-10);
  for (const button of ["Check in", "Leave", "Join"]) await click(ann, bracket, button);
  await click(bob, bracket, "Join");
  await until(0);
  expect(calls()[0].content).toBe(`<@${bob.id}> vs <@${ann.id}>`);
});

test("a cup less than 10 minutes off pings nobody: joining is checking in", async () => {
  const club = await openClub();
  const { calls } = await openLobby(club, [club.ann, club.bob], { at: "12:05" });
  await club.wait(5 * MINUTE);
  expect(calls()).toHaveLength(1);
  expect(publicMessages(club.channel)).toHaveLength(2);
});

test("a ping that is delivered late moves the start, so that everyone has five minutes", async () => {
  const { ann, bob, discord, click, until, pings, calls } = await openCup();
  const lift = discord.fail({ method: "POST", path: /\/messages$/, status: 503 });
  for (const minutes of [-10, -5, 0, 1]) await until(minutes);
  expect([pings(), calls()]).toEqual([[], []]);
  lift();
  await until(3);
  for (const player of [ann, bob]) await click(player, pings()[0], "Check in");
  await until(7.9);
  expect(calls()).toEqual([]);
  await until(8);
  expect(calls()).toHaveLength(1);
});

test("a restart early in check-in keeps the hour, and a late one calls the absent again", async () => {
  const early = await openCup();
  await early.until(-10);
  for (const player of [early.ann, early.bob]) await early.click(player, early.bracket, "Check in");
  await early.restart(2 * MINUTE);
  await early.until(0);
  expect(early.calls()).toHaveLength(1);

  const { ann, bob, cy, bracket, click, restart, until, pings, calls } = await openCup();
  await until(-10);
  for (const player of [ann, bob]) await click(player, bracket, "Check in");
  await restart(9 * MINUTE);
  await until(0);
  expect(pings().map(({ content }) => content)).toEqual([mentions(cy)]);
  expect(calls()).toEqual([]);
  await click(cy, pings()[0], "Check in");
  await until(0.1);
  expect(textOf(bracket)).toContain("Cy (3)");
  expect(pings()).toEqual([]);
});

test.each([
  [59, true],
  [61, false],
])("after downtime until %i minutes past the start, it is played: %s", async (late, played) => {
  const { ann, bob, channel, bracket, click, restart, until, pings } = await openCup();
  await restart(8 * HOUR + late * MINUTE);
  await until(late);
  for (const ping of pings())
    for (const player of [ann, bob]) await click(player, ping, "Check in");
  await until(late + 5);
  expect(channel.messages.some(isCall)).toBe(played);
  expect(textOf(bracket).includes("I was down when")).toBe(!played);
});

test("deleting one's data leaves no trace in a check-in", async () => {
  const { ann, bracket, store, click, erase, until } = await openCup();
  const { player } = store.get(`session:${ann.id}`);
  await until(-10);
  await click(ann, bracket, "Check in");
  await until(0);
  await erase(ann);
  await until(1);
  expect(store.dump()).not.toContain(player);
});

test("after a late ping, the lobby and Start give the new time", async () => {
  const { discord, clock, bracket, start, until, wait } = await openCup();
  const lift = discord.fail({ method: "POST", path: /\/messages$/, status: 503 });
  for (const minutes of [-10, 20]) await until(minutes);
  lift();
  await wait(MINUTE);
  const inFiveMinutes = `<t:${(clock.now() + 5 * MINUTE) / 1000}:R>`;
  expect(textOf(bracket)).toContain(inFiveMinutes);
  expect(textOf(await start())).toContain(inFiveMinutes);
});

test("reserves take the seats of those who miss check-in, and of nobody who answers", async () => {
  const club = await openClub();
  const { ann, bob, channel, member, click, refuses, wait } = club;
  const players = Array.from({ length: 64 }, (_, at) => member(`P${at}`));
  const { bracket } = await openLobby(club, players, { at: "13:00" });
  await refuses(() => click(ann, bracket, "Join"), "is full");
  await wait(50 * MINUTE);
  for (const player of players.slice(2)) await click(player, bracket, "Check in");

  await click(ann, bracket, "Join");
  expect(textOf(channel.messages.findLast((each) => each.ephemeralFor === ann))).toContain(
    "you are a reserve",
  );
  expect(textOf(await click(bob, bracket, "Check in"))).toContain("you are a reserve");
  expect(textOf(bracket)).toMatch(/Players: 64 of 64.*Reserves: 2/s);
  await refuses(() => click(member("Cy"), bracket, "Join"), "is full");

  await click(players[0], bracket, "Check in");
  await wait(10 * MINUTE);
  for (const line of ["P0 (1)", "Ann (64)", "Missed check-in: 1"])
    expect(textOf(bracket)).toContain(line);
  expect(textOf(bracket)).not.toMatch(/Bob|P1 /);
});
