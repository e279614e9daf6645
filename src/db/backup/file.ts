import { randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { link, lstat, open, rename, rm, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline, promises as streams } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { SetupError } from "../../runtime/setup-error.ts";
import { LONGEST_LINE } from "./format.ts";

function explain(error: unknown, problem: string): unknown {
  const fromSystem = error instanceof Error && "syscall" in error;
  return fromSystem ? new SetupError(`${problem} (${error.message}).`) : error;
}

async function refuseExisting(file: string): Promise<void> {
  if (await lstat(file).catch(() => undefined)) {
    throw new SetupError(`${file} already exists. Choose another name, or move it away.`);
  }
}

/** Writes a file for its owner alone. It gets its name only once it is whole and on disk. */
export async function writeNewFile(file: string, texts: AsyncIterable<string>): Promise<void> {
  await refuseExisting(file);
  const partial = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    const handle = await open(partial, "wx", 0o600);
    await streams.pipeline(texts, handle.createWriteStream({ flush: true }));
    // A link, unlike a rename, cannot replace a file; but some disks have no links.
    await link(partial, file).catch(() => refuseExisting(file).then(() => rename(partial, file)));
    // Windows cannot flush a folder.
    await flush(dirname(file)).catch(() => {});
  } catch (error) {
    throw explain(error, `${file} cannot be written`);
  } finally {
    await rm(partial, { force: true }).catch(() => {});
  }
}

async function flush(folder: string): Promise<void> {
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

/** A file's lines, ended by LF, CRLF or CR, without a byte order mark. */
export async function* readLines(file: string): AsyncGenerator<string> {
  const refuse = (problem: string) => new SetupError(`${file} ${problem}.`);
  try {
    if (!(await stat(file)).isFile()) throw refuse("is a folder or a pipe, and not a file");
    const decoder = new DecodeStream({ defaultEncoding: "utf8", maxBytes: 3 });
    let unfinished = "";
    let afterCr = false;
    // A failure of either stream is thrown by the loop.
    for await (const text of pipeline(createReadStream(file), decoder, () => {})) {
      // A CRLF may fall across two reads.
      const fresh: string = afterCr && text.startsWith("\n") ? text.slice(1) : text;
      afterCr = text.endsWith("\r");
      const [first = "", ...others] = fresh.split(/\r\n?|\n/);
      const lines = [unfinished + first, ...others];
      unfinished = lines.pop() ?? "";
      if (unfinished.length > LONGEST_LINE) {
        throw refuse("is damaged or is not a Rochambeau backup: it has a line over 16 MiB");
      }
      for (const line of lines) yield line.trim();
    }
    if (unfinished !== "") yield unfinished.trim();
  } catch (error) {
    throw explain(error, `${file} cannot be read`);
  }
}
