import type { EncodedCommit } from "../keyv-store.ts";

/** Every key begins with this, so that a Redis can be shared with other applications. */
export const NAMESPACE = "rochambeau";
/** As @keyv/redis prefixes a namespace's keys. */
export const RECORD_PREFIX = `${NAMESPACE}::`;
export const INDEX_PREFIX = `${NAMESPACE}:index:`;
/** Counts the commits, so that a backup can tell whether one landed meanwhile. */
export const COMMITS_KEY = `${NAMESPACE}:commits`;
/** Present from the start of a restore until its end. */
export const RESTORING_KEY = `${NAMESPACE}:restoring`;

/**
 * Redis does not undo a script that fails, so all that could fail comes before the first write.
 * It checks for space only at that write, which must therefore be one that needs some: the INCR.
 * Scores stay strings, since Lua would print them to 14 digits.
 */
const COMMIT = `
local expected, records = 2 + ARGV[1], 2 + ARGV[1] + ARGV[2]
if redis.call('EXISTS', KEYS[1]) == 1 then return redis.error_reply('BUSY A restore is under way') end
for i = 3, expected do
  if (redis.call('GET', KEYS[i]) or '') ~= ARGV[i] then return 0 end
  if ARGV[i] == '' and redis.call('EXISTS', KEYS[i]) == 1 then return 0 end
end
for i = records + 1, #KEYS do redis.call('ZCARD', KEYS[i]) end
redis.call('INCR', KEYS[2])
for i = expected + 1, records do
  if ARGV[i] == '' then redis.call('DEL', KEYS[i]) else redis.call('SET', KEYS[i], ARGV[i]) end
end
for i = records + 1, #KEYS do
  local score, member = ARGV[i], ARGV[i + #KEYS - records]
  if score == '' then redis.call('ZREM', KEYS[i], member)
  else redis.call('ZADD', KEYS[i], score, member) end
end
return 1`;

/** The script goes with every commit, so a restarted Redis cannot have forgotten it. */
export function commitCommand({ expected, records, removed, added }: EncodedCommit): string[] {
  const texts = [...expected, ...records];
  const entries = [...removed, ...added];
  const keys = [
    RESTORING_KEY,
    COMMITS_KEY,
    ...texts.map(([key]) => RECORD_PREFIX + key),
    ...entries.map(({ index }) => INDEX_PREFIX + index),
  ];
  // From the third, each argument belongs to the key in the same place. Empty means none.
  const values = [
    String(expected.length),
    String(records.length),
    ...texts.map(([, text]) => text ?? ""),
    ...removed.map(() => ""),
    ...added.map(({ score }) => String(score)),
  ];
  const members = entries.map(({ member }) => member);
  return ["EVAL", COMMIT, String(keys.length), ...keys, ...values, ...members];
}
