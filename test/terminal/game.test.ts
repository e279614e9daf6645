import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { english } from "../../src/i18n/languages.ts";
import { RockPaperScissors } from "../../src/index.ts";
import { playMatch } from "../../src/terminal/match.ts";
import { playSingleRound } from "../../src/terminal/single-round.ts";
import { openTerminal } from "../../src/terminal/terminal.ts";

const PROMPT = "(r)ock, (p)aper, or (s)cissors?";

async function transcript(typed, game, options = {}) {
  const input = Readable.from([Buffer.from(typed)]);
  const output = new PassThrough();
  const written = text(output);
  const { signal } = new AbortController();
  await game(
    openTerminal({ input, output, signal, interactive: false, colour: false, ...options }),
  );
  output.end();
  return (await written).split("\n").filter(Boolean);
}

/** Against a computer that always throws rock: p wins, s loses and r ties. */
function match(format, moves, options = {}) {
  const computer = { next: () => "rock", observe() {} };
  const game = (terminal) => playMatch(english, terminal, format, computer);
  return transcript([...moves].join("\n"), game, options);
}

describe("one round, against paper", () => {
  const round = (typed, t = english) =>
    transcript(typed, (terminal) => playSingleRound(t, terminal, new RockPaperScissors(() => 0.5)));

  test.each([
    [["rock", "R", "1", "\n\n RoCk \nscissors"], "Paper covers rock. You lose."],
    [["PAPER", "p", "2", "ｐ"], "It's a tie."],
    [["scissors", "s", "3"], "Scissors cut paper. You win!"],
  ])("%j", async (spellings, outcome) => {
    for (const typed of spellings) {
      expect(await round(typed)).toEqual([
        "Type rock (r or 1), paper (p or 2) or scissors (s or 3).",
        "Your move?",
        "Computer's move: paper",
        outcome,
      ]);
    }
  });

  test.each([
    ["Sorry, lizard is not a move", "lizard\nrock"],
    ["Sorry, 4 is not a move", "4"],
    ["over 200 characters", "r".repeat(201)],
    ["No move was given", ""],
  ])("no round: %s", async (message, typed) => {
    expect((await round(typed)).slice(2)).toEqual([expect.stringContaining(message)]);
  });

  test("the words for moves come from the catalogue", async () => {
    const moveWords = { rock: "stein", paper: "papier", scissors: "schere" };
    const t = { ...english, terminal: { ...english.terminal, moveWords } };
    expect((await round("Schere", t)).at(-1)).toContain("You win!");
  });
});

describe("a match", () => {
  test("asks again after a bad choice, replays a tie and calls the points", async () => {
    expect((await match("game", "qrps")).slice(2)).toEqual([
      PROMPT,
      "q is not a valid choice, try again",
      PROMPT,
      "You threw rock, the computer threw rock.",
      "A tie. Throw again.",
      PROMPT,
      "You threw paper, the computer threw rock.",
      "Paper covers rock. Point to Player.",
      "15-Love",
      PROMPT,
      "You threw scissors, the computer threw rock.",
      "Rock smashes scissors. Point to Computer.",
      "15-all",
      PROMPT,
      "Play stopped. Score so far: 15-all",
    ]);
  });

  test.each([
    ["point", "You win! Final score: 1-0", "rp"],
    ["two-of-three", "The computer wins. Final score: 1-2", "pss"],
    ["game", "You win! Final score: 5-3", "pppssspp"],
    ["tiebreak", "You win! Final score: 7-1", "sppppppp"],
    ["fast4", "The computer wins. Final score: 0-4", "s".repeat(16)],
    ["set", "You win! Final score: 6-0", "p".repeat(99)],
    ["tour", "You win! Final score: 7-6 6-0", "ppppssss".repeat(6) + "p".repeat(31)],
    ["slam", "You win! Final score: 6-0 6-0 6-0", "p".repeat(72)],
    ["match", "Play stopped. Score so far: 0-0 (Love-all)", ""],
    ["match", "Play stopped. Score so far: 6-0 1-0 (30-15)", `${"p".repeat(30)}s`],
    ["match", "A draw after 5000 rounds. Final score: 0-0", "r".repeat(5001)],
  ])("%s ends: %s", async (format, ending, moves) => {
    expect((await match(format, moves)).at(-1)).toBe(ending);
  });

  test("shows games and sets as they change", async () => {
    const lines = await match("match", "p".repeat(24) + "s".repeat(48));
    expect(lines.filter((line) => line.startsWith("Games:")).slice(4, 7)).toEqual([
      "Games: Player 5, Computer 0",
      "Games: Player 6, Computer 0",
      "Games: Player 0, Computer 1",
    ]);
    expect(lines.filter((line) => line.startsWith("Set"))).toEqual([
      "Set 1",
      "Sets: Player 1, Computer 0",
      "Set 2",
      "Sets: Player 1, Computer 1",
      "Set 3",
      "Sets: Player 1, Computer 2",
    ]);
    expect(lines.at(-1)).toBe("The computer wins. Final score: 6-0 0-6 0-6");
  });

  test("announces a tiebreak", async () => {
    expect(await match("tour", "ppppssss".repeat(6))).toContain("Tiebreak 0-0");
  });

  test("echoes neither control characters nor a long line", async () => {
    const lines = await match("point", ["a\x1b[2J\x07\x9b\u202e", "x".repeat(999), "p"]);
    expect(lines).toContain("a�[2J��� is not a valid choice, try again");
    expect(lines).toContain("A line over 200 characters is not a valid choice, try again");
    expect(lines.at(-1)).toBe("You win! Final score: 1-0");
  });

  test("repeats the prompt after a blank line only for someone typing", async () => {
    const prompts = async (interactive) =>
      (await match("point", ["", "", "p"], { interactive })).join().split(PROMPT).length - 1;
    expect([await prompts(true), await prompts(false)]).toEqual([3, 1]);
  });

  test("colours the result when asked to", async () => {
    const lines = await match("point", "p", { colour: true });
    expect(lines.at(-1)).toBe("\x1b[32mYou win! Final score: 1-0\x1b[39m");
  });
});
