import { describe, expect, test, vi } from "vitest";
import { MINUTE } from "../../src/runtime/clock.ts";
import { openClub } from "../support/club.ts";
import { roundOf, textOf } from "../support/messages.ts";

describe.each(["gateway", "http"])("over %s", (transport) => {
  async function open(options = {}) {
    const club = await openClub({ ...options, env: { TRANSPORT: transport } });
    if (transport === "http") club.discord.useEndpoint(() => club.portOf("/interactions"));
    return club;
  }

  test("a match is played at one request a click, through a restart", async () => {
    const { ann, play, rally, cost, restart } = await open();
    const board = await play(ann, { format: "game" });
    expect(await cost(() => rally(ann, board, "ww"))).toHaveLength(2);
    await restart();
    await rally(ann, board, "ww");
    expect(textOf(board)).toContain("Ann wins");
  });

  test("a duel takes simultaneous throws, refuses a bystander and ends on time", async () => {
    const { ann, bob, mod, duel, click, wait, refuses } = await open();
    const board = await duel(ann, bob);
    await Promise.all([click(ann, board, "Rock"), click(bob, board, "Paper")]);
    await refuses(() => click(mod, board, "Rock"), /someone else's/);
    await click(bob, board, "Rock");
    await wait(MINUTE);
    expect(textOf(board)).toContain("Ann ran out of time");
  });

  test("autocomplete is answered", async () => {
    const { mod, suggest } = await open();
    expect(await suggest(mod, "rps-admin settings", "timezone", "lisb")).toEqual([
      { name: "Europe/Lisbon", value: "Europe/Lisbon" },
    ]);
  });

  test("a file is sent", async () => {
    const { ann, privacy } = await open();
    expect(JSON.parse((await privacy(ann, "Export")).message.attachments[0].bytes).userId).toBe(
      ann.id,
    );
  });

  test.each([
    ["a 429", { status: 429, retryAfter: 0.05 }],
    ["a 500", { status: 500, times: 2 }],
    ["a 502 after the answer took effect", { status: 502, afterApplying: true }],
  ])("%s and a replay play no round twice", async (_, fault) => {
    const { ann, discord, play, rps, click, idle } = await open({ tolerate: [40060] });
    const board = await play(ann);
    for (const act of [
      () => click(ann, board, "Rock"),
      () => rps(ann, "move", { choice: "rock" }),
    ]) {
      discord.failNext({ path: /callback/, ...fault });
      await discord.replay(await act());
      await idle();
    }
    expect(roundOf(board)).toBe(3);
  });

  test("the commands are registered once the bot has joined its server", async () => {
    const { discord, start, wait } = await open({ start: false, tolerate: [50001] });
    const later = discord.addGuild({ name: "Later", installed: false });
    await start({ DISCORD_GUILD_ID: later.id });
    later.install();
    await wait(MINUTE);
    await vi.waitFor(() => expect(discord.commands(later)).toHaveLength(3));
  });
});
