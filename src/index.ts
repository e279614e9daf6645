/**
 * Rock-paper-scissors and tennis scoring, without Discord. Importing it starts nothing.
 * Each export is documented where it is declared, and in docs/library.md.
 * @packageDocumentation
 */

export { createOpponent, type Level } from "./opponents/levels.ts";
export type { Opponent } from "./opponents/opponent.ts";
export { type RandomSource, RockPaperScissors } from "./rock-paper-scissors.ts";
export type { Call } from "./rules/call.ts";
export { type Format, type FormatName, type TennisOptions, tennisFormat } from "./rules/format.ts";
export type { Move, Side } from "./rules/move.ts";
export { type Scoreline, scorePoints } from "./rules/score-points.ts";
