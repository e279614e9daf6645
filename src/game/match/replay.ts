import { LRUCache } from "lru-cache";
import { type Computer, opponentFor } from "../opponents/levels.ts";
import type { Opponent } from "../opponents/opponent.ts";
import { FORMATS, type FormatName } from "../rules/format.ts";
import type { Move, Pair } from "../rules/move.ts";
import { afterRound, NOT_STARTED, type Progress } from "../rules/progress.ts";
import { type Rounds, readRounds } from "./rounds.ts";

/** Enough for the matches being played at once in a busy process. Others are replayed. */
const CACHED_MATCHES = 1024;

interface Played {
  readonly id: string;
  readonly format: FormatName;
  readonly rounds: Rounds;
}

/**
 * A fold that picks up where it left off. The cache keeps the rounds it has seen, so a round that
 * was tried and never committed is noticed and cannot change an answer.
 */
function resumableFold<State>() {
  const cache = new LRUCache<string, { rounds: Rounds; state: State }>({ max: CACHED_MATCHES });
  return (
    key: string,
    rounds: Rounds,
    start: () => State,
    step: (state: State, throws: Pair<Move>) => State,
  ): State => {
    const seen = cache.get(key);
    if (seen?.rounds === rounds) return seen.state;
    const usable = seen && rounds.slice(0, seen.rounds.length) === seen.rounds;
    const from = usable ? seen : { rounds: "", state: start() };
    const state = readRounds(rounds.slice(from.rounds.length)).reduce(step, from.state);
    cache.set(key, { rounds, state });
    return state;
  };
}

const foldProgress = resumableFold<Progress>();
const foldOpponent = resumableFold<Opponent>();

export function progressOf({ id, format, rounds }: Played): Progress {
  return foldProgress(
    `${id} ${format}`,
    rounds,
    () => NOT_STARTED,
    (progress, throws) => afterRound(FORMATS[format], progress, throws),
  );
}

/** Takes the finished rounds alone, so the throw being made cannot reach the computer. */
export function computerThrow({ rounds }: Pick<Played, "rounds">, computer: Computer): Move {
  const opponent = foldOpponent(
    `${computer.level} ${computer.version} ${computer.seed} ${computer.memory}`,
    rounds,
    () => opponentFor(computer),
    (watching, [theirs, own]) => {
      watching.observe(own, theirs);
      return watching;
    },
  );
  return opponent.next();
}
