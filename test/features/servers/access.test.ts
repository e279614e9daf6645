import { describe, expect, test } from "vitest";
import { openClub } from "../../support/club.ts";
import { labelsOf, textOf } from "../../support/messages.ts";

const KINDS = ["text", "announcement", "voice", "forum-post", "thread", "private-thread"];

/** A server of its own, with a manager and a rival, who are in a channel of each kind. */
async function openServer(options) {
  const club = await openClub({ tolerate: [10004, 50001] });
  const home = club.discord.addGuild({ name: "Home", ...options });
  const owner = club.member("Owner", { home, manager: true });
  const rival = club.member("Rival", { home });
  const channels = KINDS.map((kind) => home.addChannel({ name: kind, kind }));
  for (const { threadMembers } of channels)
    threadMembers.add(owner).add(rival).add(club.discord.bot);

  async function share(where) {
    const puzzle = (await club.rps(owner, "daily", {}, where)).message;
    while (!labelsOf(puzzle).includes("Share")) await club.click(owner, puzzle, "Rock");
    return () => club.click(owner, puzzle, "Share");
  }
  return { ...club, owner, rival, channels, share };
}

const sending = ({ parent }) =>
  parent
    ? ["SendMessagesInThreads", "Send Messages in Threads"]
    : ["SendMessages", "Send Messages"];

describe("a server that has the commands but not the bot", () => {
  test("is told so by a tournament, in any kind of channel", async () => {
    const { owner, channels, rps, refuses } = await openServer({ commandsOnly: true });
    for (const where of channels)
      await refuses(() => rps(owner, "tournament", {}, where), /`bot` scope/);
  });

  test("is told so by the settings, and is asked for no permission", async () => {
    const { owner, channels, admin, refuses } = await openServer({ commandsOnly: true });
    const [text, news] = channels;
    for (const options of [{ results: text }, { recap: news }])
      await refuses(() => admin("settings", options, owner, text), /`bot` scope/);
    for (const options of [{}, { channel: text }]) {
      const shown = textOf(await admin("settings", options, owner, text));
      expect(shown.match(/⚠️.*/g)).toEqual([expect.stringContaining("`bot` scope")]);
    }
  });

  test("has duels, groups and Share, which need only answers", async () => {
    const { owner, rival, channels, rps, beat, share } = await openServer({ commandsOnly: true });
    for (const where of channels) {
      const shown = [
        await beat(owner, rival, { format: "point" }, where),
        (await rps(owner, "group", {}, where)).message,
        (await (await share(where))()).message,
      ];
      expect(shown.map(({ ephemeralFor }) => ephemeralFor)).toEqual([null, null, null]);
    }
  });
});

test("a tournament names just the permission that the bot lacks, and where to give it", async () => {
  const { owner, channels, rps, refuses } = await openServer();
  for (const where of channels) {
    const needed = [["ViewChannel", "View Channel"], sending(where), ["EmbedLinks", "Embed Links"]];
    for (const [permission, name] of needed) {
      where.botPermissions.delete(permission);
      const cure = `Give me **${name}** in <#${(where.parent ?? where).id}>`;
      await refuses(() => rps(owner, "tournament", {}, where), cure);
      where.botPermissions.add(permission);
    }
  }
});

test("as a guest, a duel, a group and Share name the permission that the member lacks", async () => {
  const { owner, channels, rps, share, refuses } = await openServer({ installed: false });
  for (const where of channels) {
    const acts = [
      () => rps(owner, "open", {}, where),
      () => rps(owner, "group", {}, where),
      await share(where),
    ];
    for (const [permission, name] of [sending(where), ["UseExternalApps", "Use External Apps"]]) {
      where.deny(owner, permission);
      for (const act of acts) await refuses(act, `you lack **${name}** here`);
    }
  }
});
