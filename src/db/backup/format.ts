import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { z } from "zod";
import { SetupError } from "../../runtime/setup-error.ts";
import type { Counts, Item } from "./item.ts";

/** In characters. With `MOST_PARTS`, it bounds the memory that reading any file can take. */
export const LONGEST_LINE = 2 ** 24;

/** Of a line or a record. Parsed, each takes up to a hundred times the room of its text. */
const MOST_PARTS = 100_000;
const TOO_MANY_PARTS = "has over 100,000 nested or listed values";

/** A `recordFormat` of 2 says that each table has its own version. */
const HEADER = { format: "rochambeau-backup", version: 1, recordFormat: 2 } as const;

const headerSchema = z.object({
  format: z.literal(HEADER.format),
  version: z.int(),
  recordFormat: z.int().default(0),
});

const lineSchema = z.union([
  z.tuple([z.literal("record"), z.string(), z.string()]),
  z.tuple([z.literal("entry"), z.string(), z.string(), z.int().min(0)]),
  z.tuple([z.literal("bytes"), z.string(), z.base64()]),
  z.tuple([z.literal("end"), z.int(), z.int(), z.string()]),
]);

/** Counts the brackets and commas outside JSON's strings, without building anything. */
function hasTooManyParts(json: string | Buffer): boolean {
  if (json.length <= MOST_PARTS) return false;
  const text = typeof json === "string" ? json : json.toString("latin1");
  let parts = 0;
  let quoted = false;
  for (let at = 0; at < text.length && parts <= MOST_PARTS; at += 1) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted && char === "\\") at += 1;
    else if (!quoted && (char === "[" || char === "{" || char === ",")) parts += 1;
  }
  return parts > MOST_PARTS;
}

function parse<Value>(schema: z.ZodType<Value>, line: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    // The parser's own message quotes the line, which may hold a secret.
    return undefined;
  }
}

function lineOf(item: Item): string {
  if ("index" in item) return JSON.stringify(["entry", item.index, item.member, item.score]);
  const { key, bytes } = item;
  if (hasTooManyParts(bytes)) {
    throw new SetupError(`Record ${key} ${TOO_MANY_PARTS}, which no restore would take.`);
  }
  const line = JSON.stringify(
    isUtf8(bytes) ? ["record", key, bytes.toString()] : ["bytes", key, bytes.toString("base64")],
  );
  if (line.length <= LONGEST_LINE) return line;
  throw new SetupError(`Record ${key} is longer than the 16 MiB that a backup's line can hold.`);
}

export function count(counts: Counts, item: Item): void {
  counts["index" in item ? "entries" : "records"] += 1;
}

/** The text of a backup, a line at a time. `counts` is kept up to date. */
export async function* encodeBackup(
  items: AsyncIterable<Item>,
  counts: Counts,
  recordFormat: number = HEADER.recordFormat,
): AsyncGenerator<string> {
  const hash = createHash("sha256");
  const summed = (line: string) => {
    hash.update(`${line}\n`);
    return `${line}\n`;
  };
  yield summed(JSON.stringify({ ...HEADER, recordFormat }));
  for await (const item of items) {
    count(counts, item);
    yield summed(lineOf(item));
  }
  yield `${JSON.stringify(["end", counts.records, counts.entries, hash.digest("hex")])}\n`;
}

function checkHeader(line: string, file: string): void {
  const header = !hasTooManyParts(line) && parse(headerSchema, line);
  if (!header) throw notABackup(file);
  if (header.version > HEADER.version || header.recordFormat > HEADER.recordFormat) {
    throw new SetupError(`${file} was written by a newer Rochambeau. Upgrade to restore it.`);
  }
}

function notABackup(file: string): SetupError {
  return new SetupError(`${file} is not a Rochambeau backup: it lacks a backup's first line.`);
}

/** The items can be trusted only once the last has been taken without an error. */
export async function* decodeBackup(
  lines: AsyncIterable<string>,
  file: string,
): AsyncGenerator<Item> {
  const damaged = (problem: string) => new SetupError(`${file} is damaged: ${problem}.`);
  const hash = createHash("sha256");
  const counts = { records: 0, entries: 0 };
  let reached: "start" | "items" | "end" = "start";
  let number = 0;

  for await (const line of lines) {
    number += 1;
    if (line === "") continue;
    if (reached === "end") throw damaged(`line ${number} comes after the end`);
    if (reached === "start") {
      checkHeader(line, file);
      reached = "items";
    } else {
      if (hasTooManyParts(line)) throw damaged(`line ${number} ${TOO_MANY_PARTS}`);
      const row = parse(lineSchema, line);
      if (!row) throw damaged(`line ${number} is cut short or cannot be read`);
      if (row[0] === "end") {
        if (row[1] !== counts.records || row[2] !== counts.entries) {
          throw damaged("it does not hold as many lines as its last line says");
        }
        if (row[3] !== hash.digest("hex")) throw damaged("its checksum does not match");
        reached = "end";
        continue;
      }
      const item: Item =
        row[0] === "entry"
          ? { index: row[1], member: row[2], score: row[3] }
          : { key: row[1], bytes: Buffer.from(row[2], row[0] === "bytes" ? "base64" : "utf8") };
      if ("bytes" in item && hasTooManyParts(item.bytes)) {
        throw damaged(`the record on line ${number} ${TOO_MANY_PARTS}`);
      }
      count(counts, item);
      yield item;
    }
    hash.update(`${line}\n`);
  }
  if (reached === "start") throw notABackup(file);
  if (reached === "items") throw damaged(`it is cut short after line ${number}`);
}
