import { expect, test } from "vitest";
import { PLACES } from "../../../src/features/calendar/places.ts";
import { findZone, searchZones } from "../../../src/features/calendar/zones.ts";
import { catalogueFor, english, LANGUAGES } from "../../../src/i18n/languages.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";

test("the zone is set by name or city, shows the time there, and can be cleared", async () => {
  const { admin } = await openClub();
  const line = async (options) =>
    /Time zone: (.*)/.exec(textOf(await admin("settings", options)))[1].replace(/\s/g, " ");
  const utc = "**UTC**, where it is now Monday, January 4, 2027 at 12:00 PM";
  expect(await line()).toBe(utc);
  expect(await line({ timezone: " pacific/AUCKLAND " })).toBe(
    "**Pacific/Auckland**, where it is now Tuesday, January 5, 2027 at 1:00 AM",
  );
  expect(await line({ timezone: "São Paulo" })).toMatch(/America\/Sao_Paulo.* 9:00 AM/);
  expect(await line()).toContain("America/Sao_Paulo");
  expect(await line({ clear: "timezone" })).toBe(utc);
});

test("an unknown zone, or one that would miss the clock changes, is refused and sets nothing", async () => {
  const { admin, refuses } = await openClub();
  for (const timezone of ["Mars/Olympus", "EST", "UTC+2", "+02:00", "Europe", "?"]) {
    await refuses(
      () => admin("settings", { timezone, clock: 30 }),
      /no time zone.*`America\/New_York`/,
    );
  }
  await refuses(() => admin("settings", { timezone: "**@everyone**" }), /\\\*\\\*\\@everyone/);
});

test("autocomplete finds a zone by its city, in the member's language too", async () => {
  const { member, suggest, store } = await openClub();
  const before = store.dump();
  const zones = async (locale, typed) => {
    const user = member("Kim", { locale, manager: true });
    return (await suggest(user, "rps-admin settings", "timezone", typed)).map(({ name }) => name);
  };
  expect(await zones("en-US", "NEW Y")).toEqual(["America/New_York"]);
  expect(await zones("en-US", "kyiv")).toEqual(["Europe/Kyiv"]);
  expect(await zones("en-US", "calcutta")).toEqual(["Asia/Kolkata"]);
  expect(await zones("de", "münch")).toEqual(["Europe/Berlin"]);
  expect(await zones("ja", "東京")).toEqual(["Asia/Tokyo"]);
  expect(await zones("ko", "서울")).toEqual(["Asia/Seoul"]);
  expect((await zones("en-US", "lon"))[0]).toBe("Europe/London");
  expect(await zones("en-US", "")).toHaveLength(25);
  expect((await zones("pt-BR", ""))[0]).toBe("America/Sao_Paulo");
  expect(await zones("en-US", "x".repeat(500))).toEqual([
    expect.stringContaining("No zone matches"),
  ]);
  expect(store.dump()).toBe(before);
});

test.each(
  Object.entries({
    EST: "America/New_York",
    PST: "America/Los_Angeles",
    CET: "Europe/Berlin",
    JST: "Asia/Tokyo",
    Spain: "Europe/Madrid",
    España: "Europe/Madrid",
    Germany: "Europe/Berlin",
    France: "Europe/Paris",
    Portugal: "Europe/Lisbon",
    Japan: "Asia/Tokyo",
    Brasil: "America/Sao_Paulo",
  }),
)("%s offers %s first, in every language", (typed, zone) => {
  for (const t of LANGUAGES.map((code) => catalogueFor(code)))
    expect(searchZones(t, typed)[0]).toBe(zone);
});

test("a country with several zones is not taken for one of them", () => {
  for (const country of ["USA", "Canada", "Australia", "Mexico", "Brazil"]) {
    expect(findZone(english, country)).toBeNull();
  }
});

test("every zone that is offered is accepted as it is", () => {
  const offered = searchZones(english, "");
  expect(offered.length).toBeGreaterThan(400);
  expect(offered.filter((zone) => findZone(english, zone) !== zone)).toEqual([]);
  expect(offered).toEqual(expect.arrayContaining(Object.values(PLACES).flatMap(Object.keys)));
  expect(findZone(english, "america/argentina/buenos_aires")).toBe(
    "America/Argentina/Buenos_Aires",
  );
});
