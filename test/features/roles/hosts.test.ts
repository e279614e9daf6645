import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { isOver, textOf } from "../../support/messages.ts";

async function withHost(options) {
  const club = await openClub(options);
  const hosts = club.guild.addRole({ name: "Hosts" });
  const host = club.member("Hal");
  club.guild.giveRole(host, hosts);
  return { ...club, hosts, host, saved: await club.admin("settings", { hosts }) };
}

test("a host voids others' duels, never their own, and administers nothing else", async () => {
  const { ann, bob, host, hosts, saved, admin, duel, refuses } = await withHost();
  expect(textOf(saved)).toContain(`<@&${hosts.id}>`);
  expect(textOf(saved)).toMatch(/hides .*rps-admin.* Integrations/);

  const theirs = await duel(ann, bob);
  await refuses(() => admin("void", { player: bob }, ann), /Manage Server.*`hosts`/);
  await admin("void", { player: ann }, host);
  expect(isOver(theirs)).toBe(true);

  await duel(host, bob);
  for (const player of [host, bob])
    await refuses(() => admin("void", { player }, host), /your own/);
  await refuses(() => admin("settings", { clock: 9 }, host), /Manage Server/);
  await refuses(() => admin("bar", { player: bob }, host), /Manage Server/);
  await refuses(() => admin("season", {}, host), /Manage Server/);
});

test("hosts can be cleared, and cannot be everyone", async () => {
  const { ann, bob, guild, host, admin, duel, refuses } = await withHost();
  await refuses(() => admin("settings", { hosts: guild.everyone }), /anyone void/);
  const cleared = textOf(await admin("settings", { clear: "hosts" }));
  expect(cleared).toContain("managers only");
  expect(cleared).not.toContain("Integrations");
  await duel(ann, bob);
  await refuses(() => admin("void", { player: ann }, host), /Manage Server/);
});

test("the settings show a deleted role or channel, and claim neither when Discord is silent", async () => {
  const { discord, guild, hosts, admin, cost } = await withHost({ tolerate: [10003] });
  const lounge = guild.addChannel({ name: "lounge" });
  expect(textOf(await admin("settings", { channel: lounge }))).not.toContain("⚠️");
  lounge.delete();
  guild.deleteRole(hosts);
  const shown = textOf(await admin("settings"));
  expect(shown).toMatch(/⚠️ The channel for play has been deleted/);
  expect(shown).toMatch(/⚠️ The hosts' role has been deleted/);
  expect(
    (await cost(() => admin("settings"))).filter(({ method }) => method === "GET"),
  ).toHaveLength(5);

  discord.latency = ({ method }) => (method === "GET" ? { after: 800 } : undefined);
  expect(textOf(await admin("settings"))).not.toContain("⚠️");
});
