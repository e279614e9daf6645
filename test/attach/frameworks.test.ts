import { once } from "node:events";
import { expect, test } from "vitest";
import { commands } from "../../src/attach/index.ts";
import { SECOND } from "../../src/runtime/clock.ts";
import { newHost, openHostedClub } from "../support/host.ts";
import { textOf } from "../support/messages.ts";

const PING = { name: "ping", description: "Ping" };
const names = (discord) => discord.commands().map(({ name }) => name);

test("/rps comes back after the host sets its list, a few times, and the host is told how to keep it", async () => {
  const { ann, discord, host, lines, rps } = await openHostedClub();
  lines.length = 0;
  const overwrite = () => host.client.application.commands.set([PING]);
  for (let n = 0; n < 3; n++) {
    await overwrite();
    await expect.poll(() => names(discord)).toHaveLength(1 + commands.length);
  }
  expect(lines).toEqual([expect.stringMatching(/put back.*Add `rps.commands`.*Sapphire/)]);
  await discord.quiet();
  const { id } = discord.commands().find(({ name }) => name === "rps");
  expect(JSON.stringify((await rps(ann, "help")).message.embeds)).toContain(`:${id}>`);

  for (let n = 0; n < 2; n++) await overwrite();
  await discord.quiet();
  expect([names(discord), lines.slice(1)]).toEqual([
    ["ping"],
    [expect.stringContaining("stays deleted")],
  ]);
});

test("a framework that sets its list once the servers have arrived ends up with both", async () => {
  const club = await openHostedClub({ attach: false });
  const host = newHost(club, { intents: ["Guilds"] });
  club.discord.delayGuilds(200);
  const overwritten = once(host.client, "clientReady").then(() =>
    host.client.application.commands.set([PING]),
  );
  await club.attach({}, host);
  await host.login();
  await overwritten;
  await expect.poll(() => names(club.discord)).toHaveLength(1 + commands.length);
  expect(textOf(await club.play(club.ann))).toContain("Love-all");
});

test("a list that is set during our own registration loses nothing either", async () => {
  const { discord, host, attach } = await openHostedClub({ attach: false });
  await host.login();
  discord.latency = ({ method }) => (method === "POST" ? { after: 50 } : undefined);
  await attach();
  await expect.poll(() => names(discord), { interval: 5 }).toContain("rps");
  await host.client.application.commands.set([PING]);
  await expect.poll(() => names(discord)).toHaveLength(1 + commands.length);
});

test("a list that includes ours, or is another server's, draws no word and no request", async () => {
  const { discord, guild, host, lines, cost } = await openHostedClub();
  lines.length = 0;
  const requests = await cost(async () => {
    await host.client.application.commands.set([PING, ...commands]);
    await host.client.application.commands.set([PING], guild.id);
    await discord.quiet();
  });
  expect([requests.map(({ method }) => method), lines]).toEqual([["PUT", "PUT"], []]);
});

test.each([
  ["discord.js/14.10.2 Node.js/22.0.0", /needs discord.js 14.11 or later.*from 14.10/],
  [undefined, /needs discord.js 14.11 or later.*an earlier one/],
])("a client that calls itself %s is refused", async (agent, message) => {
  const club = await openHostedClub({ attach: false });
  const old = newHost(club);
  old.client.options.rest.userAgentAppendix = agent;
  await expect(club.attach({}, old)).rejects.toThrow(message);
});

test.each([
  [10 * SECOND, "Round 1 "],
  [SECOND, "Round 2 "],
])("a throw that a resume replays after %i ms leaves the match at %s", async (away, round) => {
  const { ann, discord, channel, clock, host, play, rps, idle } = await openHostedClub();
  await play(ann);
  discord.dropConnections();
  discord.command(ann, channel, "rps move", { choice: "rock" });
  await clock.advance(away);
  await new Promise((resolve) => host.client.ws.once("RESUMED", resolve));
  await idle();
  expect(textOf(await rps(ann, "score"))).toContain(round);
});
