import { expect, test } from "vitest";
import { openArena } from "../../support/arena.ts";
import { textOf } from "../../support/messages.ts";
import { openFinal, openLobby } from "../../support/tournament.ts";

const LEFT_BEHIND = "no longer updated";

test("a copy of the bracket that is left behind says so, and its buttons still work", async () => {
  const { ann, bob, mod, bracket, win, rps } = await openFinal();
  const newer = (await rps(mod, "tournament")).message;
  expect(textOf(bracket)).toContain(LEFT_BEHIND);
  await win(bob, ann);
  expect(textOf(newer)).toContain("Champion: Bob");
  expect(textOf(newer)).not.toContain(LEFT_BEHIND);
});

test("Join on an earlier copy makes it the live one, and on the live one costs one request", async () => {
  const arena = await openArena();
  const { ann, bob, rps, click, cost } = arena;
  const { bracket } = await openLobby(arena, []);
  const newer = (await rps(ann, "tournament")).message;
  await click(ann, bracket, "Join");
  expect([bracket, newer].map((copy) => textOf(copy).includes(LEFT_BEHIND))).toEqual([false, true]);
  expect(await cost(() => click(bob, bracket, "Join"))).toHaveLength(1);
});

test("a click in the channel that a tournament has left cannot take its bracket back", async () => {
  const arena = await openArena();
  const { bob, mod, guild, rps, click, refuses } = arena;
  const { bracket } = await openLobby(arena, []);
  const other = guild.addChannel({ name: "other" });
  await rps(mod, "tournament", {}, other);
  await refuses(() => click(bob, bracket, "Join"), new RegExp(`tournament is in <#${other.id}>`));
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
