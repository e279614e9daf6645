import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import { decodeBuffer } from "encoding-sniffer";
import { messageOf, SetupError } from "../runtime/setup-error.ts";
import { UNREADABLE, type Values } from "./settings.ts";

/** Zero-width marks come with copied text, and NULs with a line added by PowerShell's `>>`. */
const INVISIBLE = /[\0\u200b-\u200f\u2060\ufeff]/g;
/** dotenv lets the last line win, even an empty one left over from the example. */
const LEFT_EMPTY = /^[^=\r\n]*=[^\S\r\n]*(["'“‘][^\S\r\n]*["'”’][^\S\r\n]*)?(#.*)?$/gm;
/** In capitals, or where a value follows. Comments in other styles hold none. */
const NAMES =
  /^\s*(;|\/\/|[Rr][Ee][Mm]\s).*|[=#].*|(?<![\w.-])([A-Z_]+(?![\w.-])|[\w.-]+(?=\s*[=:＝]))/gm;
const WELL_FORMED = /^\s*(#|$|(export\s+)?[\w.-]+\s*[=:])/;

/** The folder's `.env` under the real environment, unchecked. No warning quotes the file. */
export function loadValues(folder = ".", env: Values = process.env, warn = console.error): Values {
  const path = join(folder, ".env");
  if (existsSync(`${path}.txt`)) {
    warn(`${path}.txt is not read: rename it to .env (Windows may be hiding the .txt).`);
  }
  const text = readText(path).replace(INVISIBLE, "").replace(LEFT_EMPTY, "");
  const stray = text.split(/\r\n?|\n/).findIndex((line) => !WELL_FORMED.test(line));
  if (stray >= 0) warn(`Line ${stray + 1} of ${path} is ignored. Write it as NAME=value.`);

  // A name that dotenv passes over, as in `set PORT=1`, must not quietly get its default.
  const names = [...text.matchAll(NAMES)].flatMap(([, , name]) => name ?? []);
  const file = Object.fromEntries(names.map((name) => [name, UNREADABLE]));
  for (const [name, value] of Object.entries(parse(text))) {
    // dotenv breaks the line in "C:\new", and cuts an unquoted address or path at a #.
    const isCut = /_(URL|DIR)$/i.test(name) && text.includes(`${value}#`);
    if (!isCut && !/[\r\n]/.test(value)) file[name] = value;
  }
  const given = [...Object.entries(file), ...Object.entries(env)].filter(([, set]) => set?.trim());
  // A name counts in any case, but the exact one wins.
  const anyCase = given.map(([name, value]) => [name.toUpperCase(), value]);
  return Object.fromEntries([...anyCase, ...given]);
}

function readText(path: string): string {
  if (!existsSync(path)) return "";
  try {
    return decodeBuffer(readFileSync(path), { defaultEncoding: "utf8", maxBytes: 3 });
  } catch (cause) {
    throw new SetupError(
      `${path} cannot be read (${messageOf(cause)}). Make it a text file that this user may read.`,
    );
  }
}
