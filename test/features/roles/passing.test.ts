import { expect, test, vi } from "vitest";
import { SECOND } from "../../../src/runtime/clock.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";
import { READING_TIME } from "../../support/reading.ts";
import { hasRedis, startRedis } from "../../support/redis.ts";
import { openLobby } from "../../support/tournament.ts";

async function openCups(options) {
  const club = await openClub(options);
  const { discord, guild, mod, member, rps, click } = club;
  const [role, loser] = [guild.addRole({ name: "Champion" }), member("Lou")];

  /** Plays a cup for the role up to its last throw, and returns that throw. */
  async function matchPoint(winner, rival = loser) {
    const lobby = await openLobby(club, [winner, rival], { role, format: "point" });
    await lobby.start();
    const board = await lobby.meet(winner, rival);
    await click(winner, board, "Paper");
    await club.wait(READING_TIME);
    return () => discord.click(rival, board, "Rock");
  }
  async function crown(winner, meanwhile = () => {}) {
    const finish = await matchPoint(winner);
    await meanwhile();
    await finish();
    await club.idle();
  }
  return {
    ...club,
    role,
    matchPoint,
    crown,
    holders: () => guild.holdersOf(role),
    changes: () =>
      discord.requests.filter(({ path }) => /\/roles\/\d/.test(path)).map(({ method }) => method),
    settings: async () => textOf(await club.admin("settings")),
    titles: async (user) => textOf(await rps(mod, "stats", { player: user })),
  };
}

test("the role passes from champion to champion, once", async () => {
  const { ann, bob, role, crown, holders, changes, settings, wait, admin, refuses } =
    await openCups();
  await crown(ann);
  expect(holders()).toEqual([ann]);
  await crown(bob);
  await wait(60 * SECOND);
  expect(await settings()).not.toContain("⚠️");
  expect([holders(), changes()]).toEqual([[bob], ["PUT", "DELETE", "PUT"]]);
  await crown(bob);
  expect(holders()).toEqual([bob]);
  await refuses(() => admin("settings", { hosts: role }), /is a prize/);
});

test("a cup looks up roles only if it offers one, which then cannot become the hosts'", async () => {
  const { mod, role, rps, cost, admin, refuses } = await openCups();
  const plain = await cost(() => rps(mod, "tournament"));
  expect(plain.filter(({ path }) => path.startsWith("/guilds"))).toEqual([]);
  await rps(mod, "tournament", { role });
  await refuses(() => admin("settings", { hosts: role }), /is a prize/);
});

test("a gift whose answer was lost is undone for the next champion, through a restart", async () => {
  const { ann, bob, discord, crown, holders, restart, wait, store } = await openCups();
  const lift = discord.fail({
    path: /\/roles\//,
    when: ({ method }) => method === "PUT",
    drop: "close",
    afterApplying: true,
  });
  const liftTaking = discord.fail({ method: "DELETE", path: /\/roles\//, drop: "close" });
  await crown(ann);
  await crown(bob);
  lift();
  liftTaking();
  await restart(60 * SECOND);
  await wait(60 * SECOND);
  expect([holders(), store.all("outbox")]).toEqual([[bob], []]);
});

test.skipIf(!hasRedis)(
  "a slow gift in one process does not outlive the next champion's in another",
  async () => {
    const env = { STORE_URL: (await startRedis()).url, TRANSPORT: "http" };
    const { ann, bob, discord, member, matchPoint, holders, changes, start, portOf, idle } =
      await openCups({ env, tolerate: [10015] });
    let port = portOf("/interactions");
    discord.useEndpoint(() => port);
    const [first, second] = [await matchPoint(ann), await matchPoint(bob, member("Liv"))];
    const other = await start();

    const when = vi.fn(() => true);
    const lift = discord.failNext({ method: "PUT", path: /\/roles\//, delay: 20_000, when });
    await first();
    await vi.waitFor(() => expect(when).toHaveBeenCalled(), 4000);
    port = portOf("/interactions");
    await second();
    await other.idle();
    expect(holders()).toEqual([bob]);
    lift();
    await idle();
    expect([holders(), changes()]).toEqual([[bob], ["DELETE", "PUT", "PUT", "DELETE"]]);
  },
);

test.each([
  [
    "the permission is lost",
    /I need the Manage Roles/,
    ({ botRole }, on) => botRole.permissions[on ? "delete" : "add"]("ManageRoles"),
  ],
  [
    "the role is moved up",
    /Drag my role above/,
    (guild, on, role) => guild.moveRole(on ? role : guild.botRole),
  ],
  [
    "two-factor is required",
    /two-factor/,
    (guild, on) => Object.assign(guild, { demandsTwoFactor: on }),
  ],
])(
  "when %s, the title stands, the settings say so, and mending passes the role",
  async (_, warning, toggle) => {
    const { ann, bob, guild, role, crown, holders, settings, titles, store } = await openCups({
      tolerate: [50013, 60003],
    });
    await crown(ann);
    await crown(bob, () => toggle(guild, true, role));
    expect(await titles(bob)).toContain("🏆");
    expect([holders(), store.all("outbox")]).toEqual([[ann], []]);
    expect(await settings()).toMatch(warning);
    toggle(guild, false, role);
    await settings();
    expect(holders()).toEqual([bob]);
    expect(await settings()).not.toContain("⚠️");
  },
);

test("a role that has gained powers is not given, and the next champion after its mending holds it alone", async () => {
  const { ann, bob, mod, role, crown, holders, settings } = await openCups();
  await crown(ann);
  await crown(bob, () => role.permissions.add("KickMembers"));
  expect(holders()).toEqual([]);
  expect(await settings()).toMatch(/⚠️ .*`KickMembers`/);
  role.permissions.clear();
  await crown(mod);
  expect(holders()).toEqual([mod]);
  expect(await settings()).not.toContain("⚠️");
});

test("a holder who has left, or a deleted role, leaves nothing stuck", async () => {
  const { ann, bob, guild, role, crown, holders, settings, store } = await openCups({
    tolerate: [10007, 10011],
  });
  await crown(ann);
  await crown(bob, () => guild.removeMember(ann));
  expect(holders()).toEqual([bob]);
  expect(await settings()).not.toContain("⚠️");
  await crown(bob, () => guild.deleteRole(role));
  expect(await settings()).toMatch(/⚠️ A tournament's prize role has been deleted/);
  expect([store.all("outbox"), store.all("prize")]).toEqual([[], []]);
});

test("the role is in its holder's export, and goes with their data", async () => {
  const { ann, guild, role, crown, holders, privacy, erase, store } = await openCups();
  await crown(ann);
  const exported = JSON.parse((await privacy(ann, "Export")).message.attachments[0].bytes);
  expect(exported.prizeRoles).toMatchObject([{ server: guild.id, role: role.id }]);
  const { player } = store.get(`session:${ann.id}`);
  await erase(ann);
  expect(holders()).toEqual([]);
  for (const trace of [player, ann.id]) expect(store.dump()).not.toContain(trace);
});

test("a role that another has come to hold is not given until they lose it", async () => {
  const { ann, bob, mod, guild, role, crown, holders, settings, wait, store } = await openCups();
  await crown(ann);
  await crown(bob, () => guild.giveRole(mod, role));
  expect(holders()).toEqual([mod]);
  expect(await settings()).toMatch(/⚠️ .*did not win it.*\n⚠️ .*has not passed/);
  guild.takeRole(mod, role);
  await wait(60 * SECOND);
  expect([holders(), store.all("outbox")]).toEqual([[bob], []]);
  expect(await settings()).not.toContain("⚠️");
});

test("the settings show a second holder of a role that is no longer on offer", async () => {
  const { ann, bob, guild, role, crown, settings } = await openCups();
  await crown(ann);
  guild.giveRole(bob, role);
  expect(await settings()).toMatch(/⚠️ .*did not win it/);
  guild.takeRole(bob, role);
  expect(await settings()).not.toContain("⚠️");
});

test("a champion who has lost the role does not account for another who holds it", async () => {
  const { ann, bob, mod, guild, role, crown, rps, refuses } = await openCups();
  await crown(ann);
  guild.takeRole(ann, role);
  guild.giveRole(bob, role);
  await refuses(() => rps(mod, "tournament", { role }), /did not win it/);
});

test.each([
  ["left", /⚠️ .*has left the server/, (guild, user) => guild.removeMember(user)],
  ["lost it", /⚠️ .*no longer has it/, (guild, user, role) => guild.takeRole(user, role)],
])("the settings say when a role's champion has %s, which frees it", async (_, warning, act) => {
  const { ann, discord, guild, role, crown, holders, settings, admin } = await openCups({
    tolerate: [10007],
  });
  await crown(ann);
  act(guild, ann, role);
  expect(await settings()).toMatch(warning);
  expect(holders()).toEqual([]);

  const lift = discord.fail({ path: new RegExp(`/members/${ann.id}`), drop: "close" });
  expect(await settings()).not.toContain("⚠️");
  lift();
  expect(textOf(await admin("settings", { hosts: role }))).toContain("Saved");
});

test("the settings say when a champion had left before the role could reach them", async () => {
  const { ann, guild, crown, settings } = await openCups({ tolerate: [10007] });
  await crown(ann, () => guild.removeMember(ann));
  expect(await settings()).toMatch(/⚠️ .*has left the server/);
});
