import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import { messageOf, SetupError } from "../runtime/setup-error.ts";
import { decodeText } from "./decode-text.ts";

export type Values = Readonly<Record<string, string | undefined>>;

export interface Environment {
  /** Trimmed, and never empty. */
  readonly values: Values;
  /** For the operator. None quotes the file, which holds secrets. */
  readonly warnings: string[];
}

/** Zero-width marks come with copied text, and NULs with a line added by PowerShell's `>>`. */
const INVISIBLE = /[\0\u200b-\u200f\u2060\ufeff]/g;
const QUOTED = /^([^=]*=\s*)["'“”„‘’‚«]([^`]*?)["'“”‘’»]\s*(#.*)?$/;

/** The folder's `.env` under the real environment. An empty variable counts as unset. */
export function readEnvironment(folder: string, processEnv: Values): Environment {
  const path = join(folder, ".env");
  const values: Record<string, string> = {};
  const warnings: string[] = [];
  const take = (source: Values) => {
    for (const [name, value] of Object.entries(source)) {
      if (value?.trim()) values[name.toUpperCase()] = value.trim();
    }
  };

  // A line at a time, so that a stray quote or an empty value left over hides no other line.
  const lines = readText(path)
    .replace(INVISIBLE, "")
    .split(/\r\n?|\n/);
  for (const [place, line] of lines.entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    // In backticks dotenv takes a value as it stands; in double quotes `C:\new` loses its `\n`.
    const parsed = parse(line.replace(QUOTED, "$1`$2`"));
    if (Object.keys(parsed).length === 0) {
      warnings.push(`Line ${place + 1} of ${path} is ignored. Write it as NAME=value.`);
    }
    take(parsed);
  }
  take(processEnv);

  if (existsSync(`${path}.txt`)) {
    warnings.push(
      `${path}.txt is not read. If it holds your settings, rename it to .env ` +
        "(Windows may be hiding the .txt).",
    );
  }
  return { values, warnings };
}

function readText(path: string): string {
  if (!existsSync(path)) return "";
  try {
    return decodeText(readFileSync(path));
  } catch (cause) {
    const reason = messageOf(cause);
    throw new SetupError(
      `${path} cannot be read (${reason}). Make it a text file that this user may read.`,
      { cause },
    );
  }
}
