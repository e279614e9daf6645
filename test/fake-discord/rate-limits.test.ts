import { expect, test } from "vitest";
import { scene } from "./scene.ts";

const HOUR = 3_600_000;

/** Goes round discord.js, which would wait rather than meet the limit. */
const ask = (discord, method, path) =>
  fetch(`${discord.apiUrl}/v10${path}`, {
    method,
    headers: { authorization: `Bot ${discord.token}`, "content-type": "application/json" },
    body: method === "GET" ? undefined : JSON.stringify({ content: "hi" }),
  });

test("there are no limits unless they are asked for", async () => {
  const { discord, channel } = await scene();
  for (let count = 0; count < 6; count += 1) {
    const { status, headers } = await ask(discord, "POST", `/channels/${channel.id}/messages`);
    expect([status, headers.get("x-ratelimit-limit")]).toEqual([200, null]);
  }
});

test("a bucket belongs to one route in one channel, and says what is left", async () => {
  const rateLimits = { channel: { limit: 2, ms: HOUR } };
  const { discord, guild, channel } = await scene({ rateLimits });
  const post = (place) => ask(discord, "POST", `/channels/${place.id}/messages`);
  const [first, second, third] = [await post(channel), await post(channel), await post(channel)];
  expect(Object.fromEntries(first.headers)).toMatchObject({
    "x-ratelimit-limit": "2",
    "x-ratelimit-remaining": "1",
    "x-ratelimit-reset-after": "3600",
  });
  expect(first.headers.get("x-ratelimit-reset") - Date.now() / 1000).toBeCloseTo(3600, -2);
  expect([second.status, second.headers.get("x-ratelimit-remaining")]).toEqual([200, "0"]);

  const body = await third.json();
  expect([third.status, body]).toEqual([
    429,
    {
      message: "You are being rate limited.",
      retry_after: expect.closeTo(3600, -2),
      global: false,
    },
  ]);
  expect(Object.fromEntries(third.headers)).toMatchObject({
    "retry-after": String(Math.ceil(body.retry_after)),
    "x-ratelimit-scope": "user",
    "x-ratelimit-bucket": first.headers.get("x-ratelimit-bucket"),
  });
  expect([channel.messages.length, discord.rateLimitedCount, discord.refusals]).toEqual([2, 1, []]);

  expect((await post(guild.addChannel({ name: "other" }))).status).toBe(200);
  const edit = ({ id }) => ask(discord, "PATCH", `/channels/${channel.id}/messages/${id}`);
  const [one, two] = channel.messages;
  const edits = [await edit(one), await edit({ id: "1" }), await edit(two)];
  expect(edits.map(({ status }) => status)).toEqual([200, 404, 429]);
  expect(edits[1].headers.get("x-ratelimit-remaining")).toBe("0");
});

test("each interaction token has buckets of its own", async () => {
  const { discord, replied } = await scene({ rateLimits: { webhook: { limit: 1, ms: HOUR } } });
  const [one, two] = [await replied("one"), await replied("two")];
  const followUp = async ({ exchange }) =>
    (await ask(discord, "POST", `/webhooks/${discord.applicationId}/${exchange.token}`)).status;
  expect([await followUp(one), await followUp(one), await followUp(two)]).toEqual([200, 429, 200]);
});

test("the global limit spans the bot's routes, and spares an interaction's", async () => {
  const rateLimits = { global: { limit: 5, ms: HOUR } };
  const { discord, channel, replied } = await scene({ rateLimits });
  while (discord.requestCount < 5) expect((await ask(discord, "GET", "/users/@me")).ok).toBe(true);
  const refused = await ask(discord, "POST", `/channels/${channel.id}/messages`);
  expect([refused.status, (await refused.json()).global]).toEqual([429, true]);
  expect(Object.fromEntries(refused.headers)).toMatchObject({
    "x-ratelimit-global": "true",
    "x-ratelimit-scope": "global",
  });
  const { interaction, message } = await replied("answered");
  await interaction.editReply("edited");
  expect(message.content).toBe("edited");
});

test("discord.js paces itself by the headers, while the world's clock stands still", async () => {
  const rateLimits = { channel: { limit: 2, ms: 150 } };
  const { discord, channel, send } = await scene({ rateLimits });
  await send({ content: "learns the bucket" });
  const start = performance.now();
  for (let count = 0; count < 6; count += 1) await send({ content: "more" });
  expect(performance.now() - start).toBeGreaterThan(290);
  expect(channel.messages).toHaveLength(7);
  expect(discord.rateLimitedCount).toBeLessThanOrEqual(1);
});
