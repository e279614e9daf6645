import { expect, test } from "vitest";
import { button, codeOf, row, scene } from "./scene.ts";

const callback = (client, { id, token }, body) =>
  codeOf(client.rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false }));

test("a click updates the live message, and a snapshot keeps the old buttons", async () => {
  const { discord, ann, bob, receive, replied } = await scene();
  const { message } = await replied({ content: "one", components: [row(button("more"))] });
  expect(message.interaction).toMatchObject({ user: ann, command: "hello" });
  const old = message.snapshot();

  const first = await receive(() => discord.click(bob, message, "more"));
  const response = await first.interaction.update({
    components: [row(button("end", { disabled: true }))],
    withResponse: true,
  });
  expect(response.resource.message.id).toBe(message.id);
  expect(await first.exchange).toMatchObject({
    answered: true,
    callbackType: 7,
    acknowledgements: 1,
  });
  expect(message.content).toBe("one");
  await expect(discord.click(bob, message, "more")).rejects.toThrow('no button "more"');
  await expect(discord.click(bob, message, "end")).rejects.toThrow("disabled");

  for (const [seen, target, id] of [
    [old, "more", "more"],
    [message, { customId: "other" }, "other"],
  ]) {
    const { interaction } = await receive(() => discord.click(bob, seen, target));
    expect(interaction.customId).toBe(id);
    await interaction.deferUpdate();
    await interaction.editReply(id);
    expect(message.content).toBe(id);
  }
  expect(discord.refusals).toEqual([]);
});

test("the first answer is due in 3 seconds", async () => {
  const { clock, channel, receive } = await scene();
  const [prompt, late] = [await receive(), await receive()];
  clock.time += 3000;
  await prompt.interaction.reply("in time");
  clock.time += 1;
  expect(await codeOf(late.interaction.reply("late"))).toBe(10062);
  expect(await late.exchange).toMatchObject({ answered: false, acknowledgements: 1 });
  expect(channel.messages.map((it) => it.content)).toEqual(["in time"]);
});

test("waiting ends when the bot never answers, and that token opens no webhook", async () => {
  const { receive } = await scene();
  const { interaction, exchange } = await receive();
  expect(await exchange).toMatchObject({ answered: false, message: null, acknowledgements: 0 });
  expect(await codeOf(interaction.webhook.send("hello?"))).toBe(10015);
});

test("a replayed interaction cannot be acknowledged again", async () => {
  const { discord, channel, receive, replied } = await scene();
  const { exchange } = await replied("once");
  const again = await receive(() => discord.replay(exchange));
  expect(await codeOf(again.interaction.reply("twice"))).toBe(40060);
  expect((await again.exchange).acknowledgements).toBe(2);
  expect(channel.messages).toHaveLength(1);
  expect(discord.refusals).toMatchObject([{ status: 400, code: 40060 }]);
});

test("a token lasts 15 minutes", async () => {
  const { clock, replied } = await scene();
  const { interaction, message } = await replied("new");
  clock.time += 15 * 60_000 - 1;
  await interaction.editReply("edited");
  clock.time += 1;
  expect(await codeOf(interaction.editReply("too late"))).toBe(50027);
  expect(message).toMatchObject({ content: "edited", editedAt: clock.time - 1 });
});

test("a command cannot be answered with an update, and may then be answered properly", async () => {
  const { client, receive } = await scene();
  const { interaction, exchange } = await receive();
  for (const type of [1, 6, 7, 8]) {
    expect(await callback(client, interaction, { type, data: { content: "x" } })).toBe(50035);
  }
  await interaction.reply("proper");
  expect(await exchange).toMatchObject({ callbackType: 4, acknowledgements: 5 });
});

test("a follow-up straight after a deferral fills it and ignores its own flag", async () => {
  const { channel, receive } = await scene();
  const { interaction } = await receive();
  await interaction.deferReply();
  await interaction.followUp({ content: "meant to be private", flags: 64 });
  expect(channel.messages).toMatchObject([{ content: "meant to be private", ephemeralFor: null }]);
});

test("a token reaches its own messages and no others", async () => {
  const { discord, ann, channel, replied } = await scene();
  const { interaction, message } = await replied("original");
  const { id } = await interaction.followUp("second");
  await interaction.editReply({ message: id, content: "changed" });
  expect((await interaction.fetchReply(id)).content).toBe("changed");
  expect(await codeOf(interaction.fetchReply(channel.say(ann, "mine").id))).toBe(10008);
  await interaction.deleteReply(id);
  discord.deleteMessage(message);
  expect(await codeOf(interaction.editReply("gone"))).toBe(10008);
  expect(channel.messages.map((it) => it.content)).toEqual(["mine"]);
});

test("only a user-installed app is held to five follow-ups", async () => {
  const { discord, ann, bob, channel, replied } = await scene();
  for (const [place, sixth] of [
    [discord.groupDm([ann, bob]), 40094],
    [channel, "accepted"],
  ]) {
    const { interaction } = await replied("first", place);
    for (let count = 0; count < 5; count += 1) await interaction.followUp("more");
    expect(await codeOf(interaction.followUp("sixth"))).toBe(sixth);
  }
});

test("string and user selects carry what was picked", async () => {
  const { discord, ann, bob, receive, replied } = await scene();
  const tea = {
    type: 3,
    custom_id: "tea",
    placeholder: "Which?",
    options: [{ label: "Green", value: "green" }],
  };
  const { message } = await replied({ components: [row(tea), row({ type: 5, custom_id: "who" })] });
  const kind = await receive(() => discord.select(ann, message, "Which?", ["green"]));
  expect(kind.interaction.values).toEqual(["green"]);
  const who = await receive(() => discord.select(ann, message, "who", [bob]));
  expect(who.interaction.users.get(bob.id).displayName).toBe("Bob");
  await expect(discord.select(ann, message, "tea", ["black"])).rejects.toThrow("does not offer");
  await expect(discord.select(ann, message, "tea", [])).rejects.toThrow("takes one value");
});

test.each([0, 64])("a follow-up with flags %i is returned, edited and deleted", async (flags) => {
  const { discord, ann, replied } = await scene();
  const { interaction } = await replied("original");
  const { id } = await interaction.followUp({ content: "second", flags });
  expect(discord.message(id).ephemeralFor).toBe(flags ? ann : null);
  const edited = await interaction.editReply({ message: id, content: "changed" });
  expect([edited.id, edited.content, edited.flags.bitfield]).toEqual([id, "changed", flags]);
  await interaction.deleteReply(id);
  expect(await codeOf(interaction.deleteReply(id))).toBe(10008);
});

test("a clicked message names the interaction that posted it, whatever has edited it", async () => {
  const { discord, bob, receive, replied, send } = await scene();
  const body = { components: [row(button("a"))] };
  const { interaction, message } = await replied(body);
  const originOf = async ({ id }) => {
    const click = await receive(() => discord.click(bob, discord.message(id), "a"));
    await click.interaction.update("clicked");
    return click.interaction.message.interactionMetadata?.id;
  };
  for (const posted of [message, message, await interaction.followUp(body)]) {
    expect(await originOf(posted)).toBe(interaction.id);
  }
  expect(await originOf(await send(body))).toBeUndefined();
});
