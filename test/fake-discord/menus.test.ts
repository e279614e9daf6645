import { expect, test } from "vitest";
import { codeOf, option, row, scene } from "./scene.ts";

const POKE = { type: 2, name: "Poke Them" };
const size = (value, more = {}) => ({ label: value, value, ...more });
const menu = (options) => ({ components: [row({ type: 3, custom_id: "size", options })] });

test("a user command takes no description or options, and is echoed with an empty one", async () => {
  const { discord, client } = await scene();
  const put = (...body) =>
    client.rest.put(`/applications/${discord.applicationId}/commands`, { body });
  expect(await put(POKE)).toMatchObject([{ ...POKE, description: "" }]);
  for (const more of [
    { description: "Poke" },
    { description_localizations: { de: "Stups" } },
    { options: [option(3, "how")] },
    { name: "x".repeat(33) },
    { name_localizations: { de: "x".repeat(33) } },
  ]) {
    expect(await codeOf(put({ ...POKE, ...more }))).toBe(50035);
  }
  const many = Array.from({ length: 16 }, (_, n) => ({ type: 2, name: `Poke ${n}` }));
  expect(await codeOf(put(...many))).toBe(30032);
});

test("a user command reaches discord.js with its target, as they are named now", async () => {
  const { discord, ann, guild, channel, receive } = await scene();
  discord.seedCommand(POKE);
  const twin = discord.addUser({ name: "Ann", username: "ann.two" });
  guild.addMember(twin, { nick: "Nan" });
  const { interaction, exchange } = await receive(() =>
    discord.userCommand(ann, channel, POKE.name, twin),
  );
  expect(interaction.isUserContextMenuCommand()).toBe(true);
  expect(interaction.targetUser).toMatchObject({ globalName: "Ann", username: "ann.two" });
  expect(interaction.targetMember.displayName).toBe("Nan");
  await interaction.reply("Ouch");
  expect((await exchange).message.content).toBe("Ouch");
  await expect(discord.userCommand(ann, channel, "hello", twin)).rejects.toThrow("no user command");
});

test("a string select keeps to Discord's limits", async () => {
  const { send } = await scene();
  for (const options of [
    [],
    Array.from({ length: 26 }, (_, n) => size(`${n}`)),
    [size("s"), size("s")],
    [size("s", { description: "x".repeat(101) })],
    [size("s", { default: true }), size("m", { default: true })],
  ]) {
    expect(await codeOf(send(menu(options)))).toBe(50035);
  }
});

test("a value that was never offered is sent only when forced", async () => {
  const { discord, ann, replied, receive } = await scene();
  const { message } = await replied(menu([size("s")]));
  await expect(discord.select(ann, message, "size", ["xl"])).rejects.toThrow("does not offer");
  const { interaction } = await receive(() =>
    discord.select(ann, message, "size", [{ value: "xl" }]),
  );
  expect(interaction.values).toEqual(["xl"]);
  await interaction.deferUpdate();
});
