import { expect, onTestFinished, test } from "vitest";
import { post } from "../gallery/post.ts";
import { shoot } from "../gallery/shoot.ts";
import { writePage } from "../gallery/write.ts";
import { startFakeDiscord } from "../src/fake-discord/index.ts";
import { LANGUAGES } from "../src/i18n/languages.ts";
import { browserTest, newPage } from "./demo/browser.ts";
import { loadOpenApi } from "./support/openapi.ts";
import { scratchFolder } from "./support/scratch.ts";

/** The texts in which Discord draws little or no markdown. */
const plainTexts = ({ embeds, rows, files }) =>
  [
    ...embeds.flatMap(({ title, author, footer, fields = [], image }) => [
      title,
      author?.name,
      footer?.text,
      image?.alt,
      ...fields.map(({ name }) => name),
    ]),
    ...rows
      .flatMap((row) => row.components)
      .flatMap((control) => [control, ...(control.options ?? [])])
      .flatMap(({ label, placeholder, description }) => [label, placeholder, description]),
    ...files.map(({ alt }) => alt),
  ].filter(Boolean);

/** Every payload, less the 12 random characters of each id, which can spell "NaN" by chance. */
const wordsIn = (requests) =>
  JSON.stringify(requests.map(({ body }) => body)).replace(
    /("nonce":"|"custom_id":"rps:[a-z-]+:|match-)[\w-]{12}(?=[":.])/g,
    "$1",
  );

const openApi = loadOpenApi();

test.each(LANGUAGES)(
  "every screen in %s, with the longest names, is within Discord's limits and shows no escape",
  async (language) => {
    const { shots, faults, requests } = await shoot(language, { longest: true });
    expect(faults).toEqual([]);
    expect(wordsIn(requests)).not.toMatch(/undefined|NaN|\[object/);
    if (openApi) expect(openApi.checkRequests(requests)).toEqual([]);

    const texts = shots.flatMap(({ message }) => plainTexts(message));
    expect(texts.filter((text) => text.includes("****")).length).toBeGreaterThan(0);
    expect(texts.filter((text) => text.includes("\\"))).toEqual([]);
    const pictures = shots.flatMap(({ message }) => message.embeds.flatMap((it) => it.image ?? []));
    expect(new Set(pictures.map(({ alt }) => Boolean(alt)))).toEqual(new Set([true]));
  },
  120_000,
);

const SOME = { scenes: ["duels/sets", "challenges/direct", "help"] };

test("screens are posted with dead controls and no pings, and refusals are reported", async () => {
  const { shots } = await shoot("en", SOME);
  const discord = await startFakeDiscord();
  onTestFinished(() => discord.close());
  const channel = discord.addGuild({ name: "Live" }).addChannel({ name: "check" });

  expect(await post(shots, channel.id, discord)).toEqual([]);
  const { messages } = channel;
  expect(messages).toHaveLength(shots.length);
  const controls = messages.flatMap(({ components }) => components.flatMap((it) => it.components));
  expect(new Set(controls.map(({ disabled }) => disabled))).toEqual(new Set([true]));
  for (const { body } of discord.requests.filter(({ method }) => method === "POST")) {
    expect(body.allowed_mentions).toEqual({ parse: [] });
  }
  const { embeds, attachments } = messages.find((message) => message.attachments.length > 0);
  expect(embeds[0].image.url).toBe(attachments[0].url);
  expect(attachments[0].bytes.toString("latin1", 1, 4)).toBe("PNG");

  channel.botPermissions.delete("AttachFiles");
  expect(await post(shots, channel.id, discord)).toEqual([
    expect.stringMatching(/a rated set.*Missing Permissions/),
  ]);
  await expect(post(shots, "1".repeat(18), discord)).rejects.toThrow("Unknown Channel");
});

browserTest("the page opens from the disk, with every screen at phone width", async () => {
  const { shots } = await shoot("ja", SOME);
  const page = await newPage();
  await page.goto(await writePage(shots, scratchFolder()));
  const widths = await page.locator(".phone").evaluateAll((all) => all.map((it) => it.scrollWidth));
  expect(widths).toEqual(shots.map(() => 360));
  expect(await page.locator(".picture").evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);
  await page.getByRole("link", { name: "light" }).click();
  await page.locator("html[data-theme=light]").waitFor();
});
