import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { MAX_LINE, readLines, TOO_LONG } from "../../src/terminal/lines.ts";

const linesOf = (chunks) => Readable.from(readLines(Readable.from(chunks))).toArray();
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["LF", Buffer.from("r\n\npé✊\n")],
  ["CRLF", Buffer.from("r\r\n\r\npé✊\r\n")],
  ["CR", Buffer.from("r\r\rpé✊\r")],
  ["spaces and no final newline", Buffer.from(" r\t\n \u00a0\npé✊ ")],
  ["UTF-8 with a mark", Buffer.from("\uFEFFr\n\npé✊\n")],
  ["UTF-16LE", utf16("\uFEFFr\r\n\r\npé✊\r\n")],
  ["UTF-16BE", utf16("\uFEFFr\r\n\r\npé✊\r\n").swap16()],
  ["UTF-16LE with no mark", utf16("r\n\npé✊")],
  ["UTF-16BE with no mark", utf16("r\n\npé✊").swap16()],
])("%s reads the same whole or byte by byte", async (_, bytes) => {
  expect(await linesOf([bytes])).toEqual(["r", "", "pé✊"]);
  expect(await linesOf([...bytes].map((byte) => Buffer.of(byte)))).toEqual(["r", "", "pé✊"]);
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
    for (;;) yield Buffer.from("xxxx");
  }
  expect((await readLines(endless()).next()).value).toBe(TOO_LONG);
});
