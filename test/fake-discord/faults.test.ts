import { expect, test, vi } from "vitest";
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

test("a fault can pick one server, on token routes too, and is lifted alone", async () => {
  const { discord, ann, guild, channel, receive, replied, send } = await scene();
  const other = discord.addGuild({ name: "Other" });
  other.addMember(ann);
  const elsewhere = other.addChannel({ name: "general" });
  const earlier = await replied("earlier");
  const liftHere = discord.fail({ when: ({ guildId }) => guildId === guild.id, status: 403 });
  const liftElsewhere = discord.fail({
    path: /^\/channels/,
    when: (it) => it.channelId === elsewhere.id,
    status: 404,
  });

  const { interaction } = await receive();
  const attempts = async () => [
    await codeOf(interaction.reply("answer")),
    await codeOf(earlier.interaction.editReply("edit")),
    await codeOf(send({ content: "post" })),
    await codeOf(send({ content: "post" }, elsewhere)),
  ];
  expect(await attempts()).toEqual([50013, 50013, 50013, 0]);
  expect(discord.requests.at(-4)).toMatchObject({ channelId: channel.id, guildId: guild.id });
  expect((await replied("heard", elsewhere)).message.content).toBe("heard");
  liftHere();
  expect(await attempts()).toEqual(["accepted", "accepted", "accepted", 0]);
  liftElsewhere();
  expect(await codeOf(send({ content: "post" }, elsewhere))).toBe("accepted");
});

test.each([
  { drop: "close", afterApplying: false, result: "UND_ERR_SOCKET", seen: [0], posted: 0 },
  { drop: "close", afterApplying: true, result: "UND_ERR_SOCKET", seen: [0], posted: 1 },
  { drop: "reset", afterApplying: false, result: "accepted", seen: [0, 200], posted: 1 },
  { drop: "reset", afterApplying: true, result: "accepted", seen: [0, 200], posted: 2 },
])(
  "a $drop with afterApplying $afterApplying leaves $posted posted",
  async ({ drop, afterApplying, result, seen, posted }) => {
    const { discord, channel, send } = await scene();
    discord.failNext({ method: "POST", drop, afterApplying });
    expect(await codeOf(send({ content: "hi" }))).toBe(result);
    expect(statuses(discord, seen.length)).toEqual(seen);
    expect(channel.messages).toHaveLength(posted);
  },
);

test("a delay holds a request for its time, and may end in a refusal", async () => {
  const { discord, send } = await scene();
  discord.failNext({ delay: 60 });
  discord.failNext({ delay: 60, status: 403 });
  for (const result of ["accepted", 50013]) {
    const start = performance.now();
    expect(await codeOf(send({ content: "hi" }))).toBe(result);
    expect(performance.now() - start).toBeGreaterThan(50);
  }
});

test.each([
  [false, 0],
  [true, 1],
])("lifting a delay releases its request (afterApplying %s)", async (afterApplying, posted) => {
  const { discord, client, channel, send } = await scene();
  const when = vi.fn(() => true);
  const lift = discord.fail({ method: "POST", when, delay: 3_600_000, afterApplying });
  const answered = vi.fn();
  const sending = send({ content: "hi" }).then(answered);
  await vi.waitFor(() => expect(when).toHaveBeenCalled());
  await client.rest.get(`/channels/${channel.id}`);
  expect([channel.messages.length, answered.mock.calls.length]).toEqual([posted, 0]);
  lift();
  await sending;
  expect(channel.messages).toHaveLength(1);
});

test("a fault that would do nothing is an error", async () => {
  const { discord } = await scene();
  expect(() => discord.fail({ method: "POST" })).toThrow("a status, a drop or a delay");
});
