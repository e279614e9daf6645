import { ApplicationCommandType } from "discord.js";
import { expect, test } from "vitest";
import { definitionsFor, FULL_OFFER, partsFor } from "../../src/core/features.ts";
import { isOurs } from "../../src/discord/ownership.ts";
import { createRouter } from "../../src/discord/router.ts";
import { LANGUAGES, readCatalogue } from "../../src/i18n/languages.ts";

const JANKEN = { ...FULL_OFFER, name: "janken", without: ["daily", "group", "tournament"] };

test("whatever is offered, the same things are loaded", () => {
  const loaded = ({ tables, jobs, buttons, alarms, waits, screens }) => [
    [tables, buttons].map((list) => list.map(({ name }) => name)),
    [jobs, alarms, waits, screens].map(({ length }) => length),
  ];
  expect(loaded(partsFor(JANKEN))).toEqual(loaded(partsFor(FULL_OFFER)));
});

test.each(LANGUAGES)("%s reads the same lazily, as the commands read it", (code) => {
  const texts = (parsing) => JSON.stringify(readCatalogue(code, JANKEN, parsing), null, 1);
  expect(texts("lazy")).toBe(texts("eager"));
});

test("an offer decides what is registered, routed, owned and in the help", () => {
  const [main, admin] = definitionsFor(JANKEN);
  expect([main.name, admin.name]).toEqual(["janken", "janken-admin"]);
  const names = ({ options }) => options.map(({ name }) => name);
  const dropped = names(definitionsFor(FULL_OFFER)[0]).filter((it) => !names(main).includes(it));
  expect(dropped).toEqual(["tournament", "group", "daily"]);

  const parts = partsFor(JANKEN);
  const route = (name) => createRouter(parts)({ input: { kind: "command", name } }).name;
  const typed = ["janken play", "janken-admin bar", "janken daily", "rps play"];
  expect(typed.map(route)).toEqual(["janken play", "janken-admin bar", "unknown", "unknown"]);
  const type = ApplicationCommandType.ChatInput;
  const owns = (name) => isOurs(parts.offered, { type, name, hasSubcommand: true });
  expect(["janken", "janken-admin", "rps"].map(owns)).toEqual([true, true, false]);
  expect(parts.offered.helpButtons).toEqual([]);
});
