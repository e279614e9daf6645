import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";

test("a server stored by release 1.2 keeps every setting, and its open events", async () => {
  const { ann, mod, guild, channel, store, admin, rps, idle } = await openClub();
  const [hosts, crown] = ["Hosts", "Crown"].map((name) => guild.addRole({ name }));
  await rps(mod, "tournament", { name: "Old Cup" });
  const key = `server:${guild.id}`;
  const { sections, ...own } = store.get(key);
  const value = {
    ...own,
    v: 3,
    organisers: "everyone",
    seasons: "quarterly",
    results: channel.id,
    championRole: crown.id,
    hosts: hosts.id,
    tournaments: sections.tournaments.events,
  };
  store.write(key, JSON.stringify({ ...JSON.parse(store.text(key)), value }));
  await idle();

  // Changing one section leaves the others.
  for (const options of [{}, { clock: 30, seasons: "quarterly" }]) {
    const shown = textOf(await admin("settings", options));
    expect(shown).toMatch(new RegExp(`🎤.*<@&${hosts.id}>`));
    expect(shown).toMatch(new RegExp(`👑.*<@&${crown.id}>`));
    expect(shown).toMatch(new RegExp(`📣.*<#${channel.id}>`));
    expect(shown).toMatch(/📅.*quarter/i);
    expect(shown).toMatch(/🏆.*(everyone|anyone)/i);
    expect(textOf(await rps(ann, "tournament"))).toContain("Old Cup");
  }
  expect(store.get(key)).not.toHaveProperty("hosts");
});
