import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fitPrior } from "../../../bench/opponent/fit.ts";
import { humanGames, NO_HUMANS } from "../../../bench/opponent/humans.ts";
import { contextMixing, markov } from "../../../bench/opponent/references.ts";
import { edge, live } from "../../../bench/opponent/score.ts";
import { secondGuesser } from "../../../bench/opponent/second-guesser.ts";
import { SIMPLE_PLAYERS } from "../../../bench/opponent/simple-players.ts";
import { moveAt, roll } from "../../../src/game/opponents/dice.ts";
import { CLUE_COUNT } from "../../../src/game/opponents/hard/clues.ts";
import { PRIOR } from "../../../src/game/opponents/hard/prior.ts";
import { hardOpponent } from "../../../src/game/opponents/hard.ts";
import { counter } from "../../../src/game/rules/move.ts";

/** 4,000 rounds against a player who changes style every 250, so that every part gets a say. */
function longGame(seed) {
  const [hard, twin] = [hardOpponent(seed), hardOpponent(seed)];
  const rounds = [];
  for (let round = 0; round < 4000; round += 1) {
    const dice = roll("player", round);
    const styles = [
      moveAt(dice),
      dice % 5 < 2 ? moveAt(round) : moveAt(dice),
      counter(twin.next()),
      counter(rounds.at(-1)?.[0] ?? "rock"),
      moveAt(roll("tune", round % 37)),
    ];
    const throws = [hard.next(), styles[Math.floor(round / 250) % styles.length]];
    hard.observe(...throws);
    twin.observe(...throws);
    rounds.push(throws);
  }
  return rounds;
}

test("version 1 keeps its throws, on which stored matches depend", () => {
  const throws = ["a", "b", "c"].flatMap(longGame).join(" ");
  expect(createHash("sha256").update(throws).digest("hex")).toBe(
    "14b7f5529e8211e677846ffb3fa4cd0f2ea6c6fbba9ede17681469caf5cf5658",
  );
});

test("it uses no arithmetic that can differ between engines", () => {
  const folder = new URL("../../../src/game/opponents/", import.meta.url);
  const names = ["hard.ts", ...readdirSync(new URL("hard", folder)).map((name) => `hard/${name}`)];
  for (const name of names) {
    const code = readFileSync(new URL(name, folder), "utf8").replace(/\/\*.*?\*\//gs, "");
    expect(code, name).not.toMatch(/Math\.(?!(min|max|floor)\()|\*\*/);
  }
});

test("a replay that only observes reaches the same throw, however often it is asked", () => {
  const rounds = longGame("replay");
  const replay = hardOpponent("replay");
  for (const [round, [own, theirs]] of rounds.entries()) {
    if (round % 41 === 40) expect([replay.next(), replay.next()]).toEqual([own, own]);
    replay.observe(own, theirs);
  }
});

test("the seed varies its opening, and its answer to the same opening", () => {
  const seeded = Array.from({ length: 60 }, (_, seed) => hardOpponent(`${seed}`));
  expect(new Set(seeded.map((hard) => hard.next())).size).toBe(3);
  for (const hard of seeded) hard.observe("rock", "paper");
  expect(new Set(seeded.map((hard) => hard.next())).size).toBeGreaterThan(1);
});

test.each(Object.entries(SIMPLE_PLAYERS))("it crushes a simple player: %s", (_, rival) => {
  expect(edge(live(hardOpponent, rival, 5, 300)).mean).toBeGreaterThan(0.85);
});

test.each(Object.entries({ markov, contextMixing, secondGuesser }))("it beats %s", (_, rival) => {
  expect(edge(live(hardOpponent, rival, 5, 1000)).mean).toBeGreaterThan(0);
});

test("it learns a tune too long for any context", () => {
  const tune = (seed) => {
    let round = 0;
    return { next: () => moveAt(roll(seed, round % 100)), observe: () => (round += 1) };
  };
  const games = live(hardOpponent, tune, 5, 400).map((payoffs) => payoffs.slice(200));
  expect(edge(games).mean).toBeGreaterThan(0.9);
});

test("a player who runs its code under other seeds wins little, and it recovers afterwards", () => {
  const mimic = (seed) => {
    const copy = hardOpponent(seed);
    let round = 0;
    return {
      next: () => (round < 1000 ? counter(copy.next()) : "rock"),
      observe(own, theirs) {
        copy.observe(theirs, own);
        round += 1;
      },
    };
  };
  const games = live(hardOpponent, mimic, 20, 1300);
  expect(edge(games, 1000).mean).toBeGreaterThan(-0.05);
  expect(edge(games.map((payoffs) => payoffs.slice(1200))).mean).toBeGreaterThan(0.9);
});

test("the prior has a weight for every clue", () => {
  expect(PRIOR.weights).toHaveLength(CLUE_COUNT);
});

test("the prior is what the fit gives", ({ skip }) => {
  const games = humanGames() ?? skip(NO_HUMANS);
  expect(JSON.stringify(fitPrior(games))).toBe(JSON.stringify(PRIOR));
});
