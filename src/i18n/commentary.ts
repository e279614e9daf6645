import { callOf } from "../game/rules/call.ts";
import { type Format, hasSets } from "../game/rules/format.ts";
import type { Pair } from "../game/rules/move.ts";
import type { Progress } from "../game/rules/progress.ts";
import { type BigPoint, bigPoints, type Score } from "../game/rules/score.ts";
import type { Catalogue } from "./languages.ts";
import type { Named } from "./named.ts";

/** "Paper covers rock." and "Point to Ann.", or the same for a tie. */
export function tellRound(
  { game }: Catalogue,
  format: Format,
  { last, over }: Progress,
  players: Pair<Named>,
): string[] {
  if (!last) return [];
  const { throws, won } = last;
  if (!won) return over ? [game.tie] : [game.tie, game.throwAgain];
  const prize = hasSets(format) ? won.prize : smallPrize(format, won.prize);
  return [game.beats[throws[won.side]], game.won[prize](players[won.side])];
}

/** A format without sets has nothing to call "game, set and match". */
function smallPrize(format: Format, prize: string): "point" | "game" {
  return prize === "match" && format.calling === "tennis" ? "game" : "point";
}

export function plainCall(
  { game }: Catalogue,
  format: Format,
  score: Score,
  players: Pair<Named>,
): string {
  const call = callOf(format, score);
  switch (call.kind) {
    case "over":
      return "";
    case "deuce":
      return game.deuce;
    case "advantage":
      return game.advantage(players[call.side]);
    case "count":
      return call.tiebreak
        ? game.tiebreak({ points: call.points.join("-") })
        : call.points.join("-");
    case "points": {
      const [first, second] = call.points;
      return first === second ? game.all[first] : `${game.points[first]}-${game.points[second]}`;
    }
  }
}

/** The last point of a single game is a game point, though it ends the match. */
export function prizeAsCalled(format: Format, prize: BigPoint["prize"]): BigPoint["prize"] {
  return !hasSets(format) && format.calling === "tennis" ? "game" : prize;
}

/** "Love-all", "Deuce" or "40-30, game point Ann". Empty once the match is won. */
export function tellCall(t: Catalogue, format: Format, score: Score, players: Pair<Named>): string {
  const call = plainCall(t, format, score, players);
  const [big, rivals] = bigPoints(format, score);
  if (!big) return call;
  if (rivals) return t.game.decidingPoint({ call });
  const prize = prizeAsCalled(format, big.prize);
  // "Advantage Ann" has already said whose point it is.
  const named = callOf(format, score).kind === "advantage";
  return named
    ? t.game.advantagePoint[prize]({ call })
    : t.game.bigPoint[prize]({ call, ...players[big.side] });
}
