import { readFileSync } from "node:fs";

// The layout is in "The WAL File Format", https://sqlite.org/fileformat2.html#walformat.
const LOG_HEADER = 32;
const FRAME_HEADER = 24;

/** The commits in a SQLite file's write-ahead log: all since its last checkpoint, with no word from the bot. */
export function commitsIn(storePath: string): number {
  const log = readFileSync(`${storePath}-wal`);
  if (log.length < LOG_HEADER) return 0;
  const frameSize = FRAME_HEADER + log.readUInt32BE(8);
  const salt = log.readBigUInt64BE(16);
  let commits = 0;
  for (let at = LOG_HEADER; at + frameSize <= log.length; at += frameSize) {
    const endsCommit = log.readUInt32BE(at + 4) !== 0;
    if (endsCommit && log.readBigUInt64BE(at + 8) === salt) commits += 1;
  }
  return commits;
}
