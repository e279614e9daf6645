import { expect, test } from "vitest";
import { openClub } from "../support/club.ts";

test.each([
  ["text", "SendMessages", "SendMessagesInThreads"],
  ["thread", "SendMessagesInThreads", "SendMessages"],
])(
  "a guest app posts no game in a %s channel for a member without %s",
  async (kind, needed, other) => {
    const { discord, member, rps, play, refuses } = await openClub();
    const home = discord.addGuild({ name: "Elsewhere", installed: false });
    const place = home.addChannel({ name: "news", kind });
    const [cy, di] = [member("Cy", { home }), member("Di", { home })];

    place.deny(cy, needed);
    await refuses(() => rps(cy, "play", { opponent: di }, place), /Nobody else would see/);
    for (const command of ["open", "group"])
      await refuses(() => rps(cy, command, {}, place), /Nobody else would see/);
    place.deny(di, needed);
    expect((await play(di, {}, place)).ephemeralFor).toBe(di);

    place.deny(cy, other);
    expect((await rps(cy, "open", {}, place)).message.ephemeralFor).toBeNull();
  },
);

test("a server that has added the bot shows the challenge of a member who may not post", async () => {
  const { ann, bob, channel, play } = await openClub();
  channel.deny(ann, "SendMessages");
  expect((await play(ann, { opponent: bob })).ephemeralFor).toBeNull();
});
