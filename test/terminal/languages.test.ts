import { expect, test } from "vitest";
import { MOVES } from "../../src/game/rules/move.ts";
import { catalogueFor, LANGUAGES } from "../../src/i18n/languages.ts";
import { parseMove } from "../../src/terminal/typed.ts";
import { runCli } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

test.each(LANGUAGES)("%s takes its own words and the English ones", (code) => {
  const t = catalogueFor(code);
  for (const move of MOVES) {
    for (const word of [
      move,
      move[0],
      t.game.throws[move],
      ...t.terminal.moveWords[move].split(" "),
    ]) {
      expect(parseMove(t, word), word).toBe(move);
    }
  }
});

test.each([
  [{ LANG: "de_DE.UTF-8" }, "de"],
  [{ LANG: "de_DE.UTF-8", LC_ALL: "pt_BR" }, "pt"],
  [{ LANG: "C.UTF-8" }, "en"],
])("with %o the terminal speaks %s", async (env, code) => {
  const run = runCli(["play", "--format", "round"], { cwd: scratchFolder(), env });
  run.child.stdin.end("rock\n");
  expect(await run.exited).toBe(0);
  expect(run.output).toContain(catalogueFor(code).terminal.round.accepts);
});
