import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { textOf } from "../../support/messages.ts";
import { openFinal, openLobby } from "../../support/tournament.ts";

test("a bracket that is replaced becomes a link to the new one", async () => {
  const { ann, bob, mod, guild, channel, bracket, calls, click, point, rps } = await openFinal({
    format: "point",
  });
  const newer = (await rps(mod, "tournament")).message;
  expect([textOf(bracket), bracket.components]).toEqual([
    `Continued here: https://discord.com/channels/${guild.id}/${channel.id}/${newer.id}`,
    [],
  ]);
  await click(ann, calls()[0], "Ready");
  await point((await click(bob, newer, "Ready")).message, bob, ann);
  expect(textOf(newer)).toContain("Champion: Bob");
});

test("Join on an old copy counts, and the new one stays current", async () => {
  const club = await openClub();
  const { ann, bob, rps, click, cost } = club;
  const { bracket } = await openLobby(club, []);
  const seen = bracket.snapshot();
  const newer = (await rps(ann, "tournament")).message;
  await click(ann, seen, "Join");
  expect(textOf(bracket)).toContain(newer.id);
  expect(textOf(newer)).toMatch(/1 of 64.*Ann/s);
  expect(await cost(() => click(bob, newer, "Join"))).toHaveLength(1);
});

test("a click in the channel that a tournament has left cannot take its bracket back", async () => {
  const club = await openClub();
  const { bob, mod, guild, rps, click, refuses } = club;
  const seen = (await openLobby(club, [])).bracket.snapshot();
  const other = guild.addChannel({ name: "other" });
  await rps(mod, "tournament", {}, other);
  await refuses(() => click(bob, seen, "Join"), new RegExp(`tournament is in <#${other.id}>`));
});

test("a running bracket follows a change of language, and a change back", async () => {
  const { ann, bob, bracket, admin, click } = await openFinal();
  await admin("settings", { language: "de" });
  await click(ann, bracket, "Ready");
  expect(textOf(bracket)).toContain("bereit");
  await admin("settings", { language: "auto" });
  await click(bob, bracket, "Bereit");
  expect(textOf(bracket)).toContain("press Ready");
});
