import { expect, test } from "vitest";
import { codeOf, option, scene } from "./scene.ts";

const FIND = {
  name: "find",
  description: "Find a tea",
  options: [
    option(4, "most", { required: true }),
    option(3, "tea", { autocomplete: true }),
    option(3, "shop"),
  ],
};
const choice = (name, value = name) => ({ name, value });

async function typing(options) {
  const stage = await scene();
  const { discord, ann, channel, client, receive } = stage;
  discord.seedCommand(FIND);
  const { interaction, exchange } = await receive(() =>
    discord.autocomplete(ann, channel, "find", "tea", options),
  );
  const answer = (body) =>
    codeOf(
      client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, {
        body,
        auth: false,
      }),
    );
  return { ...stage, interaction, exchange, answer };
}

test("discord.js sees the option being typed, though a required one is missing", async () => {
  const { interaction, exchange, channel } = await typing({ tea: "oo", shop: "Corner" });
  expect(interaction.isAutocomplete()).toBe(true);
  expect(interaction.options.getFocused(true)).toMatchObject({ name: "tea", value: "oo" });
  expect(interaction.options.getString("shop")).toBe("Corner");
  await interaction.respond([choice("Oolong", "oolong")]);
  expect(await exchange).toMatchObject({
    callbackType: 8,
    suggestions: [choice("Oolong", "oolong")],
  });
  expect(channel.messages).toEqual([]);
});

test("autocomplete takes only suggestions, within Discord's limits", async () => {
  const { answer } = await typing();
  const suggest = (choices) => answer({ type: 8, data: { choices } });
  const many = (length) => Array.from({ length }, (_, n) => choice(`${n}`.padEnd(100, "x")));
  expect(await answer({ type: 4, data: { content: "Oolong" } })).toBe(50035);
  expect(await answer({ type: 5 })).toBe(50035);
  expect(await suggest(many(26))).toBe(50035);
  expect(await suggest([choice("x".repeat(101), "x")])).toBe(50035);
  expect(await suggest([choice("x", "x".repeat(101))])).toBe(50035);
  expect(await suggest([choice("", "x")])).toBe(50035);
  expect(await suggest(many(25))).toBe("accepted");
  expect(await suggest([])).toBe(40060);
});

test("a command takes no suggestions, and a plain option asks for none", async () => {
  const { discord, ann, channel, client, receive } = await scene();
  discord.seedCommand(FIND);
  const { id, token } = (await receive()).interaction;
  const request = { body: { type: 8, data: { choices: [] } }, auth: false };
  expect(await codeOf(client.rest.post(`/interactions/${id}/${token}/callback`, request))).toBe(
    50035,
  );
  await expect(discord.autocomplete(ann, channel, "find", "shop")).rejects.toThrow(/autocomplete/);
});
