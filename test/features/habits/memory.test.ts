import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { firstFlaw, proofSchema } from "../../../src/game/match/proof.ts";
import { isOver, labelsOf, matchIdOf, textOf } from "../../support/messages.ts";
import { install } from "../../support/released.ts";
import { HARD_GAME, openHabits } from "./open-habits.ts";

const REMEMBERS = "It remembers your earlier games.";
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
/** The player's side of a memory. */
const throwsIn = (memory) => Array.from(memory, (digit) => "rps"[Math.floor(digit / 3)]).join("");

test("hard begins with the last 100 rounds against any level, through a restart, and says so", async () => {
  const { ann, bob, play, feed, beat, computerOf, restart, click, cost } = await openHabits();
  expect(textOf(await play(bob, HARD_GAME))).not.toContain(REMEMBERS);
  // No match can end in under 48 rounds.
  const games = ["s".repeat(20), "rps".repeat(15), "p".repeat(45)];
  for (const [index, level] of ["hard", "easy", "random"].entries())
    await feed(ann, games[index], { level });
  await beat(ann, bob);
  await restart();

  const board = await play(ann, HARD_GAME);
  expect(textOf(board)).toContain(REMEMBERS);
  expect(throwsIn(computerOf(board).memory)).toBe(games.join("").slice(-100));
  expect(await cost(() => click(ann, board, "Rock"))).toHaveLength(1);
});

test("the commitment that the board shows covers the memory", async () => {
  const { ann, play, feed, rally, rps, click, recordOf } = await openHabits();
  await feed(ann, "rrpss");
  const board = await play(ann, HARD_GAME);
  const shown = board.embeds[0].footer.text;
  const sealed = textOf(await click(ann, (await rps(ann, "score")).message, "Match record"));
  await rally(ann, board, "wwww");

  const record = await recordOf(ann, board);
  const commitment = sha256(`${record.seed}:${record.memory}`);
  expect(record).toMatchObject({ version: 2, opponent: { version: 2 }, commitment });
  expect(throwsIn(record.memory)).toBe("rrpss");
  expect(shown).toContain(commitment.slice(0, 16));
  expect(sealed).toContain(commitment);
  expect(textOf(await click(ann, board, "Match record"))).toContain(
    `(hashed as seed:memory)\n\`${record.memory}\``,
  );
  expect(firstFlaw(proofSchema.parse(record))).toBeNull();
});

test("the level menu gives the memory to hard, and takes it from the others", async () => {
  const { ann, play, feed, select, computerOf } = await openHabits();
  await feed(ann, "rps");
  const board = await play(ann);
  for (const level of ["hard", "easy", "hard", "random"]) {
    await select(ann, board, "Level", [level]);
    await select(ann, board, "Length", ["game"]);
    expect(throwsIn(computerOf(board).memory)).toBe(level === "hard" ? "rps" : "");
    expect(textOf(board).includes(REMEMBERS)).toBe(level === "hard");
  }
});

test("a match that is resigned for a new one is already in the new one's memory", async () => {
  const { ann, play, click, computerOf } = await openHabits();
  await click(ann, await play(ann), "Paper");
  const { message } = await click(ann, await play(ann, HARD_GAME), "Resign and start anew");
  expect(throwsIn(computerOf(message).memory)).toBe("p");
});

test("Harder follows only a win at easy, and starts one match of the same length", async () => {
  const { ann, bob, play, rally, click, refuses, store } = await openHabits();
  const played = async (level, outcomes) => {
    const board = await play(ann, { level, format: "game" });
    await rally(ann, board, outcomes);
    return board;
  };
  expect(labelsOf(await played("easy", "llll"))).toEqual(["Rematch", "Match record"]);
  expect(labelsOf(await played("random", "wwww"))).toEqual(["Rematch", "Match record"]);
  const won = await played("easy", "wwww");
  expect(labelsOf(won)).toEqual(["Rematch", "Harder", "Match record"]);

  await refuses(() => click(bob, won, "Harder"), /someone else's match/);
  const harder = (await click(ann, won, "Harder")).message;
  expect(harder.ephemeralFor).toBeNull();
  expect(textOf(harder)).toContain(REMEMBERS);
  await refuses(() => click(ann, won, "Harder"), /has begun/);

  await click(ann, harder, "Rock");
  await refuses(() => click(ann, won, "Harder"), /already have a match/);
  expect(store.all("match").filter(({ result }) => !result)).toMatchObject([
    { id: matchIdOf(harder), format: "game", computer: { level: "hard" } },
  ]);
});

test("Harder keeps a private match private", async () => {
  const { ann, channel, play, rally, click } = await openHabits();
  const won = await play(ann, { level: "easy", format: "point", private: true });
  await rally(ann, won, "w");
  const harder = (await click(ann, won, "Harder")).message;
  await rally(ann, harder, "w");
  expect(labelsOf(harder)).toContain("What it saw");
  expect(channel.messages.filter(({ ephemeralFor }) => ephemeralFor !== ann)).toEqual([]);
});

test("a damaged history stops no match, is reported, and is left to be mended", async () => {
  const { ann, bob, play, feed, rally, beat, statsOf, privacy, refuses, computerOf, store, logs } =
    await openHabits();
  await feed(ann, "rps");
  const key = `history:${store.get(`session:${ann.id}`).player}`;
  const good = store.text(key);
  store.write(key, good.slice(0, -9));

  const board = await play(ann, HARD_GAME);
  await rally(ann, board, "wwww");
  expect(textOf(board)).toContain("Ann wins");
  expect(textOf(await beat(ann, bob))).toContain("Ann wins");
  expect(await statsOf(bob)).toContain("Rounds counted: 4.");
  expect(await statsOf(ann)).not.toContain("Your tells");
  expect(store.text(key)).toBe(good.slice(0, -9));
  expect(logs.join()).toContain("A damaged record was passed over");
  await refuses(() => privacy(ann, "Export"), /damaged/);

  store.write(key, good);
  expect(throwsIn(computerOf(await play(ann, HARD_GAME)).memory)).toBe("rps");
});

// Cy's match is six rounds old in each. Given paper from there on, that release answered as below.
test.each([
  ["1.0.0", "store-1.backup", "pppspsssssss"],
  ["1.1.0", "hard-2.backup", "prrspsssssss"],
])("a hard match begun under %s carries on as version 1", async (_, name, answers) => {
  const club = await openHabits({ start: false, tolerate: [50027, 10008] });
  const { member, store, feed, play, click, recordOf, computerOf } = club;
  const cy = member("Cy");
  await install(name, `sqlite://${club.path}`);
  await club.start();

  const { format } = store.get(`match:${store.get(`session:${cy.id}`).solo}`);
  const board = await feed(cy, "p".repeat(answers.length), { format, level: "hard" });
  expect(isOver(board)).toBe(true);
  const record = await recordOf(cy, board);
  expect(record).toMatchObject({ opponent: { level: "hard", version: 1 }, memory: "" });
  expect(record.commitment).toBe(sha256(record.seed));
  expect(record.rounds.map(({ computer }) => computer[0]).join("")).toMatch(RegExp(`${answers}$`));
  expect(firstFlaw(proofSchema.parse(record))).toBeNull();
  expect(textOf(await click(cy, board, "What it saw"))).toContain("Right guesses");

  const { version, memory } = computerOf(await play(cy, HARD_GAME));
  expect([version, memory.length]).toEqual([2, 6 + answers.length]);
});
