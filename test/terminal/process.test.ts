import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, inject, onTestFinished, test } from "vitest";

function start(...args) {
  const child = spawn(process.execPath, [inject("compiledCli"), "play", ...args], {
    env: { ...process.env, LC_ALL: "C" },
  });
  onTestFinished(() => void child.kill());
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      seen[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...seen }));
  const shown = async (text) => {
    while (!seen.stdout.includes(text)) await once(child.stdout, "data");
  };
  return { child, ended, shown };
}

test("a piped match uses its lines in order, to the final score, without colour", async () => {
  const { child, ended } = start();
  const moves = Array.from({ length: 5000 }, (_, n) => ["rock", "paper", "scissors"][n % 3]);
  child.stdin.end(moves.map((move) => move[0]).join("\r\n"));
  const { code, stdout, stderr } = await ended;
  const played = [...stdout.matchAll(/You threw (\w+)/g)].map(([, move]) => move);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(played.length).toBeGreaterThanOrEqual(48);
  expect(played).toEqual(moves.slice(0, played.length));
  expect(stdout).toMatch(/Final score: \d+-\d+( \d+-\d+){1,2}\n$/);
  expect(stdout).not.toContain("\x1b");
});

test("one round from PowerShell quits although the input stays open", async () => {
  const { child, ended } = start("--format", "round");
  child.stdin.write(Buffer.from("\uFEFFRock\r\n", "utf16le"));
  const { code, stdout } = await ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/^Computer's move: (rock\n.*tie|paper\n.*lose|scissors\n.*win).\n$/m);
});

test.skipIf(process.platform === "win32")("Ctrl-C leaves with the score so far", async () => {
  const { child, ended, shown } = start();
  child.stdin.write("r\n");
  await shown("You threw rock");
  child.kill("SIGINT");
  const stdout = expect.stringMatching(/Score so far: 0-0 \((Love-all|15-Love|Love-15)\)\n$/);
  expect(await ended).toEqual({ code: 0, stdout, stderr: "" });
});

test("a closed output ends the game quietly", async () => {
  const { child, ended, shown } = start();
  await shown("(s)cissors?");
  child.stdout.destroy();
  child.stdin.write("r\n");
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

test("a program can play a line at a time, waiting for each answer", async () => {
  const { child, shown } = start("--format=GAME", "--level", "Hard");
  for (const move of ["rock", "paper"]) {
    child.stdin.write(`${move[0]}\n`);
    await shown(`You threw ${move}`);
  }
  expect(child.exitCode).toBeNull();
});
