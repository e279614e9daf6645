import { once } from "node:events";
import { GatewayIntentBits, REST } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { logIn, newClient, scene } from "./scene.ts";

test("the token names the application, and no other is accepted", async () => {
  const { discord, client } = await scene();
  expect(atob(discord.token.split(".")[0])).toBe(discord.applicationId);
  expect((await client.rest.get("/applications/@me")).verify_key).toMatch(/^[0-9a-f]{64}$/);
  const rest = new REST({ api: discord.apiUrl }).setToken("wrong");
  await expect(rest.get("/users/@me")).rejects.toMatchObject({ status: 401 });
  await expect(newClient(discord).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
});

test("privileged intents and a spent session allowance stop a login", async () => {
  const { discord } = await scene();
  const greedy = newClient(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(greedy.login(discord.token)).rejects.toThrow("disallowed intents");
  discord.sessionStartLimit.remaining = 0;
  await expect(newClient(discord).login(discord.token)).rejects.toThrow("Not enough sessions");
});

test.each([4000, 1006])("after a %i the bot resumes and hears what it missed", async (code) => {
  const { discord, replied } = await scene();
  discord.dropConnections(code);
  expect((await replied("caught up")).exchange.answered).toBe(true);
  expect(discord.sessionStartLimit.remaining).toBe(999);
});

test("after a 4009 the bot starts a new session", async () => {
  const { discord, replied } = await scene();
  discord.dropConnections(4009);
  await discord.connected();
  expect((await replied("back")).exchange.answered).toBe(true);
  expect(discord.sessionStartLimit.remaining).toBe(998);
});

test("a fatal close reaches the bot", async () => {
  const { discord, client } = await scene();
  const closed = once(client, "shardDisconnect");
  discord.dropConnections(4004);
  await discord.disconnected();
  expect((await closed)[0].code).toBe(4004);
});

test("each shard's client hears its own servers, and shard 0 the DMs", async () => {
  const discord = await startFakeDiscord({ shards: 2 });
  onTestFinished(() => discord.close());
  discord.seedCommand({ name: "hello", description: "Say hello" });
  const ann = discord.addUser({ name: "Ann" });
  const places = [1, 0, 1].map((shard) => {
    const guild = discord.addGuild({ name: "Server", shard });
    guild.addMember(ann);
    return guild.addChannel({ name: "general" });
  });
  for (const shard of [0, 1]) {
    const client = await logIn(discord, { shards: [shard], shardCount: 2 });
    client.on("interactionCreate", (interaction) => interaction.reply(`shard ${shard}`));
  }
  await discord.connected();
  const answers = [];
  for (const place of [...places, discord.botDm(ann)]) {
    answers.push((await discord.command(ann, place, "hello")).message.content);
  }
  await discord.quiet();
  expect(answers).toEqual(["shard 1", "shard 0", "shard 1", "shard 0"]);
  expect(places.map(({ guild }) => (BigInt(guild.id) >> 22n) % 2n)).toEqual([1n, 0n, 1n]);
  expect(discord.refusals).toEqual([]);
});
