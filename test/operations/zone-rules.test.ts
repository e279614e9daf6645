import { expect, test } from "vitest";
import { examine } from "../../src/cli/doctor/examine.ts";
import { fakeClock } from "../support/fake-clock.ts";
import { openHostedClub } from "../support/host.ts";
import { scratchFolder } from "../support/scratch.ts";

test.each([
  ["2025c", "2026-12-31", "ok"],
  ["2025c", "2027-01-01", "warn"],
  ["2026a", "2027-01-01", "ok"],
  [undefined, "2040-01-01", "ok"],
])("the doctor finds rules of %s on %s: %s", async (zoneRules, date, status) => {
  const clock = { ...fakeClock(Date.parse(date)), zoneRules };
  expect((await examine(scratchFolder(), {}, clock)).zones.status).toBe(status);
});

test.each([
  ["2025c", [expect.stringMatching(/zone rules \(2025c\) are over a year old.*Update Node/)]],
  ["2026b", []],
])("in January 2027, a start and an attach say this of %s", async (zoneRules, warnings) => {
  const { clock, start, said, attach, lines } = await openHostedClub({ attach: false });
  clock.zoneRules = zoneRules;
  await (await start()).stop();
  await attach();
  for (const told of [said, lines])
    expect(told.filter((line) => line.includes("zone"))).toEqual(warnings);
});
