import { PermissionsBitField } from "discord.js";
import { expect, test } from "vitest";
import { codeOf, ORDER, option, scene } from "./scene.ts";

const command = (more) => ({ name: "test", description: "Test", ...more });
const globalPath = (discord) => `/applications/${discord.applicationId}/commands`;

test("options reach discord.js resolved", async () => {
  const { discord, ann, bob, channel, receive } = await scene();
  channel.hideFrom(bob);
  const values = { kind: "green", cups: 2, milk: false, for: bob, where: channel };
  const { interaction, exchange } = await receive(() =>
    discord.command(ann, channel, "order tea", values),
  );
  const { options } = interaction;
  expect([
    options.getSubcommand(),
    options.getString("kind"),
    options.getInteger("cups"),
    options.getBoolean("milk"),
  ]).toEqual(["tea", "green", 2, false]);
  expect([options.getUser("for").id, options.getChannel("where").id]).toEqual([bob.id, channel.id]);
  await interaction.reply("ok");
  const { members } = (await exchange).payload.data.resolved;
  expect(new PermissionsBitField(members[bob.id].permissions).has("ViewChannel")).toBe(false);
});

test("what Discord's client would not send is not sent", async () => {
  const { discord, ann, guild, channel } = await scene();
  const forum = guild.addChannel({ name: "forum", kind: "forum" });
  discord.seedCommand(command({ contexts: [0] }));
  for (const [name, values, complaint] of [
    ["nothing", {}, "no command"],
    ["order", {}, "needs a subcommand"],
    ["order coffee", {}, "no command"],
    ["order tea", {}, 'requires the option "kind"'],
    ["order tea", { kind: "black" }, "one of green"],
    ["order tea", { kind: "green", sugar: true }, 'no option "sugar"'],
    ["order tea", { kind: "green", cups: 5 }, "from 1 to 4"],
    ["order tea", { kind: "green", for: "Bob" }, "a user"],
    ["order tea", { kind: "green", where: forum }, "of a kind"],
  ]) {
    await expect(discord.command(ann, channel, name, values)).rejects.toThrow(complaint);
  }
  await expect(discord.command(ann, discord.botDm(ann), "test")).rejects.toThrow("no command");
  await expect(discord.command(discord.addUser({ name: "Cy" }), channel, "test")).rejects.toThrow(
    "cannot see",
  );
});

test("each kind of place has its own payload", async () => {
  const { discord, ann, bob, guild, channel, replied } = await scene();
  const foreign = discord.addGuild({ name: "Elsewhere", installed: false });
  foreign.addMember(ann);
  const abroad = foreign.addChannel({ name: "lobby" });
  for (const [place, context, owners, type] of [
    [channel, 0, { 0: guild.id }, 0],
    [guild.addChannel({ name: "post", kind: "forum-post" }), 0, { 0: guild.id }, 11],
    [abroad, 0, { 1: ann.id }, 0],
    [discord.botDm(ann), 1, { 0: "0" }, 1],
    [discord.groupDm([ann, bob]), 2, { 1: ann.id }, 3],
  ]) {
    const { interaction, exchange, message } = await replied("hi", place);
    expect(interaction).toMatchObject({
      context,
      channelId: place.id,
      guildId: place.guild?.id ?? null,
      user: { id: ann.id },
    });
    expect(exchange.payload.authorizing_integration_owners).toEqual(owners);
    expect(exchange.payload.channel.type).toBe(type);
    expect(["member" in exchange.payload, "user" in exchange.payload]).toEqual([
      context === 0,
      context !== 0,
    ]);
    expect(message.ephemeralFor).toBeNull();
  }
  const { interaction } = await replied("hi");
  expect([interaction.guildLocale, interaction.member.displayName]).toEqual(["de", "Annie"]);
  expect(interaction.memberPermissions.has("ManageGuild")).toBe(true);
  foreign.externalApps = false;
  expect((await replied("hi", abroad)).message.ephemeralFor).toBe(ann);
});

test("commands read back as Discord gives them", async () => {
  const { discord, client } = await scene();
  const path = globalPath(discord);
  const { id } = discord.commands()[1];
  await client.rest.put(path, { body: [{ ...ORDER, name_localizations: { de: "bestellen" } }] });
  const [plain, ...others] = await client.rest.get(path);
  expect(others).toEqual([]);
  expect(plain).toMatchObject({
    id,
    type: 1,
    nsfw: false,
    default_member_permissions: null,
    contexts: null,
  });
  expect(plain).not.toHaveProperty("name_localizations");
  expect(plain.options[0].options[1]).not.toHaveProperty("required");
  const [full] = await client.rest.get(path, {
    query: new URLSearchParams("with_localizations=true"),
  });
  expect(full).toMatchObject({
    name_localizations: { de: "bestellen" },
    description_localizations: null,
  });

  await client.application.commands.delete(id);
  expect(await codeOf(client.application.commands.delete(id))).toBe(10063);
});

test("a server's commands need the bot to have joined", async () => {
  const { discord, client } = await scene();
  const guild = discord.addGuild({ name: "Later", installed: false });
  const register = () => codeOf(client.application.commands.create(command(), guild.id));
  expect(await register()).toBe(50001);
  const joined = new Promise((resolve) => client.once("guildCreate", resolve));
  guild.install();
  expect((await joined).name).toBe("Later");
  expect(await register()).toBe("accepted");
  expect(discord.commands(guild)).toMatchObject([{ name: "test", guild_id: guild.id }]);
});

test("bad definitions are refused and change nothing", async () => {
  const { discord, client } = await scene();
  const put = (body) => codeOf(client.rest.put(globalPath(discord), { body }));
  const choices = Array.from({ length: 25 }, () => ({
    name: "x".repeat(100),
    value: "x".repeat(100),
  }));
  for (const bad of [
    { name: "Capital" },
    { name: "two words" },
    { description: "" },
    { description: "x".repeat(101) },
    { name_localizations: { klingon: "test" } },
    { options: [option(3, "a"), option(3, "a")] },
    { options: [option(3, "a"), option(3, "b", { name_localizations: { de: "a" } })] },
    { options: [option(3, "a"), option(3, "b", { required: true })] },
    { options: [option(1, "a"), option(3, "b")] },
    { options: [option(1, "a", { options: [option(1, "b")] })] },
    { options: [option(4, "a", { choices: [{ name: "a", value: "a" }] })] },
    { options: [option(3, "a", { choices }), option(3, "b", { choices })] },
  ]) {
    expect(await put([command(bad)]), JSON.stringify(bad).slice(0, 200)).toBe(50035);
  }
  expect(await put([command(), command()])).toBe(50035);
  expect(await put(Array.from({ length: 101 }, (_, n) => command({ name: `c${n}` })))).toBe(30032);
  expect(discord.commands().map(({ name }) => name)).toEqual(["hello", "order"]);
});
