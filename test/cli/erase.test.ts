import { copyFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { serverData, TABLES } from "../../src/core/features.ts";
import { bars } from "../../src/features/servers/bars.ts";
import { DAY, SECOND } from "../../src/runtime/clock.ts";
import { openFilled } from "../features/presence/filled.ts";
import { openClub } from "../support/club.ts";
import { textOf } from "../support/messages.ts";
import { runCli } from "../support/process.ts";
import { hasRedis, startRedis } from "../support/redis.ts";
import { fixture } from "../support/released.ts";
import { scratchFolder } from "../support/scratch.ts";
import { openSeason } from "../support/seasons.ts";

const ID = "123456789012345678";

/** Any other table needs `servers`, and a place in `openFilled`. */
const NAME_NO_SERVER =
  "charter downtime restored outage player blocks career history rivalry pause erasure puzzle attempted solver".split(
    " ",
  );
/** A job goes within a day, and `presence` marks the erasure itself. */
const GO_BY_THEMSELVES = ["outbox", "presence"];
/** Only a host can fill these, so `test/attach/play.test.ts` erases them. */
const OF_HOSTS = ["bet"];

async function erase(url, args, typed = "", cwd = scratchFolder()) {
  const run = runCli(["erase", ...args], { cwd, env: url ? { STORE_URL: url } : {} });
  run.child.stdin.on("error", () => {}).end(typed);
  return { code: await run.exited, output: run.output };
}

test("a server that has used every table leaves no trace, and the rest stays", async () => {
  const club = await openFilled();
  const { ann, nicked, guild, channel, role, other, hall, store, path, rps } = club;
  await club.bot.stop();
  const rows = (id) =>
    store.query("SELECT key, value FROM keyv WHERE key || value LIKE ?", `%${id}%`);
  const filled = new Set(rows(guild.id).map(({ key }) => key.split(":")[1]));
  const unfilled = TABLES.map(({ name }) => name).filter((name) => !filled.has(name));
  expect(
    unfilled.filter((name) => ![...GO_BY_THEMSELVES, ...OF_HOSTS].includes(name)).sort(),
  ).toEqual(NAME_NO_SERVER.toSorted());
  const kept = () => [
    store.all("career"),
    store.all("solver"),
    rows(other.id).map(({ key }) => key),
  ];
  const before = kept();

  const { code, output } = await erase(`sqlite://${path}`, ["--server", guild.id], "yes\n");
  expect(output).toMatch(/honour 2.*nickname 1.*Type yes.*Erased server/s);
  expect(code).toBe(0);
  for (const trace of [guild.id, channel.id, role.id, "Clubman", "Winter Cup", "washing up"])
    expect(store.dump()).not.toContain(trace);
  expect(kept()).toEqual(before);

  await club.start();
  expect(textOf(await rps(ann, "standings", {}, hall))).toContain("Annie");
  expect(textOf(await rps(nicked, "move", { choice: "rock" }, hall))).toContain("Round 3");
  expect(textOf(await rps(ann, "standings"))).toMatch(/Season 1.*No rated duels/s);
  await club.beat(club.di, ann);
});

test("a bot finishes, in batches, an erasure that was cut short", async () => {
  const { guild, store, seed, wait } = await openSeason();
  await seed(async (tx) => {
    for (let n = 0; n < 250; n++) tx.put(bars, `${guild.id}:${n}`, { since: 0 });
  });
  await seed(async (tx) => {
    const data = await serverData(tx, TABLES, guild.id);
    await data.begin(tx);
    await data.carryOn(tx);
  });
  expect(store.all("bar")).toHaveLength(150);
  for (let sweep = 0; sweep < 3; sweep++) await wait(SECOND);
  expect(store.dump()).not.toContain(guild.id);
});

test("a user is erased only on a yes, once the bot has let go of the file", async () => {
  const club = await openSeason();
  const { ann, bob, guild, store, path } = club;
  const role = guild.addRole({ name: "Champion" });
  await club.admin("settings", { "champion-role": role });
  await club.sweep(ann);
  await club.endSeason();
  const { player } = store.get(`session:${ann.id}`);
  const [url, args] = [`sqlite://${path}`, ["--user", ann.id]];
  expect(await erase(url, args)).toEqual({
    code: 1,
    output: expect.stringMatching(/Stop it, erase/),
  });

  await club.bot.stop();
  const before = store.dump();
  const output = expect.stringMatching(/Ann.*match 3.*Nothing was erased.*--yes/s);
  for (const typed of ["", "no\n"])
    expect(await erase(url, args, typed)).toEqual({ code: 1, output });
  expect([store.dump(), guild.holdersOf(role)]).toEqual([before, [ann]]);

  expect((await erase(url, [...args, "--yes"])).code).toBe(0);
  await club.start();
  // The command goes by the real clock.
  await club.wait(Math.max(0, Date.now() - club.clock.now()) + DAY);
  expect(guild.holdersOf(role)).toEqual([]);
  for (const trace of [ann.id, player]) expect(store.dump()).not.toContain(trace);
  expect(store.dump()).toContain(bob.id);
});

test.skipIf(!hasRedis)("on Redis, both work beside a running bot", async () => {
  const { url } = await startRedis();
  const { ann, bob, guild, rps, beat, duel } = await openClub({ env: { STORE_URL: url } });
  await beat(ann, bob);
  expect((await erase(url, ["--user", bob.id, "--yes"])).code).toBe(0);
  expect(textOf(await rps(ann, "stats"))).toContain("Beat Deleted player");
  await duel(ann, bob);
  expect((await erase(url, ["--server", guild.id, "--yes"])).code).toBe(0);
  expect(textOf(await rps(ann, "standings"))).toContain("No rated duels");
  expect(textOf(await rps(ann, "stats"))).toContain("1 won");
  await beat(bob, ann);
  expect(await erase(url, ["--server", ID])).toEqual({
    code: 0,
    output: expect.stringMatching(/nothing to erase/),
  });
});

test.each([
  [[], /Say what to erase/],
  [["--user", "Ann"], /17 to 20 digits/],
  [["--user", ID, "--user", ID], /one id at a time/],
  [["--user", ID, "--server", ID], /cannot be used with/],
  [["--user", ID, "--yes"], /no store here/],
])("erase %j is refused, and makes no store", async (args, reason) => {
  const folder = scratchFolder();
  const url = `sqlite://${folder}/club.sqlite`;
  expect(await erase(url, args, "", folder)).toEqual({
    code: 1,
    output: expect.stringMatching(reason),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test("it does not upgrade an earlier release's store", async () => {
  const { path, store } = await openClub({ start: false });
  copyFileSync(fixture("live-2.sqlite"), path);
  const before = store.dump();
  expect((await erase(`sqlite://${path}`, ["--user", ID])).output).toContain("start the bot once");
  expect(store.dump()).toBe(before);
});
