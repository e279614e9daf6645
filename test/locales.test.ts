import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { checkLocales } from "../scripts/locales.mjs";
import { messageTypes } from "../scripts/message-types.mjs";
import { parseCatalogue } from "../src/i18n/catalogue.ts";
import { english } from "../src/i18n/languages.ts";
import { DEFAULT_WORDING } from "../src/i18n/wording.ts";
import { scratchFolder } from "./support/scratch.ts";

const shipped = checkLocales("locales");

test("the shipped languages are sound, and lack no message", () => {
  expect(shipped.faults).toEqual([]);
  expect(shipped.lacking).toEqual({});
});

test("the types are those that `npm run locales` makes", () => {
  expect(readFileSync("src/i18n/messages.ts", "utf8")).toBe(messageTypes(shipped.signatures));
});

const ENGLISH = `language_name = English
# $count (number), $who (who)
saved = { $name } saved { $count }.
tie = A tie.
`;

function check(content, file = "ru.ftl") {
  const folder = scratchFolder();
  writeFileSync(join(folder, "en.ftl"), ENGLISH);
  writeFileSync(join(folder, file), content);
  const { faults, lacking } = checkLocales(folder);
  return { faults: faults.map((fault) => basename(fault)), lacking };
}

const NAME = "language_name = Русский\n";
const selecting = (on, key) =>
  `saved = { $name } { $count } { ${on} ->\n [${key}] a\n *[other] b\n}`;

test.each([
  ["tie = Ничья }", /^ru.ftl:2: Unbalanced/],
  ["\ntie Ничья", /^ru.ftl:3: Expected token: "="/],
  ["saved = { $name }", /^ru.ftl:2: saved lacks \$count/],
  ["tie = { $name }", /^ru.ftl:2: tie uses \$name, which English does not have/],
  ["tei = Ничья", /^ru.ftl:2: tei is not in en.ftl/],
  ["tie = a\ntie = b", /^ru.ftl:3: tie is defined already/],
  ["tie = { name }", /^ru.ftl:2: tie uses { name }/],
  ["tie = { -comand }", /^ru.ftl:2: tie uses { -comand }/],
  ["-stone = { saved }", /^ru.ftl:2: -stone uses { saved }/],
  ["tie = { NUMBER(1) }", /^ru.ftl:2: tie uses { NUMBER\(\) }/],
  [selecting("$name", "few"), /^ru.ftl:2: saved counts \$name/],
  [selecting("$count", "fwe"), /^ru.ftl:2: saved has \[fwe\]/],
  [selecting("$who", "cpu"), /^ru.ftl:2: saved has \[cpu\]/],
])("%j is a fault, with its file and line", (text, fault) => {
  expect(check(NAME + text).faults).toEqual([expect.stringMatching(fault)]);
});

test("a file needs a language's code, its name, and UTF-8", () => {
  expect(check(NAME, "russian.ftl").faults).toEqual([expect.stringContaining("language's code")]);
  expect(check("tie = a").faults).toEqual(["ru.ftl:1: language_name is missing."]);
  expect(check(Buffer.from("language_name = a\ntie = é", "latin1")).faults).toEqual([
    expect.stringMatching(/^ru.ftl:2: This is not UTF-8/),
  ]);
});

test("a file from Windows is sound, and what it lacks is listed", () => {
  const text = `\ufeff# Русский\n${NAME}${selecting("$who", "computer")}\n`;
  expect(check(text.replaceAll("\n", "\r\n"))).toEqual({
    faults: [],
    lacking: { "ru.ftl": ["tie"] },
  });
});

test("a new language has its own plurals and numbers, and English for what it lacks", () => {
  const source = `matches_board_roundsPlayed = { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[many] раундов
  }`;
  const { board } = parseCatalogue(
    "ru",
    source.replaceAll("\n", "\r\n"),
    DEFAULT_WORDING,
    english,
  ).matches;
  expect([21, 3, 11, 5000].map((rounds) => board.roundsPlayed({ rounds }))).toEqual([
    "21 раунд",
    "3 раунда",
    "11 раундов",
    "5\u00a0000 раундов",
  ]);
  expect([board.draw, board.round({ round: 5000 })]).toEqual(["A draw", "Round 5,000"]);
});

test("an argument stays text", () => {
  const stakes = "{ -command } { $stakes } }{";
  expect(english.matches.duel.stakes({ stakes })).toBe(`Stakes: ${stakes}`);
});
