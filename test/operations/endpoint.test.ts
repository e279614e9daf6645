import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { signedRequest } from "../../src/fake-discord/interactions/endpoint.ts";
import { MINUTE } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";

const PING = '{ "type": 1 }';

async function open() {
  const club = await openClub({ env: { TRANSPORT: "http" } });
  const { discord, clock } = club;
  const origin = `http://127.0.0.1:${club.portOf("/interactions")}`;
  return {
    ...club,
    origin,
    signed: (body, at = clock.now(), key = discord.keys.privateKey) => signedRequest(body, key, at),
    send: (request) => fetch(`${origin}/interactions`, request),
  };
}

test("a ping is answered inline, and an interaction by callback and then 202", async () => {
  const { ann, discord, channel, send, signed } = await open();
  expect(await (await send(signed(PING))).json()).toEqual({ type: 1 });

  let sent = null;
  discord.delivery = (interaction) => {
    sent = send(signed(JSON.stringify(interaction.payload))).then(({ status }) => [
      status,
      interaction.answered,
    ]);
  };
  await discord.command(ann, channel, "rps help");
  expect(await sent).toEqual([202, true]);
});

test("what Discord did not just sign is refused", async () => {
  const { clock, send, signed, origin } = await open();
  const huge = " ".repeat(1_000_001);
  const cases = [
    [401, { method: "POST", body: PING }],
    [401, { ...signed(PING), body: '{"type":1}' }],
    [401, signed(PING, clock.now(), generateKeyPairSync("ed25519").privateKey)],
    [401, signed(PING, clock.now() - 2 * MINUTE)],
    [401, signed(PING, clock.now() + 2 * MINUTE)],
    [400, signed("{")],
    [400, signed("null")],
    [413, signed(huge)],
    [413, { ...signed(huge), body: new Blob([huge]).stream(), duplex: "half" }],
    [405, { method: "GET" }],
  ];
  for (const [status, request] of cases) expect((await send(request)).status).toBe(status);
  expect((await fetch(origin)).status).toBe(404);
  expect((await send(signed(PING))).status).toBe(200);
});

test("a port in use is refused by its setting's name", async () => {
  const { start, portOf } = await open();
  const taken = String(portOf("/interactions"));
  await expect(start({ STORE_URL: "memory://", PORT: taken })).rejects.toThrow(/in use. Set PORT/);
  await expect(start({ STORE_URL: "memory://", METRICS_PORT: taken })).rejects.toThrow(
    /Set METRICS_PORT/,
  );
});
