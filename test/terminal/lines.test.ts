import { PassThrough, Readable } from "node:stream";
import { expect, test, vi } from "vitest";
import { MAX_LINE, readLines, TOO_LONG } from "../../src/terminal/lines.ts";
import { openTerminal } from "../../src/terminal/terminal.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");
const bytesOf = (bytes) => [...bytes].map((byte) => Buffer.of(byte));

function open(input, interactive = false, output = new PassThrough()) {
  const { signal } = new AbortController();
  return openTerminal({ input, output, interactive, colour: false, signal });
}

async function linesOf(chunks) {
  const { ask } = open(Readable.from(chunks));
  const lines = [];
  for (let line = await ask(""); line !== null; line = await ask("")) lines.push(line);
  return lines;
}

test.each([
  ["LF", Buffer.from("r\n\npé✊\n")],
  ["CRLF", Buffer.from("r\r\n\r\npé✊\r\n")],
  ["CR", Buffer.from("r\r\rpé✊\r")],
  ["spaces and no final newline", Buffer.from(" r\t\n \u00a0\npé✊ ")],
  ["UTF-8 with a mark", Buffer.from("\uFEFFr\n\npé✊\n")],
  ["UTF-16LE", utf16("\uFEFFr\r\n\r\npé✊\r\n")],
  ["UTF-16BE", utf16("\uFEFFr\r\n\r\npé✊\r\n").swap16()],
])("%s reads the same whole or byte by byte", async (_, bytes) => {
  expect(await linesOf([bytes])).toEqual(["r", "pé✊"]);
  expect(await linesOf(bytesOf(bytes))).toEqual(["r", "pé✊"]);
});

test("moves that PowerShell added to a UTF-8 file are read", async () => {
  expect(await linesOf([Buffer.from("r\n"), utf16("p\r\ns\r\n")])).toEqual(["r", "p", "s"]);
});

test("someone whose first key is Enter is asked again at once", async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const answer = open(input, true, output).ask("Move?");
  input.write("\n");
  await vi.waitFor(() => expect(output.readableLength).toBe("Move? Move? ".length));
  input.write("r\n");
  expect(await answer).toBe("r");
});

test("an input of one byte is a line, and an empty one is none", async () => {
  expect(await linesOf([Buffer.from("r")])).toEqual(["r"]);
  expect(await linesOf([])).toEqual([]);
});

test("a long line is refused once, and the next is kept", async () => {
  const longest = "x".repeat(MAX_LINE);
  const input = Buffer.from(`${longest}\n${longest}x\n${longest.repeat(9)}\r\nr`);
  expect(await linesOf([input])).toEqual([longest, TOO_LONG, TOO_LONG, "r"]);
});

test("a line with no end is refused without waiting for one", async () => {
  async function* endless() {
    for (;;) yield "xxxx";
  }
  expect((await readLines(endless()).next()).value).toBe(TOO_LONG);
});
