import { expect, test } from "vitest";
import { codeOf, scene } from "./scene.ts";

const statuses = (discord, count) => discord.requests.slice(-count).map(({ status }) => status);

test("ordered faults hit only matching requests, and are not counted as refusals", async () => {
  const { discord, replied } = await scene();
  discord.failNext({ method: "PATCH", path: /@original/, status: 403, times: 2 });
  const { interaction, message } = await replied("first");
  const edit = (content) => codeOf(interaction.editReply(content));
  expect([await edit("a"), await edit("b"), message.content, await edit("c")]).toEqual([
    50013,
    50013,
    "first",
    "accepted",
  ]);
  expect(discord.requests.at(-2)).toMatchObject({
    method: "PATCH",
    body: { content: "b" },
    status: 403,
    code: 50013,
  });
  expect(discord.refusals).toEqual([]);
});

test("discord.js waits out a 429 and retries a 502", async () => {
  const { discord, channel, send } = await scene();
  discord.failNext({ status: 429, code: 30046 });
  discord.failNext({ status: 502 });
  await send({ content: "at last" });
  expect(statuses(discord, 3)).toEqual([429, 502, 200]);
  expect(channel.messages).toHaveLength(1);
});

test("a lost answer makes the retry a second acknowledgement", async () => {
  const { discord, receive } = await scene();
  discord.failNext({ path: /callback/, status: 500, afterApplying: true });
  const { interaction, exchange } = await receive();
  expect(await codeOf(interaction.reply("shown"))).toBe(40060);
  expect(await exchange).toMatchObject({ acknowledgements: 2, message: { content: "shown" } });
});

test("latency lets one request overtake another, and quiet waits for both", async () => {
  const { discord, channel, receive } = await scene();
  discord.gatewayDelay = 20;
  const [first, second] = [await receive(), await receive()];
  discord.latency = ({ body }) => (body.data.content === "slow" ? { before: 400 } : { after: 10 });
  const slow = first.interaction.reply("slow");
  await second.interaction.reply("fast");
  await discord.quiet();
  expect(channel.messages.map(({ content }) => content)).toEqual(["fast", "slow"]);
  await slow;
});
