import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runCli } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));

test.each([
  [[], 1, /^Usage.*demo.*start.*play.*verify.*backup.*restore/s],
  [["help", "squash"], 0, /^Usage/],
  [["verify", "--help"], 0, /^Usage: rochambeau verify .*FILE/],
  [["play", "--format", "-h"], 0, /^Usage: rochambeau play/],
  [["--version"], 0, `${version}\n`],
  [["squash\x1b[2J"], 1, "unknown command 'squash\ufffd[2J'"],
  [["play", "--format", "squash"], 1, /'squash' is invalid. Use one of round, point/],
  [["play", "game"], 1, /too many arguments.*--format.*"round"/s],
  [["start", "--token=s3cret"], 1, "unknown option '--token'\n"],
  [["backup", "-"], 1, "Give the name of a file"],
])("%j exits with %i", async (args, code, said) => {
  const run = runCli(args, { cwd: scratchFolder() });
  expect(await run.exited).toBe(code);
  expect(run.output).toMatch(said);
});
