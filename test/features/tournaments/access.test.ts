import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { labelsOf } from "../../support/messages.ts";

test("a locked thread takes no tournament", async () => {
  const { guild, mod, rps, refuses } = await openClub();
  const thread = guild.addChannel({ name: "old", kind: "thread" });
  thread.locked = true;
  await refuses(() => rps(mod, "tournament", {}, thread), /thread is locked/);
});

test("a private thread takes a tournament only once the bot is in it", async () => {
  const { discord, guild, mod, rps, refuses } = await openClub({ tolerate: [50001] });
  const thread = guild.addChannel({ name: "secret", kind: "private-thread" });
  thread.threadMembers.add(mod);
  await refuses(() => rps(mod, "tournament", {}, thread), /not in this private thread/);
  thread.threadMembers.add(discord.bot);
  expect(labelsOf((await rps(mod, "tournament", {}, thread)).message)).toContain("Join");
});

test("the list's button moves none into a private thread that the bot is not in", async () => {
  const { guild, mod, rps, click, refuses } = await openClub({ tolerate: [50001] });
  for (const name of ["One", "Two"]) await rps(mod, "tournament", { name });
  const thread = guild.addChannel({ name: "secret", kind: "private-thread" });
  thread.threadMembers.add(mod);
  const list = (await rps(mod, "tournament", {}, thread)).message;
  await refuses(() => click(mod, list, "1. One"), /not in this private thread/);
});

test.each([{ status: 500 }, { status: 429, retryAfter: 600 }, { delay: 10_000 }])(
  "a tournament opens when Discord does not say whether the bot is here: %o",
  async (fault) => {
    const { discord, mod, rps } = await openClub();
    discord.fail({ method: "GET", path: /^\/channels/, ...fault });
    expect(labelsOf((await rps(mod, "tournament")).message)).toContain("Join");
  },
);
