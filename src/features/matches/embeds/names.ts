import { LRUCache } from "lru-cache";
import type { Pair, Side } from "../../../game/rules/move.ts";
import type { Catalogue } from "../../../i18n/languages.ts";
import type { Named } from "../../../i18n/named.ts";
import { nameTexts } from "../../players/names.ts";
import type { MatchView } from "../match-view.ts";

/** Beside the score, and in a sentence: longer names would wrap on a phone, and the buttons would move. */
export const SHORT_NAME = 12;

/** A board's names seldom change, and telling them apart is much of the work of drawing it. */
const written = new LRUCache<string, Pair<string>>({ max: 1000 });

export function namesOf(
  t: Catalogue,
  { contestants: both }: MatchView,
  columns = SHORT_NAME,
): Pair<string> {
  const key = JSON.stringify([t.code, columns, both]);
  const known = written.get(key);
  if (known) return known;
  const [first = "", second = ""] = nameTexts(t, both, columns);
  const names = [first, second] as const;
  written.set(key, names);
  return names;
}

/** Those names, for sentences in which a language may treat the computer as a noun. */
export function namedAs({ contestants }: MatchView, names: Pair<string>): Pair<Named> {
  const named = (side: Side): Named => ({
    name: names[side],
    who: contestants[side].kind === "computer" ? "computer" : "member",
  });
  return [named(0), named(1)];
}
