import { OWN_CONTEXTS, PLAIN, type Recent } from "./contexts.ts";
import { Counts } from "./counts.ts";
import type { Echo } from "./echoes.ts";
import { Form } from "./form.ts";
import type { Throw } from "./wheel.ts";

const MEMORIES = [0.999, 0.85];
/** Both sides of three echoes, then the tallies. */
const GUESSES = 6 + (OWN_CONTEXTS.length + 1) * MEMORIES.length;

/** For a player who is predicting the computer: makes the guesses that such a player would make. */
export class SecondGuesses {
  readonly #own = new Counts(OWN_CONTEXTS, MEMORIES);
  readonly #theirs = new Counts([PLAIN], MEMORIES);
  readonly #againstThem = new Form(GUESSES);
  readonly #againstItself = new Form(GUESSES);

  /** What has been beating them, then what has been beating it, which they may be about to throw. */
  after(recent: Recent, echoes: readonly Echo[]): Throw[] {
    this.#own.count(recent.o1);
    this.#own.turnTo(recent);
    this.#theirs.count(recent.t1);

    const guesses: Throw[] = [];
    for (const echo of echoes) guesses.push(echo.theirs, echo.own);
    this.#own.addGuesses(guesses);
    this.#theirs.addGuesses(guesses);

    return [
      ...this.#againstThem.picks(recent.t1, guesses),
      ...this.#againstItself.picks(recent.o1, guesses),
    ];
  }
}
