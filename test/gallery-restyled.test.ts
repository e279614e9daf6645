import { expect, test } from "vitest";
import { shoot } from "../gallery/shoot.ts";
import { offerFrom } from "../src/attach/offer.ts";
import { catalogueFor, LANGUAGES } from "../src/i18n/languages.ts";

const name = "じゃんけん".padEnd(26, "x");
const longest = (n) => `<a:${"e".repeat(32)}:${String(n).repeat(20)}>`;
const emoji = { rock: longest(1), paper: longest(2), scissors: longest(3) };
const without = ["daily", "group", "tournament"];

/** As a command, a mention, a button's action, a table, or a setting. */
const DEAD_END = new RegExp(
  `/rps|\\bRPS\\b|${name} (daily|group|tournament)|rps:(daily|group)|:(today|yesterday)\\b|"(daily|group|tournament|today|recap|organisers)"|\`(recap|organisers)\`|🧩`,
  "g",
);

const sent = (requests) => JSON.stringify(requests.map(({ body }) => body));

const textsIn = (part, id = "") =>
  typeof part === "object"
    ? Object.entries(part).flatMap(([key, inner]) => textsIn(inner, `${id}_${key}`))
    : [[id, typeof part === "string" ? part : part(ANY_ARGUMENTS)]];

const ANY_ARGUMENTS = new Proxy(
  {},
  { get: () => 2, getOwnPropertyDescriptor: () => ({ configurable: true }) },
);

test.each(LANGUAGES)("in %s, nothing leads to /rps or to what is left out", async (language) => {
  const offer = offerFrom({ name, without });
  const scenes = ["help", "standings/empty", "servers", "privacy"];
  const { faults, requests } = await shoot(language, { offer, scenes });
  expect(faults).toEqual([]);
  expect(sent(requests)).toContain(`</${name} play:`);
  expect(sent(requests).match(DEAD_END)).toBeNull();

  // The texts of every other screen, and of games that were begun before.
  const { sentences, chance, ...all } = catalogueFor(language, offer);
  const texts = textsIn(all);
  const named = new RegExp(`/rps|/${name} (${without.join("|")})`);
  expect(texts.filter(([, text]) => named.test(text))).toEqual([]);
  const emptied = texts.filter(([id, text]) => text === "" && !id.startsWith("_language"));
  expect(emptied.map(([id]) => id)).toEqual(["_daily_nextIsOut"]);
});

test("the longest custom emoji break no limit, and stand only where they are drawn", async () => {
  const offer = offerFrom({ name, emoji, color: "#ff8800" });
  const scenes = ["help", "duels/sets", "habits", "daily", "group/five", "group/crowd"];
  const { shots, faults, requests } = await shoot("de", { offer, scenes, longest: true });
  expect(faults).toEqual([]);
  expect(new Set(sent(requests).match(/"color":\d+/g))).toEqual(new Set([`"color":${0xff8800}`]));
  expect(sent(requests)).toContain(
    `"emoji":{"id":"${"1".repeat(20)}","name":"${"e".repeat(32)}","animated":true}`,
  );
  expect(sent(requests)).not.toMatch(/"(title|name|text|label|placeholder)":"[^"]*<a:/);

  const usual = shots.filter(({ message }) => /[✊✋✌]/.test(JSON.stringify(message)));
  // Only these have no room.
  const crowded = new Set(usual.map(({ title }) => title.split(":")[0]));
  expect(crowded).toEqual(new Set(["Three tells", "Twenty-five"]));
}, 60_000);
