import { copyFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../src/runtime/clock.ts";
import { openClub } from "./support/club.ts";
import { buttonsOf, isOver, labelsOf, roundOf, textOf } from "./support/messages.ts";
import { hasRedis, startRedis } from "./support/redis.ts";
import { fixture, install, repost } from "./support/released.ts";

// The fake Discord gives the same ids to the same people and places, if they are added in the same order.
test.each([
  ["store-1.sqlite", (name, path) => copyFileSync(fixture(name), path)],
  ["store-1.backup", (name, path) => install(name, `sqlite://${path}`)],
])("%s opens whole, and play carries on", async (name, put) => {
  const club = await openClub({ start: false, tolerate: [50027, 10008] });
  const { ann, bob, mod, member, rps, play, click, admin, wait, logs, store, refuses } = club;
  const [cy, di] = [member("Cy"), member("Di")];
  await put(name, club.path);
  await club.start();

  expect(textOf(await admin("settings"))).toContain("90 seconds");
  expect(textOf(await rps(ann, "standings"))).toMatch(/2-0 ` 🥇 \*\*Ann.*0-1 ` Bob/s);
  expect(textOf(await rps(ann, "stats", { against: bob }))).toMatch(
    new RegExp(`Against <@${bob.id}>\\W+1 won.*Easy computer: 1 won.*Beat Deleted player`, "s"),
  );
  // Any first visit since the upgrade stores a username, even a refused one.
  for (const user of [cy, di]) await rps(user, "help");
  await refuses(() => rps(cy, "play", { opponent: bob }), /not accepting/);
  await refuses(() => rps(cy, "play", { opponent: mod }), /ask again/);
  await refuses(() => rps(di, "open"), /barred/);
  // Mod's open challenge is brought back, on its own terms.
  const [stored] = store.all("challenge").filter(({ status }) => status === "open");
  const open = (await rps(mod, "open")).message;
  expect(buttonsOf(open)[0].custom_id).toBe(`rps:accept:${stored.id}`);

  const solo = await play(cy);
  expect(textOf(solo)).toMatch(/1 │ 15.*0 │ 15.*Round 7 · .*Hard/s);
  await click(cy, solo, "Rock");
  expect(textOf(solo)).toContain("Round 8");

  const bracket = (await rps(ann, "tournament")).message;
  expect(textOf(await rps(ann, "move", { choice: "rock" }))).toContain("Bob wins");
  expect(textOf(bracket)).toMatch(/Cup.*Champion: Bob/s);

  for (let step = 0; step < 3; step++) await wait(100 * DAY);
  expect(store.query("SELECT member FROM index_entries WHERE name = 'deadlines'")).toEqual([
    { member: `presence ${club.guild.id}` },
  ]);
  expect(logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

// Release 1.0.0 wrote live-1.* at the moment when the fake clock begins. Its interaction tokens are
// unknown to this fake Discord, which refuses them as it does expired ones.
describe.each([
  {
    name: "the SQLite file",
    put(path) {
      copyFileSync(fixture("live-1.sqlite"), path);
      return `sqlite://${path}`;
    },
  },
  {
    name: "its records in a new SQLite file",
    put: (path) => install("live-1.backup", `sqlite://${path}`),
  },
  {
    name: "its records in Redis",
    put: async () => install("live-1.backup", (await startRedis()).url),
    skip: !hasRedis,
  },
])("from $name", ({ put, skip }) => {
  test.skipIf(skip)("play carries on from the buttons that 1.0.0 posted", async () => {
    const club = await openClub({ start: false, tolerate: [50027] });
    const { ann, bob, mod, discord, member, rps, admin, click, point } = club;
    const [cy, di, ed, flo] = ["Cy", "Di", "Ed", "Flo"].map((name) => member(name));
    const home = discord.addGuild({ name: "Second" });
    const hall = home.addChannel({ name: "cup" });
    const [gus, hal, ivy, jo] = ["Gus", "Hal", "Ivy", "Jo"].map((name) => member(name, { home }));
    const posted = repost(discord, "live-1.messages.json");
    const { solo, duel, challenge, open, lobby, bracket, call, pairing, standings } = posted;
    const finish = async (board, winner, loser) => {
      while (!isOver(board)) await point(board, winner, loser);
      expect(textOf(board)).toContain(`${winner.name} wins`);
    };
    await club.wait(MINUTE);
    await club.start({ STORE_URL: await put(club.path) });

    // Settings, ratings and the archived season.
    expect(textOf(await admin("settings"))).toContain("90 seconds");
    expect(textOf(await rps(ann, "standings"))).toMatch(/1517.*Ann.*1483.*Bob/s);
    expect(textOf(await rps(ann, "standings", { season: 1 }))).toMatch(/1662.*Bob.*1338.*Ann/s);
    expect(textOf(await click(ann, standings, "Solo"))).toContain("Solo");

    expect(roundOf(solo)).toBe(4);
    await click(cy, solo, "Rock");
    expect(roundOf(solo)).toBe(5);

    // Ann is at game point, and has thrown paper.
    await click(bob, duel, "Rock");
    expect(textOf(duel)).toContain("Ann wins");
    expect(textOf(await rps(ann, "standings"))).toMatch(/2-0.*Ann.*0-2.*Bob/s);

    await click(ed, challenge, "Accept");
    await finish(challenge, ed, di);
    await click(di, open, "Accept");
    await finish(open, flo, di);

    // Cy has joined the lobby.
    expect(textOf(await click(cy, lobby, "Join"))).toContain("already joined");
    await click(bob, lobby, "Join");
    await click(mod, lobby, "Start");
    expect(labelsOf(lobby)).toContain("Ready");

    // Gus and Jo are playing one semi-final, and Hal is ready for the other.
    expect(roundOf(pairing)).toBe(2);
    await finish(pairing, gus, jo);
    await finish((await click(ivy, call, "Ready")).message, ivy, hal);
    await click(gus, bracket, "Ready");
    await finish((await click(ivy, bracket, "Ready")).message, ivy, gus);
    expect(textOf(bracket)).toMatch(/Winter Cup.*Champion: Ivy/s);
    expect(textOf(await rps(ivy, "standings", {}, hall))).toMatch(/2-0.*Ivy/);
    expect(club.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  });
});

// Release 1.1.0 wrote live-2.* in the same way.
test("a weekly cup, a prize, a group and a puzzle from 1.1.0 carry on", async () => {
  const club = await openClub({ start: false, tolerate: [50027] });
  const { ann, bob, discord, guild, channel, member, rps, admin, click, point, wait } = club;
  const [cy, di] = [member("Cy"), member("Di")];
  const role = guild.addRole({ name: "Champion" });
  guild.giveRole(ann, role);
  const { cup, group, daily } = repost(discord, "live-2.messages.json");
  await wait(MINUTE);
  await install("live-2.backup", `sqlite://${club.path}`);
  await club.start();

  expect(textOf(await admin("settings"))).toMatch(/Europe\/Berlin.*Monthly.*Weekly/s);
  expect(textOf(await rps(bob, "standings", { table: "honours" }))).toMatch(/Ann.*Season 1/s);
  await click(cy, group, "Reveal");
  expect(textOf(group)).toMatch(/Di is first.*Lunch/s);
  await click(di, daily, "Rock");
  expect(textOf(daily)).toContain("Round 3 of 25");

  await wait(4 * MINUTE);
  await click(bob, cup, "Ready");
  await point((await click(cy, cup, "Ready")).message, bob, cy);
  expect(guild.holdersOf(role)).toEqual([bob]);
  await wait(6.5 * DAY);
  expect(labelsOf(channel.messages.at(-1))).toContain("Join");
});
