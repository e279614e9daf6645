import { expect, test } from "vitest";
import { catalogueFor, LANGUAGES } from "../../../src/i18n/languages.ts";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";

/** It is Monday, 4 January 2027, at 13:00 there. */
async function inBerlin() {
  const club = await openClub();
  await club.admin("settings", { timezone: "Berlin" });
  const offered = (typed, user = club.mod) => club.suggest(user, "rps tournament", "at", typed);
  return {
    ...club,
    offered,
    open: (at, user = club.mod) => club.rps(user, "tournament", { at }),
  };
}

const stamp = (iso) => `<t:${Date.parse(iso) / 1000}:`;

test("autocomplete shows the reading in the member's language, and a pick schedules just that", async () => {
  const { member, offered, open } = await inBerlin();
  const [only, ...others] = await offered("Freitag 20 Uhr", member("Uwe", { locale: "de" }));
  expect(others).toEqual([]);
  expect(only.name).toBe("Freitag, 8. Januar 2027 um 20:00 (Europe/Berlin, UTC+1)");
  expect(textOf(await open(only.value))).toContain(stamp("2027-01-08T19:00Z"));
});

test("an hour that could be morning or evening is refused, and both are offered", async () => {
  const { offered, open, refuses } = await inBerlin();
  expect((await offered("Friday at 8")).map(({ value }) => value)).toEqual([
    "2027-01-08T08:00:00+01:00",
    "2027-01-08T20:00:00+01:00",
  ]);
  await refuses(() => open("Friday at 8"), /morning or in the evening.*8:00\sAM.*8:00\sPM/s);
  const evening = /`(.*PM.*)`/.exec(textOf(await open("Friday at 8")))[1];
  expect(textOf(await open(evening))).toContain(stamp("2027-01-08T19:00Z"));
});

test("where one meaning is out of reach, the other is not the first line", async () => {
  const { offered } = await inBerlin();
  expect((await offered("03/04 8pm")).map(({ value }) => value)).toEqual([
    "03/04 8pm",
    "2027-03-04T20:00:00+01:00",
  ]);
});

test("what cannot be read is explained as it is typed, and again if it is sent", async () => {
  const { offered, open, refuses } = await inBerlin();
  for (const [typed, cause] of [
    ["Friday", "gives no time of day"],
    ["today 9am", "already passed"],
    ["1 June 8pm", "more than 60 days"],
    ["Friday 8pm sharp", "did not understand “sharp”"],
    ["Friday 8pm CST", "which time zone “cst”"],
  ]) {
    const name = expect.stringMatching(`${cause}.* Try: Friday 8pm`);
    expect(await offered(typed)).toEqual([{ name, value: typed }]);
    await refuses(() => open(typed), new RegExp(`${cause}.*\`Friday 8pm`, "s"));
  }
  await refuses(() => open("Friday 8pm <#1> *x*"), /“\\<\\#1\\> \\\*x\\\*”/);
});

test("a language that types its times in English still reads a lobby's date in its own", async () => {
  const { admin, open } = await inBerlin();
  await admin("settings", { language: "ko" });
  const lobby = await open("Friday 8pm UTC+9");
  expect(textOf(lobby)).toMatch(/🌐 .*금요일.*8:00 \(UTC\+9\)/);
});

test("in every language, an empty option offers examples, and a long one still shows a form", async () => {
  const { member, offered } = await inBerlin();
  for (const locale of LANGUAGES) {
    const user = member("Kim", { locale });
    const { calendar } = catalogueFor(locale);
    const [examples, examplesWithZone] = [
      calendar.examples.split("\n"),
      calendar.examplesWithZone.split("\n"),
    ];
    expect((await offered(" ", user)).map(({ value }) => value)).toEqual(examples);
    expect((await offered("x".repeat(500), user))[0].name).toContain(examples[0]);
    const [{ name }] = await offered(`20:00 Mars/${"x".repeat(50)}`, user);
    expect(name).toContain(examplesWithZone[0]);
  }
});

test("weekly wording needs `repeat`, whether it is typed or picked", async () => {
  const { mod, rps, offered, open, refuses } = await inBerlin();
  const [{ name, value }] = await offered("every Friday at 8pm");
  for (const at of ["every Friday at 8pm", name, value]) {
    await refuses(() => open(at), "`repeat:weekly`");
    const lobby = textOf(await rps(mod, "tournament", { at, repeat: "weekly" }));
    expect(lobby).toContain(stamp("2027-01-08T19:00Z"));
  }
});

test.each([
  ["Friday 8pm", "Europe/Berlin"],
  ["in 2 hours", "Europe/Berlin"],
  ["Friday 8pm America/New_York", "America/New_York"],
  ["Friday 8pm EST", "America/New_York"],
  ["Friday 8pm UTC", "UTC"],
  ["Friday 8pm UTC-5", "UTC-05:00"],
  ["Friday 8pm UTC+1", "Europe/Berlin"],
])("a series at %s keeps its hour in %s, whether typed or picked", async (typed, zone) => {
  const { mod, rps, offered } = await inBerlin();
  const [{ name, value }] = await offered(typed);
  for (const at of [typed, name, value]) {
    const lobby = textOf(await rps(mod, "tournament", { at, repeat: "weekly" }));
    expect(lobby).toContain(`Every week · \`${zone}\``);
  }
});
