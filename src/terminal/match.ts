import type { Opponent } from "../game/opponents/opponent.ts";
import { FORMATS, type Format, type FormatName } from "../game/rules/format.ts";
import { afterRound, NOT_STARTED, type Progress } from "../game/rules/progress.ts";
import { type Prize, setsBegun, tiebreakRace } from "../game/rules/score.ts";
import type { Catalogue } from "../i18n/languages.ts";
import type { Terminal } from "./terminal.ts";
import { createUmpire, type Umpire } from "./umpire.ts";

interface Court {
  readonly format: Format;
  readonly computer: Opponent;
  readonly umpire: Umpire;
  progress: Progress;
}

/**
 * How a stretch of play ended: with what the engine awarded for its last point, or stopped, because
 * the player left or the rounds ran out. The layers below only follow the engine; none keeps score.
 */
type Ending = Prize | "stopped";

export async function playMatch(
  t: Catalogue,
  terminal: Terminal,
  formatName: FormatName,
  computer: Opponent,
): Promise<Progress> {
  const umpire = createUmpire(t, terminal, formatName);
  const court: Court = { format: FORMATS[formatName], computer, umpire, progress: NOT_STARTED };

  umpire.openMatch();
  let ending: Ending;
  do ending = await playSet(court);
  while (ending === "set");
  umpire.closeMatch(court.progress);
  return court.progress;
}

async function playSet(court: Court): Promise<Ending> {
  court.umpire.openSet(court.progress.score);
  let ending: Ending;
  do ending = await playGame(court);
  while (ending === "game");
  if (ending !== "stopped") court.umpire.callSets(court.progress.score);
  return ending;
}

async function playGame(court: Court): Promise<Ending> {
  const { format, umpire } = court;
  if (tiebreakRace(format, court.progress.score)) umpire.callPoints(court.progress.score);
  let ending: Ending;
  do ending = await playPoint(court);
  while (ending === "point");
  const games = setsBegun(court.progress.score).at(-1);
  if (ending !== "stopped" && games) umpire.callGames(games);
  return ending;
}

async function playPoint(court: Court): Promise<Ending> {
  let ending: Ending | "tie";
  do ending = await playRound(court);
  while (ending === "tie");
  if (ending === "point") court.umpire.callPoints(court.progress.score);
  return ending;
}

async function playRound(court: Court): Promise<Ending | "tie"> {
  const { format, computer, umpire } = court;
  if (court.progress.over) return "stopped";
  const theirs = computer.next();
  const own = await umpire.askMove();
  if (!own) return "stopped";

  computer.observe(theirs, own);
  court.progress = afterRound(format, court.progress, [own, theirs]);
  umpire.callRound(court.progress);
  return court.progress.last?.won?.prize ?? "tie";
}
