import type { Decided, Seed } from "../../game/bracket/bracket.ts";
import type { Catalogue } from "../../i18n/languages.ts";

/** Who went through a pairing of these `seeds`, and why anyone went out. Null if nobody reached it. */
export function tellOutcome(
  t: Catalogue,
  result: Decided,
  seeds: readonly Seed[],
  nameOf: (seed: Seed) => string,
  stress = (name: string) => name,
): string | null {
  const words = t.knockout;
  const out = seeds.filter((seed) => seed !== result.winner).map(nameOf);
  const [first = "?", second = "?"] = out;
  if (result.winner === null) {
    return result.by === "empty"
      ? out.map((name) => words.withdrew({ name })).join(" · ") || null
      : words.bothOut[result.by]({ first, second });
  }
  const winner = stress(nameOf(result.winner));
  if (result.by === "bye") return words.bye({ name: winner });
  return words.decided[result.by === "conceded" ? "resigned" : result.by]({ winner, loser: first });
}
