import type { Opponent } from "../game/opponents/opponent.ts";
import { FORMATS, type Format, type FormatName } from "../game/rules/format.ts";
import { afterRound, NOT_STARTED, type Progress } from "../game/rules/progress.ts";
import { type Prize, type Score, setsBegun, tiebreakRace } from "../game/rules/score.ts";
import type { Catalogue } from "../i18n/languages.ts";
import type { Terminal } from "./terminal.ts";
import { createUmpire, type Umpire } from "./umpire.ts";

/** Plays until the match is over or the player has gone. It follows the engine, and keeps no score. */
export async function playMatch(
  t: Catalogue,
  terminal: Terminal,
  formatName: FormatName,
  computer: Opponent,
): Promise<Progress> {
  const format = FORMATS[formatName];
  const umpire = createUmpire(t, terminal, formatName);
  let progress = NOT_STARTED;

  umpire.openMatch();
  umpire.openSet(progress.score);
  while (!progress.over) {
    const theirs = computer.next();
    const own = await umpire.askMove();
    if (!own) break;

    computer.observe(theirs, own);
    progress = afterRound(format, progress, [own, theirs]);
    umpire.callRound(progress);
    const prize = progress.last?.won?.prize;
    if (prize) callScore(umpire, format, progress.score, prize);
  }
  umpire.closeMatch(progress);
  return progress;
}

function callScore(umpire: Umpire, format: Format, score: Score, prize: Prize): void {
  const games = setsBegun(score).at(-1);
  if (prize !== "point" && games) umpire.callGames(games);
  if (prize === "set" || prize === "match") umpire.callSets(score);
  if (prize === "set") umpire.openSet(score);
  if (prize === "point" || tiebreakRace(format, score)) umpire.callPoints(score);
}
