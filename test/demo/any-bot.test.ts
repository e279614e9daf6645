import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { PHONE } from "../../scripts/browser.ts";
import { practiceServer } from "../../src/demo/server/practice-server.ts";
import { servePage } from "../../src/demo/server/serve-page.ts";
import { startFakeDiscord } from "../../src/fake-discord/index.ts";
import { browserTest, visit } from "./browser.ts";

const PIXEL = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");
const option = (type, name, more) => ({ type, name, description: `The ${name}`, ...more });
const row = (...components) => ({ type: 1, components });

/** A bot that knows nothing of the game: it notes what it hears, and answers with `reply`. */
async function otherBot() {
  const discord = await startFakeDiscord();
  const server = practiceServer(discord, { text: "Hello", command: "/book" });
  const page = await servePage(server, 0);
  onTestFinished(() => page.close().then(() => discord.close()));
  const bot = { ...server, url: page.url, heard: [], reply: { content: "Booked" }, files: [] };
  discord.delivery = (interaction) => {
    bot.heard.push(interaction.payload.data);
    const answer = interaction.payload.message ? { type: 6 } : { type: 4, data: bot.reply };
    interaction.acknowledge(answer, bot.files);
  };
  const choices = [{ name: "Clay", name_localizations: { fr: "Terre battue" }, value: "clay" }];
  discord.seedCommand({
    name: "book",
    description: "Book a court",
    description_localizations: { fr: "Réserver un court" },
    options: [
      option(3, "title"),
      option(3, "court", { choices }),
      option(4, "hours"),
      option(5, "lights"),
      option(6, "guest"),
      option(7, "where"),
      option(8, "team"),
    ],
  });
  discord.seedCommand({ name: "close", description: "Close", default_member_permissions: "32" });
  return bot;
}

browserTest("every kind of option can be typed or picked", async () => {
  const bot = await otherBot();
  const ben = await visit(bot.url, "Ben");
  const offered = (visitor) => visitor.page.getByRole("listbox").innerText();
  await ben.page.getByLabel("Your language").selectOption("fr");
  await ben.box.fill("/");
  await expect.poll(() => offered(ben)).toContain("Réserver un court");
  expect(await offered(ben)).not.toContain("/close");

  const { keyboard } = ben.page;
  await keyboard.type("bo\ntitle:Friday at 7:30 hours:2 cou\n");
  await ben.page.getByRole("option", { name: "Terre battue" }).click();
  await keyboard.type("guest:chl\nwhere:#games team:cham\nlights:");
  for (const key of ["ArrowDown", "Tab", "Enter"]) await ben.press(key);
  expect(Object.fromEntries(bot.heard[0].options.map((it) => [it.name, it.value]))).toEqual({
    title: "Friday at 7:30",
    hours: 2,
    court: "clay",
    guest: bot.members[2].id,
    where: [...bot.guild.channels][1].id,
    team: bot.guild.roles.find(({ name }) => name === "Champion").id,
    lights: false,
  });

  const ann = await visit(bot.url, "Ann");
  await ann.box.fill("/");
  expect(await offered(ann)).toContain("/close");
});

browserTest("a role shows beside its holder, and by name where it is mentioned", async () => {
  const { url, guild, members } = await otherBot();
  const champion = guild.roles.find(({ name }) => name === "Champion");
  const { page, box } = await visit(url, "Chloé");
  const holders = () =>
    page.locator(".member", { hasText: "Champion" }).locator(".label").allInnerTexts();
  guild.giveRole(members[1], champion);
  await expect.poll(holders).toEqual(["Ben"]);
  guild.takeRole(members[1], champion);
  await expect.poll(holders).toEqual([]);

  [...guild.channels][0].say(members[0], `<@&${champion.id}>`);
  await expect.poll(() => page.locator("span.mention").allInnerTexts()).toEqual(["@Champion"]);
  await box.fill("/");
  expect(await page.getByRole("listbox").innerText()).toContain("/close");
});

browserTest("markdown is rendered as Discord renders it, and HTML stays text", async () => {
  const bot = await otherBot();
  const [general, games] = bot.guild.channels;
  const earlier = games.say(bot.members[1], "Over here");
  const soon = Math.round(Date.now() / 1000) + 50;
  bot.reply = {
    content: [
      "# Title\n-# small\n- one\n- two\n> quoted",
      "**bold** *slant* __under__ ~~gone~~ \\*plain\\* ` 6  3 ` ✌️",
      `<@${bot.members[0].id}> <#${general.id}> <t:${soon}:R> <img src=x> [bad](javascript:x)`,
      `[there](https://discord.com/channels/${bot.guild.id}/${games.id}/${earlier.id})`,
      "</book:123456789012345678>",
    ].join("\n"),
  };
  const ann = await visit(bot.url, "Ann");
  await ann.send("/book");
  const content = ann.page.locator("[data-pinged] .content");
  const rendered = {
    ".heading": ["Title"],
    small: ["small"],
    li: ["one", "two"],
    blockquote: ["quoted\n"],
    strong: ["bold"],
    em: ["slant"],
    u: ["under"],
    s: ["gone"],
    code: [" 6  3 "],
    ".mention": ["@Ann", "#general", "/book"],
    a: ["#general", "there"],
    img: [],
  };
  for (const [selector, texts] of Object.entries(rendered)) {
    expect(await content.locator(selector).allTextContents(), selector).toEqual(texts);
  }
  expect(await content.innerText()).toMatch(/\*plain\*.*✌️.*<img src=x>/s);

  await ann.click("/book");
  expect(await ann.box.inputValue()).toBe("/book ");
  await ann.box.clear();

  const time = () => content.locator("time").innerText();
  const first = await time();
  expect(first).toMatch(/^in \d+ seconds$/);
  await expect.poll(time, { timeout: 5000 }).not.toBe(first);
  await content.getByText("there").click();
  expect(await ann.messages.innerText()).toContain("Over here");
  await ann.page.reload();
  expect(await ann.messages.innerText()).toContain("Over here");
});

browserTest("embeds, files and selects work at phone width", async () => {
  const bot = await otherBot();
  const options = ["Red", "Green", "Blue"].map((label) => ({ label, value: label.toLowerCase() }));
  bot.files = [
    { slot: "0", filename: "chart.gif", contentType: "image/gif", bytes: PIXEL },
    { slot: "1", filename: "data.json", contentType: "application/json", bytes: Buffer.from("[]") },
  ];
  const picture = { url: "attachment://chart.gif" };
  bot.reply = {
    attachments: [{ id: 0, description: "A rising line" }, { id: 1 }],
    embeds: [
      {
        author: { name: "constructor" },
        title: "名".repeat(60),
        fields: ["**Won**", "Lost"].map((name) => ({ name, value: "W".repeat(80) })),
        footer: { text: "Page 1" },
        image: picture,
      },
    ],
    components: [
      row({ type: 3, custom_id: "colour", placeholder: "Colours", options }),
      row({ type: 5, custom_id: "who", placeholder: "Who" }),
    ],
  };
  const ann = await visit(bot.url, "Ann", { viewport: PHONE });
  await ann.send("/book");
  expect(await ann.messages.innerText()).toMatch(/constructor.*\nWon\n.*Page 1/s);
  const widths = () =>
    ann.page.locator("discord-embed img").evaluateAll((all) => all.map((it) => it.naturalWidth));
  await expect.poll(widths).toEqual([1]);
  expect(await ann.page.getByAltText("A rising line").count()).toBe(1);
  expect(await ann.page.locator(".scroller").evaluate((it) => it.scrollWidth)).toBe(PHONE.width);

  await ann.select("Colours", "Blue");
  await ann.select("Who", "Ben");
  expect(bot.heard.slice(1).map(({ values }) => values)).toEqual([["blue"], [bot.members[1].id]]);

  const download = ann.page.waitForEvent("download");
  await ann.messages.getByText("data.json").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("[]");
});
