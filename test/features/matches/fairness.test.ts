import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { firstFlaw } from "../../../src/game/match/proof.ts";
import { LEVELS } from "../../../src/game/opponents/levels.ts";
import { openClub } from "../../support/club.ts";
import { matchIdOf, rowsOf, textOf } from "../../support/messages.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

test.each(LEVELS)(
  "%s commits to its seed, keeps it secret, and reveals a record that verifies",
  async (level) => {
    const { ann, discord, logs, store, play, rally, rps, click, privacy, restart } = await openClub(
      { env: { LOG_LEVEL: "trace" } },
    );
    const board = await play(ann, { format: "tiebreak", level });
    const { seed } = store.get(`match:${matchIdOf(board)}`).computer;
    await rally(ann, board, "wwlt");
    await restart();
    await rally(ann, board, "wwww");
    expect(board.embeds[0].footer.text).toMatch(new RegExp(`\\b${sha256(seed).slice(0, 16)}\\b`));
    const score = (await rps(ann, "score")).message;
    expect(textOf(score)).not.toContain(sha256(seed));
    const sealed = (await click(ann, score, "Match record")).message;
    expect(textOf(sealed)).toContain(sha256(seed));
    expect(sealed.attachments).toEqual([]);
    const exported = (await privacy(ann, "Export")).message.attachments[0].bytes;
    expect(
      JSON.stringify(discord.requests.map(({ body }) => body)) + logs + exported,
    ).not.toContain(seed);

    await rally(ann, board, "w");
    expect(textOf(await rps(ann, "score"))).not.toMatch(/[0-9a-f]{32}/);
    expect(textOf(await click(ann, score, "Match record"))).toMatch(
      new RegExp(`${sha256(seed)}.*${seed}`, "s"),
    );
    expect(textOf(board).includes("The computer's habit")).toBe(level === "easy");
    const record = JSON.parse(
      (await click(ann, board, "Match record")).message.attachments[0].bytes,
    );
    expect(record).toMatchObject({
      seed,
      score: "7-1",
      winner: "player",
      opponent: { level, version: level === "hard" ? 2 : 1 },
    });
    expect(firstFlaw(record)).toBeNull();
  },
);

test("/rps score gives the chance of winning", async () => {
  const { ann, play, rally, rps } = await openClub();
  await rally(ann, await play(ann, { format: "game", level: "random" }), "www");
  expect(textOf(await rps(ann, "score"))).toContain("**94%** Ann\n**6%** Computer");
});

test("the solo table and the stats tell the levels apart", async () => {
  const { ann, bob, mod, play, rally, rps, refuses } = await openClub();
  for (const [user, level] of [
    [ann, "easy"],
    [ann, "easy"],
    [bob, "hard"],
    [mod, "random"],
    [mod, "easy"],
  ]) {
    await rally(user, await play(user, { format: "game", level }), "wwww");
  }
  const table = await rps(ann, "standings", { table: "solo" });
  expect(textOf(table)).toMatch(/Hard +Rand +Easy/);
  expect(rowsOf(table)).toEqual(["1 1 0 0 🥇 Bob", "2 0 1 1 🥈 Mod", "3 0 0 2 🥉 Ann ◂"]);
  expect(textOf(await rps(mod, "stats"))).toMatch(/Random computer: 1 won.*\nEasy computer: 1 won/);
  await rally(ann, await play(ann, { level: "hard" }), "t");
  expect(textOf(await rps(ann, "play", { level: "easy" }))).toContain("already have a match");
  await refuses(() => rps(ann, "play", { opponent: bob, level: "hard" }), /against the computer/);
});
