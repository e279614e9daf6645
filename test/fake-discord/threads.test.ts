import { expect, test } from "vitest";
import { button, codeOf, row, scene } from "./scene.ts";

const hi = { content: "hi" };
const pathOf = ({ channelId, id }) => `/channels/${channelId}/messages/${id}`;
const editByChannel = (client, message) => codeOf(client.rest.patch(pathOf(message), { body: hi }));

test("a message takes one thread, with its own id, given the permission", async () => {
  const { discord, client, ann, guild, channel, send } = await scene();
  const start = (message, name = "aside") =>
    client.rest.post(`${pathOf(message)}/threads`, { body: { name } });
  const message = channel.say(ann, "topic");
  expect(await codeOf(start(message))).toBe(50013);
  channel.botPermissions.add("CreatePublicThreads");
  expect(await codeOf(start(message, "x".repeat(101)))).toBe(50035);
  expect(await codeOf(start({ channelId: channel.id, id: "1" }))).toBe(10008);
  expect(await start(message)).toMatchObject({ id: message.id, type: 11, parent_id: channel.id });
  expect(await codeOf(start(message))).toBe(160004);

  const thread = discord.channels.get(message.id);
  await send(hi, thread);
  expect(thread.messages).toMatchObject([hi]);
  const post = guild.addChannel({ name: "post", kind: "forum-post" });
  for (const place of [thread, post, post.parent, discord.botDm(ann)]) {
    expect(await codeOf(start(place.say(ann, "topic"))), place.kind).toBe(50024);
  }
});

test("an archived thread takes no edits until a post or a click reopens it", async () => {
  const { discord, client, ann, guild, receive, replied, send } = await scene();
  const thread = guild.addChannel({ name: "aside", kind: "thread" });
  const { interaction, message } = await replied({ components: [row(button("a"))] }, thread);
  const secret = await replied({ content: "secret", flags: 64 }, thread);
  thread.archived = true;
  expect((await client.rest.get(`/channels/${thread.id}`)).thread_metadata.archived).toBe(true);
  expect(await editByChannel(client, message)).toBe(50083);
  expect(await codeOf(interaction.editReply("x"))).toBe(50083);
  expect(await codeOf(secret.interaction.editReply("x"))).toBe("accepted");
  expect([await codeOf(send({}, thread)), thread.archived]).toEqual([50006, true]);
  await send(hi, thread);
  expect(await editByChannel(client, message)).toBe("accepted");

  thread.archived = true;
  const click = await receive(() => discord.click(ann, message, "a"));
  expect(await codeOf(click.interaction.update("clicked"))).toBe("accepted");
});

test("a locked thread takes no posts or edits without Manage Threads", async () => {
  const { client, guild, replied, send } = await scene();
  const thread = guild.addChannel({ name: "aside", kind: "thread" });
  const { interaction, message } = await replied("first", thread);
  thread.locked = true;
  expect(await editByChannel(client, message)).toBe(160005);
  thread.archived = true;
  expect(await codeOf(send(hi, thread))).toBe(160005);
  expect(await codeOf(interaction.followUp("public"))).toBe(160005);
  expect(await codeOf(interaction.followUp({ content: "private", flags: 64 }))).toBe("accepted");
  expect(await editByChannel(client, message)).toBe(50083);
  thread.botPermissions.add("ManageThreads");
  expect([await codeOf(send(hi, thread)), thread.archived]).toEqual(["accepted", false]);
});

test("a private thread admits only its members, though a token still answers there", async () => {
  const { discord, client, ann, bob, guild, replied, send } = await scene();
  const thread = guild.addChannel({ name: "aside", kind: "private-thread" });
  thread.threadMembers.add(ann);
  await expect(discord.command(bob, thread, "hello")).rejects.toThrow("cannot see");
  const { interaction, exchange, message } = await replied("heard", thread);
  expect(exchange.payload.channel.type).toBe(12);
  expect(exchange.payload.authorizing_integration_owners).toEqual({ 0: guild.id });
  const attempts = async () => [
    await codeOf(send(hi, thread)),
    await editByChannel(client, message),
    await codeOf(interaction.editReply("by token")),
  ];
  expect(await attempts()).toEqual([50001, 50001, "accepted"]);
  thread.threadMembers.add(discord.bot);
  expect(await attempts()).toEqual(["accepted", "accepted", "accepted"]);
});

test("an app installed for its commands alone looks installed, but has no channels", async () => {
  const { discord, client, ann, replied, send } = await scene();
  const guild = discord.addGuild({ name: "No bot", commandsOnly: true, externalApps: false });
  guild.addMember(ann);
  const channel = guild.addChannel({ name: "general" });
  const { interaction, exchange, message } = await replied("heard", channel);
  expect(exchange.payload.authorizing_integration_owners).toEqual({ 0: guild.id });
  expect([message.ephemeralFor, interaction.guild]).toEqual([null, null]);
  expect(await codeOf(send(hi, channel))).toBe(50001);
  expect(await editByChannel(client, message)).toBe(50001);
  for (let count = 0; count < 6; count += 1) await interaction.followUp("no cap");
  guild.install();
  expect(await codeOf(send(hi, channel))).toBe("accepted");
});
