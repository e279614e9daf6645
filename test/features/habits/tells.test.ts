import { expect, test } from "vitest";
import { opponentFor } from "../../../src/game/opponents/levels.ts";
import { MOVES } from "../../../src/game/rules/move.ts";
import { labelsOf, matchIdOf, textOf } from "../../support/messages.ts";
import { HARD_GAME, openHabits } from "./open-habits.ts";

const HANDS = { rock: "✊", paper: "✋", scissors: "✌️" };

test("a habit is named once luck cannot explain it, and fades when it is given up", async () => {
  const { ann, feed, statsOf } = await openHabits();
  await feed(ann, "rps");
  expect(await statsOf(ann)).toMatch(/Your tells\nNothing shows yet.*\n\n-# Rounds counted: 3\./);

  await feed(ann, "rps".repeat(9));
  expect(await statsOf(ann)).toContain(`🔎 **By habit you throw the next hand (✊→✋→✌️).**
28 times in 28 (luck: about 9)
-# If a rival has noticed, throw the same hand again.

-# Rounds counted: 30.`);

  // Each hand follows each other equally often.
  for (let game = 0; game < 2; game += 1) await feed(ann, "rrprsppss".repeat(4));
  expect(await statsOf(ann)).toContain("Rounds counted: 100.");
  await feed(ann, "rrprsppss".repeat(2));
  expect(await statsOf(ann)).not.toContain("By habit you throw the next hand");
});

test("a hand that is never thrown is named, and is the way to surprise a rival", async () => {
  const { ann, feed, statsOf } = await openHabits();
  await feed(ann, "rrpp".repeat(5));
  expect(await statsOf(ann)).toContain(`🔎 **By habit you seldom throw scissors.**
0 times in 20 (luck: about 7)
-# If a rival has noticed, throw scissors.`);
});

test("each side of a duel has tells of its own, and the computer learns nothing from it", async () => {
  const { ann, bob, beat, statsOf, exportOf } = await openHabits();
  for (let game = 0; game < 3; game += 1) await beat(ann, bob);
  expect(await statsOf(ann)).toMatch(/you throw paper\.\*\*\n12 times in 12.*\n.*throw rock\./);
  expect(await statsOf(bob)).toMatch(/you throw rock\.\*\*\n12 times in 12.*\n.*scissors\./);
  expect((await exportOf(ann)).computerMemory).toEqual({ yourThrows: "", theirThrows: "" });
});

test("What it saw gives the forecasts that the computer made before each of the last rounds", async () => {
  const { ann, feed, click, recordOf, computerOf } = await openHabits();
  await feed(ann, "rps".repeat(5));
  const board = await feed(ann, "rpsrpsrrpsspprs", { level: "hard" });
  const { rounds } = await recordOf(ann, board);

  const reader = opponentFor(computerOf(board));
  const lines = rounds.map(({ player, computer }, index) => {
    const chances = reader.forecast();
    const [sure, guess] = [Math.max(...chances), MOVES[chances.indexOf(Math.max(...chances))]];
    const line = `\`${String(index + 1).padStart(2)}\` ${HANDS[guess]} \`${Math.round(100 * sure)}%\``;
    expect(reader.next()).toBe(computer);
    reader.observe(computer, player);
    return `${line} → ${HANDS[player]}${guess === player ? " 🎯" : ""}`;
  });

  const { message } = await click(ann, board, "What it saw");
  expect(message.ephemeralFor).toBe(ann);
  const shown = textOf(message).replaceAll(" 🎲\n", "\n");
  expect(shown).toContain(`your throw\n${lines.slice(-12).join("\n")}\n`);
  const right = lines.filter((line) => line.includes("🎯")).length;
  expect(shown).toContain(`**${right} of 15**\nLuck would give about 5.`);
});

test("What it saw gives away nothing of a live match, and is offered only where there is a round to see", async () => {
  const { ann, play, rally, rps, click, refuses } = await openHabits();
  const unplayed = await play(ann, HARD_GAME);
  await rps(ann, "resign");
  expect(labelsOf(unplayed)).not.toContain("What it saw");

  const board = await play(ann, HARD_GAME);
  await rally(ann, board, "w");
  const customId = `rps:what-it-saw:${matchIdOf(board)}`;
  await refuses(() => click(ann, board, { customId }), /button/);
});
