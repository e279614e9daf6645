import { largest, payoff, type Throw, type Triple } from "./wheel.ts";

/** How much of its say a tactic gains by a win, or gives up by a loss. */
const STAKE = 0.15;
/** The share of all say that is dealt out afresh each round, so that any tactic can come back. */
const FRESH = 0.002;
/** The part of a fresh deal that goes to the first suggestion, taken as it stands. */
const FAVOUR = 0.7;

/**
 * Each suggested throw makes three tactics: itself, and one or two steps up, for a
 * player who is that far ahead. Tactics vote, with more say the better they would have done lately.
 */
export class Council {
  #says: number[] = [];
  #suggestions: readonly Throw[] = [];

  /** The throw with most votes. The same advisers must suggest, in order, every round. */
  vote(suggestions: readonly Throw[]): Throw {
    if (this.#says.length === 0) {
      const tactics = suggestions.length * 3;
      this.#says = Array.from({ length: tactics }, (_, tactic) => dealt(tactic, tactics));
    }
    this.#suggestions = suggestions;
    const votes: Triple = [0, 0, 0];
    for (let tactic = 0; tactic < this.#says.length; tactic += 1) {
      const choice = this.#choice(tactic);
      votes[choice] = (votes[choice] ?? 0) + (this.#says[tactic] ?? 0);
    }
    return largest(...votes);
  }

  judge(theirs: Throw): void {
    const says = this.#says;
    let total = 0;
    for (let tactic = 0; tactic < says.length; tactic += 1) {
      const say = (says[tactic] ?? 0) * (1 + STAKE * payoff(this.#choice(tactic), theirs));
      says[tactic] = say;
      total += say;
    }
    const kept = (1 - FRESH) / total;
    for (let tactic = 0; tactic < says.length; tactic += 1) {
      says[tactic] = (says[tactic] ?? 0) * kept + FRESH * dealt(tactic, says.length);
    }
  }

  #choice(tactic: number): Throw {
    return ((this.#suggestions[Math.floor(tactic / 3)] ?? 0) + tactic) % 3;
  }
}

function dealt(tactic: number, tactics: number): number {
  return tactic === 0 ? FAVOUR : (1 - FAVOUR) / (tactics - 1);
}
