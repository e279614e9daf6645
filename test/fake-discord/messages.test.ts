import { expect, test } from "vitest";
import { button, codeOf, row, scene } from "./scene.ts";

const x = (length) => "x".repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const embed = (fields) => ({ embeds: [fields] });

const LIMITS = {
  content: [2000, (n) => ({ content: x(n) })],
  "content outside the basic plane": [2000, (n) => ({ content: "𠮷".repeat(n) })],
  "nodes of content": [200, (n) => ({ content: "🍵".repeat(n) })],
  "nodes of a description": [200, (n) => embed({ description: "<@1>".repeat(n) })],
  "nodes of a field": [200, (n) => embed({ fields: [{ name: "x", value: "`x`".repeat(n) }] })],
  embeds: [10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  title: [256, (n) => embed({ title: ` ${x(n)} ` })],
  description: [4096, (n) => embed({ description: x(n) })],
  fields: [25, (n) => embed({ fields: many(n, (name) => ({ name, value: name })) })],
  "field name": [256, (n) => embed({ fields: [{ name: x(n), value: "x" }] })],
  "field value": [1024, (n) => embed({ fields: [{ name: "x", value: x(n) }] })],
  footer: [2048, (n) => embed({ footer: { text: x(n) } })],
  author: [256, (n) => embed({ author: { name: x(n) } })],
  "all embeds": [
    6000,
    (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] }),
  ],
  rows: [5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  buttons: [5, (n) => ({ components: [row(...many(n, button))] })],
  label: [80, (n) => ({ components: [row(button("a", { label: x(n) }))] })],
  "custom id": [100, (n) => ({ components: [row(button(x(n), { label: "a" }))] })],
  "uses of a custom id": [1, (n) => ({ components: many(n, () => row(button("same"))) })],
  options: [
    25,
    (n) => ({
      components: [
        row({ type: 3, custom_id: "a", options: many(n, (value) => ({ label: value, value })) }),
      ],
    }),
  ],
};

test("each size limit admits its last value and refuses the next", async () => {
  const { send } = await scene();
  for (const [name, [most, make]] of Object.entries(LIMITS)) {
    const codes = [await codeOf(send(make(most))), await codeOf(send(make(most + 1)))];
    expect(codes, name).toEqual(["accepted", 50035]);
  }
});

test("a refusal names the field and leaves the message as it was", async () => {
  const { replied, send } = await scene();
  const { interaction, message } = await replied("kept");
  await expect(interaction.editReply(embed({ title: x(257) }))).rejects.toThrow("embeds[0].title");
  expect(await codeOf(interaction.editReply({ content: null }))).toBe(50006);
  expect(await codeOf(send({ content: " " }))).toBe(50006);
  expect(await codeOf(send({ components: [row(button("a", { emoji: { name: "tea" } }))] }))).toBe(
    50035,
  );
  expect(message).toMatchObject({ content: "kept", embeds: [], editedAt: null });
});

test("an ephemeral message is its user's alone, and beyond the channel route", async () => {
  const { discord, client, ann, bob, channel, replied } = await scene();
  const { message } = await replied({
    content: "secret",
    flags: 64,
    components: [row(button("a"))],
  });
  expect([channel.visibleTo(ann), channel.visibleTo(bob)]).toEqual([[message], []]);
  await expect(discord.click(bob, message, "a")).rejects.toThrow("cannot see");
  const edit = client.rest.patch(`/channels/${channel.id}/messages/${message.id}`, {
    body: { content: "x" },
  });
  expect(await codeOf(edit)).toBe(10008);
});

test("only a new message pings, and only whom its content and allowed_mentions agree on", async () => {
  const { discord, ann, bob, replied, send } = await scene();
  const content = `<@${ann.id}> <@${bob.id}> @everyone`;
  const pinged = async (reply) => (await replied(reply)).message.pinged;
  expect(await pinged({ content })).toEqual([ann.id, bob.id]);
  expect(await pinged({ content, allowedMentions: { users: [bob.id] } })).toEqual([bob.id]);
  expect(await pinged({ content, allowedMentions: { parse: [] } })).toEqual([]);
  expect(await pinged({ content, flags: 64 })).toEqual([]);
  expect(await pinged(embed({ description: content }))).toEqual([]);
  expect(discord.message((await send({ content })).id).pinged).toEqual([
    ann.id,
    bob.id,
    "everyone",
  ]);
  const { interaction, message } = await replied("nobody");
  await interaction.editReply(content);
  expect(message.pinged).toEqual([]);
});

test("files are shown in embeds, and kept or dropped by an edit", async () => {
  const { replied } = await scene();
  const bytes = Buffer.from([0, 255, 13, 10]);
  const { interaction, message } = await replied({
    embeds: [{ image: { url: "attachment://chart.png" } }],
    files: [{ name: "chart.png", attachment: bytes }],
  });
  expect(message.attachments).toMatchObject([{ filename: "chart.png", bytes }]);
  expect(message.embeds[0].image.url).toBe(message.attachments[0].url);
  await interaction.editReply("still attached");
  expect(message.attachments).toHaveLength(1);
  await interaction.editReply({ attachments: [] });
  expect(message.attachments).toEqual([]);
  const huge = { name: "huge.bin", attachment: Buffer.alloc(10 * 1024 * 1024 + 1) };
  expect(await codeOf(interaction.followUp({ files: [huge] }))).toBe(40005);
});

test("the bot's permissions bind the channel routes, but not its replies", async () => {
  const { discord, client, ann, bob, guild, channel, replied, send } = await scene();
  const thread = guild.addChannel({ name: "aside", kind: "thread", parent: channel });
  const hi = { content: "hi" };
  channel.botPermissions.delete("EmbedLinks");
  expect(await codeOf(send(embed({ title: "x" })))).toBe(50013);
  const bare = await send({ ...hi, ...embed({ title: "x" }) });
  expect([bare.content, bare.embeds]).toEqual(["hi", []]);
  const read = () => codeOf(client.rest.get(`/channels/${channel.id}/messages/${bare.id}`));
  expect(await read()).toBe("accepted");
  channel.botPermissions.delete("ReadMessageHistory");
  expect(await read()).toBe(50001);
  channel.botPermissions.delete("SendMessages");
  expect([await codeOf(send(hi)), await codeOf(send(hi, thread))]).toEqual([50013, "accepted"]);
  channel.botPermissions.delete("ViewChannel");
  expect(await codeOf(send(hi, thread))).toBe(50001);
  const { interaction } = await replied("still heard");
  expect(interaction.appPermissions.toArray().sort()).toEqual([
    "AttachFiles",
    "SendMessagesInThreads",
  ]);
  expect(await codeOf(send(hi, discord.groupDm([ann, bob])))).toBe(50001);
  channel.delete();
  expect(await codeOf(send(hi, thread))).toBe(10003);
});

test("subscribers hear of each change", async () => {
  const { discord, replied } = await scene();
  const heard = [];
  for (const event of ["messageCreate", "messageUpdate", "messageDelete"]) {
    discord.on(event, ({ content }) => heard.push(`${event} ${content}`));
  }
  const { interaction } = await replied("a");
  await interaction.editReply("b");
  await interaction.deleteReply();
  expect(heard).toEqual(["messageCreate a", "messageUpdate b", "messageDelete b"]);
});

test("with recording off, no requests are kept and old messages are forgotten", async () => {
  const { discord, ann, channel, replied } = await scene({ record: false });
  const { message } = await replied("first");
  for (let count = 0; count < 50_000; count += 1) channel.say(ann, "chatter");
  expect(channel.messages).toHaveLength(50_000);
  expect(discord.message(message.id)).toBeUndefined();
  expect(discord.requests).toEqual([]);
  const ids = channel.messages.map(({ id }) => BigInt(id));
  expect(ids.every((id, index) => index === 0 || id > ids[index - 1])).toBe(true);
});

test("an enforced nonce returns the earlier message for five minutes, and no longer", async () => {
  const { clock, channel, send } = await scene();
  const body = { content: "once", nonce: x(25), enforce_nonce: true };
  const first = await send(body);
  clock.time += 5 * 60_000 - 1;
  expect(await send({ ...body, content: "twice" })).toEqual(first);
  expect([first.nonce, channel.messages.length]).toEqual([body.nonce, 1]);
  clock.time += 1;
  await send(body);
  await send({ ...body, nonce: "another" });
  await send({ ...body, enforce_nonce: false });
  expect(channel.messages).toHaveLength(4);
  expect(await codeOf(send({ ...body, nonce: x(26) }))).toBe(50035);
});

test("the bot deletes its own message once, and nobody else's", async () => {
  const { client, ann, channel, send } = await scene();
  const remove = ({ id }) => codeOf(client.rest.delete(`/channels/${channel.id}/messages/${id}`));
  const [own, anns] = [await send({ content: "mine" }), channel.say(ann, "hers")];
  expect([await remove(own), await remove(own), await remove(anns)]).toEqual([
    "accepted",
    10008,
    50013,
  ]);
  expect(channel.messages).toEqual([anns]);
});
