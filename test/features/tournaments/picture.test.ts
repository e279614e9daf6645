import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { drawnWidth, FONT_FAMILY, fontFile } from "../../../src/discord/font.ts";
import { bracketSvg } from "../../../src/features/knockout/picture/svg.ts";
import { bracketAlt } from "../../../src/features/knockout/picture/words.ts";
import { championOf, contenders, emptyBracket } from "../../../src/game/bracket/bracket.ts";
import { catalogueFor, LANGUAGES } from "../../../src/i18n/languages.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";
import { openFinal, openLobby } from "../../support/tournament.ts";

const en = catalogueFor("en-US");
const person = (name, username = null) => ({ kind: "person", name, username });
const field = (count) => Array.from({ length: count }, (_, seed) => person(`P${seed + 1}`));

/** The higher seed has won the first `results` pairings. */
function bracketOf(players, results = 0, score = "4-2") {
  const bracket = emptyBracket(players);
  const { pairings } = bracket;
  let left = results;
  for (const index of pairings.keys()) {
    const [winner, loser] = contenders(bracket, index);
    if (loser === undefined && 2 * index < pairings.length)
      pairings[index] = { state: "done", winner, by: "bye", score: null };
    else if (left-- > 0) pairings[index] = { state: "done", winner, by: "play", score };
  }
  return bracket;
}

const svgOf = (players, bracket = bracketOf(players.length), name = null, t = en) =>
  bracketSvg(t, { name, bracket, players, live: true, champion: championOf(bracket) });
const wordsIn = (svg) =>
  Array.from(svg.matchAll(/<text[^>]*>([^<]*)</g), ([, words]) =>
    words.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
const font = { loadSystemFonts: false, fontFiles: ["normal", "bold"].map(fontFile) };
const parsed = (svg) => new Resvg(svg, { font: { ...font, defaultFontFamily: FONT_FAMILY } });

test("whatever the size and the stage, everyone who is still in is named", () => {
  for (const count of [2, 3, 4, 5, 8, 9, 16, 17, 32, 33, 63, 64]) {
    for (const results of [0, count >> 1, count - 2, count - 1]) {
      const bracket = bracketOf(count, results);
      const svg = svgOf(field(count), bracket);
      const out = bracket.pairings.map(({ by }, at) => by === "play" && contenders(bracket, at)[1]);
      const left = field(count).flatMap(({ name }, seed) => (out.includes(seed) ? [] : name));
      expect(wordsIn(svg)).toEqual(expect.arrayContaining(left));
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    }
  }
});

test("a large bracket drops an early round once all of it is decided", () => {
  const firstRound = (results) =>
    wordsIn(svgOf(field(64), bracketOf(64, results))).find((words) => words.startsWith("Round"));
  expect([31, 32, 47, 48, 63].map(firstRound)).toEqual(
    [64, 32, 32, 16, 16].map((places) => `Round of ${places}`),
  );
});

test("each player has their own games, or the sets won where there is no room", () => {
  const firstBox = (count) =>
    wordsIn(svgOf(field(count), bracketOf(count, 1, "6-3 4-6 6-2"))).join(" ");
  expect(firstBox(4)).toMatch(/^1 P1 6 4 6 4 P4 3 6 2 /);
  expect(firstBox(16)).toMatch(/^1 P1 2 16 P16 1 /);
  expect(wordsIn(svgOf(field(4), bracketOf(4, 1, null))).join(" ")).toMatch(/^1 P1 ✓ 4 P4 /);
});

test("names stay text, are told apart, and lose only what cannot be drawn", () => {
  const players = [
    person("</text><a>&"),
    person("さくら", "sakura"),
    person("Alexandrina", "alex"),
    person("Bell\u0007\uffff", "bell"),
    person("Sam", "sam_a"),
    person("Sam", "sam_b"),
    person("Christopher Adams"),
    person("Christopher Allen"),
  ];
  const svg = svgOf(players, undefined, "🏆 <Cup> & co <:cup:123456789012345678>");
  expect(wordsIn(svg)).toEqual(
    expect.arrayContaining([
      "<Cup> & co",
      "</text><a>&",
      "…",
      "Bell…",
      "Alexandrina",
      "Sam (sam_a)",
      "Sam (sam_b)",
      "Chris…dams",
      "Chris…llen",
    ]),
  );
  expect(parsed(svg).width).toBe(600);
});

test("a champion whose name cannot be drawn is not crowned under another", () => {
  const svg = svgOf([person("さくら", "sakura"), person("Bob 🎉", "bobby")], bracketOf(2, 1));
  expect(wordsIn(svg)).toEqual(["1", "…", "4", "2", "Bob…", "2", "Final"]);
});

test("a bracket in which most names cannot be drawn has no picture", async () => {
  const club = await openClub();
  const players = [club.ann, club.member("さくら"), club.member("太郎")];
  const { bracket, start } = await openLobby(club, players);
  await start();
  expect([textOf(bracket), bracket.attachments]).toEqual([expect.stringContaining("太郎"), []]);
});

test("rounds are fractions in a language that the font lacks", () => {
  const words = wordsIn(svgOf(field(8), undefined, "金曜杯", catalogueFor("ja")));
  expect(words.filter((each) => !/^P?\d*$/.test(each))).toEqual(["1/4", "1/2"]);
});

test.each(["normal", "bold"])("%s words are as wide as resvg draws them", (weight) => {
  const words = "Nguyễn Дмитрий 64";
  const { width } = parsed(
    `<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="200"><text y="100" font-size="100" font-weight="${weight}">${words}</text></svg>`,
  ).getBBox();
  expect(width / 100 / drawnWidth(words, weight)).toBeCloseTo(1, 1);
});

test("the alt text begins with the champion, and counts what it has no room for", () => {
  expect(bracketAlt(en, bracketOf(3, 2), field(3), 0)).toBe(
    "A knockout bracket of 3 players. Champion: P1. Final: P1 beat P2 (4-2). Semi-finals: P2 beat P3 (4-2).",
  );
  const players = field(64).map(({ name }) => person(name.padEnd(32, "𠮷")));
  const altIn = (t) => bracketAlt(t, bracketOf(64, 31, "7-6 6-7 7-6 6-7 7-6"), players, null);
  for (const language of LANGUAGES)
    expect(altIn(catalogueFor(language)).length).toBeLessThanOrEqual(1024);
  const told = altIn(en).match(/ (beat|vs?) /g).length;
  expect(altIn(en)).toMatch(new RegExp(`More pairings: ${32 + 15 - told}\\.$`));
});

test("Ready costs the bracket one edit, with the same picture, and a result changes it", async () => {
  const { ann, bob, bracket, click, cost, point } = await openFinal({ format: "point" });
  const [before] = bracket.attachments;
  const edits = (await cost(() => click(ann, bracket, "Ready"))).filter(
    ({ method }) => method === "PATCH",
  );
  expect(edits.map(({ files }) => files.length)).toEqual([1]);
  expect(bracket.attachments[0].bytes.equals(before.bytes)).toBe(true);

  await point((await click(bob, bracket, "Ready")).message, bob, ann);
  const [after] = bracket.attachments;
  expect(bracket.embeds[0].image.url).toBe(after.url);
  expect(after.bytes.equals(before.bytes)).toBe(false);
  expect(after.description).toContain("Champion: Bob");
});

test("where files are refused the text stands, and the picture is not offered at every edit", async () => {
  const { ann, bob, bracket, discord, click, cost } = await openFinal();
  discord.latency = ({ files }) =>
    void (files.length > 0 && discord.failNext({ method: "PATCH", status: 403 }));
  await click(ann, bracket, "Ready");
  expect(textOf(bracket)).toContain("✅");
  expect(bracket.attachments).toEqual([]);
  const later = await cost(() => click(bob, bracket, "Ready"));
  expect(later.filter(({ method }) => method === "PATCH").map(({ files }) => files.length)).toEqual(
    [0],
  );
});
