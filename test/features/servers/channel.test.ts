import { expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { buttonsOf, textOf } from "../../support/messages.ts";

async function confined(options) {
  const club = await openClub(options);
  const lounge = club.guild.addChannel({ name: "lounge" });
  await club.admin("settings", { channel: lounge });
  return { ...club, lounge, settings: async () => textOf(await club.admin("settings")) };
}

test("a deleted channel confines nothing, and the settings say that it is gone", async () => {
  const { ann, bob, mod, lounge, rps, refuses, settings } = await confined({ tolerate: [10003] });
  await refuses(() => rps(ann, "play"), /This server plays in/);
  lounge.delete();
  for (const [user, command, options] of [
    [ann, "play"],
    [bob, "play", { opponent: mod }],
    [mod, "group"],
    [mod, "tournament"],
    [bob, "standings"],
  ]) {
    expect((await rps(user, command, options)).message.ephemeralFor, command).toBeNull();
  }
  expect(await settings()).toMatch(/⚠️ The channel for play has been deleted, so play is allowed/);
});

test("a channel that is only hidden from the bot still confines play", async () => {
  const { discord, ann, lounge, rps, play, refuses, settings } = await confined({
    tolerate: [50001],
  });
  lounge.hideFrom(discord.bot);
  await refuses(() => rps(ann, "play"), /This server plays in/);
  expect(buttonsOf(await play(ann, {}, lounge))).not.toEqual([]);
  expect(await settings()).toMatch(/📍 Play: in .*\n⚠️ I cannot see that channel/);
});

test.each([
  ["fails", { drop: "close" }],
  ["is late", { delay: 5000 }],
])("a look-up that %s opens no other channel", async (_, fault) => {
  const { discord, ann, rps, refuses } = await confined();
  const lift = discord.fail({ method: "GET", path: /^\/channels/, ...fault });
  await refuses(() => rps(ann, "play"), /This server plays in/);
  lift();
});

test("play in the right channel asks Discord nothing", async () => {
  const { ann, lounge, play, click, cost } = await confined();
  const requests = await cost(async () => click(ann, await play(ann, {}, lounge), "Rock"));
  expect(requests.map(({ method }) => method)).toEqual(["POST", "POST"]);
});
