import { readFileSync } from "node:fs";
import { PermissionsBitField } from "discord.js";
import { expect, test, vi } from "vitest";
import { definitionsFor, FULL_OFFER } from "../../src/core/features.ts";
import { openClub } from "../support/club.ts";
import { loadOpenApi } from "../support/openapi.ts";

const published = JSON.parse(readFileSync(new URL("../../commands.json", import.meta.url), "utf8"));
const openApi = loadOpenApi();
const writes = (requests) => requests.filter(({ method }) => method !== "GET");

test("commands.json is what gets registered", async () => {
  const { discord } = await openClub();
  expect(published).toEqual(definitionsFor(FULL_OFFER));
  expect(writes(discord.requests).map(({ body }) => body)).toEqual(published);
});

test.skipIf(!openApi)("commands.json fits Discord's API description", () => {
  expect(openApi.checkCommands(published)).toEqual([]);
});

test("the invite link comes first, and asks for eight permissions", async () => {
  const { said, discord } = await openClub();
  const query = new URL(said[0].match(/https:\S+/)[0]).searchParams;
  expect(query.get("client_id")).toBe(discord.applicationId);
  expect(new PermissionsBitField(BigInt(query.get("permissions"))).toArray().sort()).toEqual([
    "AttachFiles",
    "CreatePublicThreads",
    "EmbedLinks",
    "ManageRoles",
    "ReadMessageHistory",
    "SendMessages",
    "SendMessagesInThreads",
    "ViewChannel",
  ]);
});

test("commands are registered only when they differ, and others are left alone", async () => {
  const { discord, start, restart, cost } = await openClub({ start: false });
  const other = discord.seedCommand({ name: "weather", description: "Someone else's" });
  discord.seedCommand({ ...published[0], description: "An older one" });
  await start();
  expect(discord.commands()).toContainEqual(other);
  expect(discord.commands().find(({ name }) => name === "rps").description).toBe(
    published[0].description,
  );
  expect(writes(await cost(restart))).toEqual([]);
});

test("commands for a server are registered when the bot joins it", async () => {
  const { discord, start, said, cost } = await openClub({ start: false, tolerate: [50001] });
  const later = discord.addGuild({ name: "Later", installed: false });
  const first = await start({ DISCORD_GUILD_ID: later.id });
  expect(said.join()).toContain(`has not joined server ${later.id}`);
  later.install();
  await vi.waitFor(() => expect(discord.commands(later)).toHaveLength(published.length));
  expect(discord.commands()).toEqual([]);
  await first.stop();
  expect(writes(await cost(() => start({ DISCORD_GUILD_ID: later.id })))).toEqual([]);
});

test.each(["globally", "for one server"])(
  "a command that a text names is a mention, when registered %s",
  async (how) => {
    const club = await openClub({ start: false });
    const guild = how === "globally" ? undefined : club.guild;
    // The first start learns the ids by registering, and the second by reading.
    for (const _ of ["first", "second"]) {
      await club.start({ DISCORD_GUILD_ID: guild?.id });
      const { id } = club.discord.commands(guild).find(({ name }) => name === "rps");
      const help = await club.rps(club.ann, "help");
      expect(JSON.stringify(help.message.embeds)).toContain(`</rps play:${id}>`);
      await club.bot.stop();
    }
    expect(club.said.filter((line) => line === "Registered the commands.")).toHaveLength(1);
  },
);

test("somebody else's /rps is not replaced", async () => {
  const { discord, start } = await openClub({ start: false });
  const theirs = discord.seedCommand({ name: "rps", description: "Another game" });
  await expect(start()).rejects.toThrow(
    /already has a \/rps that is not Rochambeau's.*Rename or delete/,
  );
  expect(discord.commands()).toEqual([theirs]);
});
