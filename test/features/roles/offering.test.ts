import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";

async function openOffer(options) {
  const club = await openClub(options);
  const prize = club.guild.addRole({ name: "Champion" });
  const offer = (role = prize, ...who) => club.admin("settings", { "champion-role": role }, ...who);
  const accepts = async (...args) => expect(textOf(await offer(...args))).toContain("Saved");
  const declines = (reason, ...args) => club.refuses(() => offer(...args), reason);
  return { ...club, prize, accepts, declines };
}

test("a prize carries no privilege, in the server or in any channel in view", async () => {
  const { guild, channel, prize, accepts, declines } = await openOffer();
  await declines(/Everyone has that role/, guild.everyone);
  await declines(/belongs to a bot or an integration/, guild.botRole);
  for (const name of ["Administrator", "BanMembers", "ModerateMembers", "MentionEveryone"])
    await declines(`(\`${name}\`)`, guild.addRole({ name, permissions: [name, "AddReactions"] }));
  prize.overwrites.set(channel.id, ["ManageMessages"]);
  await declines(`in <#${channel.id}> (\`ManageMessages\`)`);

  prize.overwrites.set(channel.id, ["ViewChannel"]);
  for (const role of [prize, guild.everyone]) role.permissions.add("MentionEveryone");
  await accepts();
});

test("no role is both a prize and the hosts'", async () => {
  const { guild, prize, admin, refuses, accepts, declines } = await openOffer();
  await refuses(() => admin("settings", { hosts: prize, "champion-role": prize }), /anyone a host/);
  await accepts();
  await refuses(() => admin("settings", { hosts: prize }), /is a prize/);
  await admin("settings", { clear: "champion-role" });
  await admin("settings", { hosts: prize });
  await declines(/is the `hosts` role/);
  await accepts(guild.addRole({ name: "Winner" }));
});

test("a member offers only what they could give themselves", async () => {
  const { guild, channel, prize, member, accepts, declines } = await openOffer();
  const [max, staff] = [member("Max", { manager: true }), guild.addRole({ name: "Staff" })];
  guild.giveRole(max, staff);
  // In a channel, the same bit means only Manage Permissions.
  staff.overwrites.set(channel.id, ["ManageRoles"]);
  await declines(/you need the Manage Roles/, prize, max);
  staff.permissions.add("Administrator");
  await declines(/not below your highest role/, prize, max);
  guild.giveRole(max, prize);
  await declines(/not below your highest role/, prize, max);
  guild.takeRole(max, prize);
  guild.moveRole(staff);
  await accepts(prize, max);
});

test("what the bot lacks is named when the role is chosen, and in the settings later", async () => {
  const { guild, prize, admin, accepts, declines } = await openOffer();
  guild.botRole.permissions.clear();
  await declines(/I need the Manage Roles permission/);
  guild.botRole.permissions.add("ManageRoles");
  await accepts();
  guild.moveRole(prize);
  await declines(/Drag my role above/);
  expect(textOf(await admin("settings"))).toMatch(/⚠️ .*Drag my role above/);
  guild.deleteRole(prize);
  expect(textOf(await admin("settings"))).toMatch(
    /⚠️ The role for a season's champion has been deleted/,
  );
});

test.each([
  ["fails", { path: /channels$/, drop: "close" }],
  ["gives no counts", { path: /member-counts$/, drop: "close" }],
  ["is late", { path: /members/, delay: 5000 }],
])("a look-up that %s refuses the role", async (_, fault) => {
  const { discord, accepts, declines } = await openOffer();
  const lift = discord.fail({ method: "GET", ...fault });
  await declines(/Try again/);
  lift();
  await accepts();
});

test("a server with the commands alone is told to add the bot", async () => {
  const { discord, member, declines } = await openOffer({ tolerate: [10004] });
  const home = discord.addGuild({ name: "Bare", commandsOnly: true });
  const [max, channel] = [
    member("Max", { home, manager: true }),
    home.addChannel({ name: "games" }),
  ];
  await declines(/I am not a member/, home.addRole({ name: "Champion" }), max, channel);
});

test("a role that others hold is refused, since it may moderate a channel that the bot cannot see", async () => {
  const { discord, guild, ann, prize, admin, accepts, declines } = await openOffer();
  const backRoom = guild.addChannel({ name: "staff" });
  backRoom.hideFrom(discord.bot);
  const staff = guild.addRole({ name: "Staff" });
  staff.overwrites.set(backRoom.id, ["ViewChannel", "ManageMessages"]);
  guild.giveRole(ann, staff);
  await declines(/held by someone who did not win it/, staff);

  expect(textOf(await admin("settings"))).not.toContain("hidden from me");
  await accepts();
  expect(textOf(await admin("settings"))).toContain("hidden from me");
  guild.giveRole(ann, prize);
  expect(textOf(await admin("settings"))).toMatch(/⚠️ .*did not win it/);
});
