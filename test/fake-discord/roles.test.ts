import { expect, test } from "vitest";
import { codeOf, option, scene } from "./scene.ts";

test("a role is given and taken only as Discord allows", async () => {
  const { discord, client, guild, bob } = await scene();
  const path = (role, user = bob) => `/guilds/${guild.id}/members/${user.id}/roles/${role.id}`;
  const give = (...target) => codeOf(client.rest.put(path(...target)));
  const role = guild.addRole({ name: "Regular" });
  expect([await give(role), await give(role)]).toEqual(["accepted", "accepted"]);
  expect(guild.holdersOf(role)).toEqual([bob]);
  await client.rest.delete(path(role));

  expect(await give(role, discord.addUser({ name: "Stranger" }))).toBe(10007);
  expect(await give({ id: "1" })).toBe(10011);
  expect(await give(guild.addRole({ name: "Booster", managed: true }))).toBe(50013);
  guild.demandsTwoFactor = true;
  expect(await give(role)).toBe(60003);
  guild.demandsTwoFactor = false;
  guild.moveRole(role);
  expect(await give(role)).toBe(50013);
  guild.moveRole(guild.botRole);
  guild.botRole.permissions.clear();
  expect(await give(role)).toBe(50013);
  expect(guild.holdersOf(role)).toEqual([]);
});

test("discord.js reads a role option, and the member's roles", async () => {
  const { discord, guild, channel, bob, receive } = await scene();
  discord.seedCommand({ name: "seat", description: "Seat", options: [option(8, "table")] });
  const table = guild.addRole({ name: "Window", permissions: ["KickMembers"] });
  guild.giveRole(bob, table);
  const { interaction } = await receive(() => discord.command(bob, channel, "seat", { table }));
  await interaction.reply("Seated");
  expect(interaction.options.getRole("table")).toMatchObject({ id: table.id, name: "Window" });
  expect(interaction.member.roles.cache.has(table.id)).toBe(true);
  expect(interaction.memberPermissions.has("KickMembers")).toBe(true);

  guild.deleteRole(table);
  await expect(discord.command(bob, channel, "seat", { table })).rejects.toThrow(/no role/);
  await expect(discord.command(bob, channel, "seat", { table: bob })).rejects.toThrow(/a role/);
});

test("a server counts each role's holders, and lists only the channels that the bot can view", async () => {
  const { discord, client, guild, channel, ann, bob } = await scene();
  const [regular, unused] = ["Regular", "Unused"].map((name) => guild.addRole({ name }));
  for (const user of [ann, bob]) guild.giveRole(user, regular);
  expect(await client.rest.get(`/guilds/${guild.id}/roles/member-counts`)).toEqual({
    [regular.id]: 2,
    [unused.id]: 0,
    [guild.botRole.id]: 1,
  });
  guild.addChannel({ name: "staff" }).hideFrom(discord.bot);
  expect(await client.rest.get(`/guilds/${guild.id}/channels`)).toMatchObject([{ id: channel.id }]);
});
