import type { Commit, IndexEntry, Range } from "../store.ts";
import type { RecordCache, Tally } from "./cache.ts";
import type { Sqlite } from "./driver.ts";

// One JSON row, because libsql is slow at returning many and cuts plain text at a NUL.
const slice = (direction: "ASC" | "DESC") => `
  SELECT json_group_array(json_array(member, score)) AS entries FROM (
    SELECT member, score FROM index_entries WHERE name = ? AND score <= ?
    ORDER BY score ${direction}, member ${direction} LIMIT ? OFFSET ?
  )`;

const TALLY = `
  SELECT json_group_array(json_array(score, members)) AS tally FROM (
    SELECT score, count(*) AS members FROM index_entries WHERE name = ? GROUP BY score
  )`;

/** The same place in a descending range, as an offset from the highest of its own score. */
function fromNearestScore(tally: Tally, start: { max: number; offset: number }) {
  let { max, offset } = start;
  for (const [score, members] of [...tally].sort(([a], [b]) => b - a)) {
    if (score > max) continue;
    if (members > offset) break;
    offset -= members;
    max = score - 1;
  }
  return { max, offset };
}

/**
 * The sorted indexes. SQLite counts and skips rows by visiting them, so an index is tallied by score
 * the first time that it is counted, and each commit keeps that tally true. A ranking has about as
 * many scores for 100,000 players as for 10,000.
 */
export function prepareRanks(database: Sqlite, cache: RecordCache) {
  const upwards = database.prepare<{ entries: string }>(slice("ASC"));
  const downwards = database.prepare<{ entries: string }>(slice("DESC"));
  const byScore = database.prepare<{ tally: string }>(TALLY);
  const find = database.prepare<{ score: number }>(
    "SELECT score FROM index_entries WHERE name = ? AND member = ?",
  );
  const add = database.prepare(
    "INSERT INTO index_entries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET score = excluded.score",
  );
  const remove = database.prepare("DELETE FROM index_entries WHERE name = ? AND member = ?");

  function countAbove(index: string, bar: number): number {
    cache.check();
    const tally: Tally =
      cache.tallies.get(index) ?? new Map(JSON.parse(byScore.get(index)?.tally ?? "[]"));
    // Put in afresh, to be weighed as it is now.
    cache.tallies.delete(index);
    cache.tallies.set(index, tally);
    let above = 0;
    for (const [score, members] of tally) if (score > bar) above += members;
    return above;
  }

  function range(
    index: string,
    { limit, offset = 0, max = Number.MAX_SAFE_INTEGER, descending = false }: Range,
  ): IndexEntry[] {
    const deep = descending && offset > 0;
    if (deep) cache.check();
    const tally = deep && cache.tallies.get(index);
    const start = tally ? fromNearestScore(tally, { max, offset }) : { max, offset };
    const most = Math.min(limit, Number.MAX_SAFE_INTEGER);
    const row = (descending ? downwards : upwards).get(index, start.max, most, start.offset);
    const entries: [string, number][] = JSON.parse(row?.entries ?? "[]");
    return entries.map(([member, score]) => ({ index, member, score }));
  }

  /** Gives a member a score, or with none takes it out. */
  function move(index: string, member: string, score?: number): void {
    const tally = cache.tallies.peek(index);
    if (tally) {
      const before = find.get(index, member)?.score;
      if (before !== undefined) adjust(tally, before, -1);
      if (score !== undefined) adjust(tally, score, 1);
    }
    if (score === undefined) remove.run(index, member);
    else add.run(index, member, score);
  }

  /** Inside a commit's transaction. */
  function write(removed: Commit["removed"], added: Commit["added"]): void {
    for (const { index, member } of removed) move(index, member);
    for (const { index, member, score } of added) move(index, member, score);
  }

  return { range, countAbove, write };
}

function adjust(tally: Tally, score: number, by: number): void {
  const members = (tally.get(score) ?? 0) + by;
  if (members === 0) tally.delete(score);
  else tally.set(score, members);
}
