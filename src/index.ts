/**
 * Rock-paper-scissors and tennis scoring, without Discord. Importing it starts nothing.
 * Each export is documented where it is declared, and in docs/library.md.
 * @packageDocumentation
 */

export { createOpponent, type Level } from "./game/opponents/levels.ts";
export type { Opponent } from "./game/opponents/opponent.ts";
export { type RandomSource, RockPaperScissors } from "./game/rock-paper-scissors.ts";
export type { Call } from "./game/rules/call.ts";
export {
  type Format,
  type FormatName,
  type TennisOptions,
  tennisFormat,
} from "./game/rules/format.ts";
export type { Move, Side } from "./game/rules/move.ts";
export { type Scoreline, scorePoints } from "./game/rules/score-points.ts";
