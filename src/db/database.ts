import type { Clock } from "../runtime/clock.ts";
import type { Hooks } from "../runtime/hooks.ts";
import { KeyQueue } from "./key-queue.ts";
import { type Store, StoreError } from "./store.ts";
import { type Notice, Transaction } from "./transaction.ts";

/** In real time, whatever the clock: it leaves a second of Discord's three to say what went wrong. */
const PATIENCE_MS = 2000;

export interface Committed<T> {
  readonly value: T;
  readonly notices: readonly Notice[];
}

/** The one way to the store: load, decide, commit, and start again if someone else got there first. */
export class Database {
  readonly clock: Clock;
  readonly #store: Store;
  readonly #hooks: Hooks;
  readonly #retries = new KeyQueue();
  #lastOutage = 0;

  constructor(store: Store, clock: Clock, hooks: Hooks) {
    this.#hooks = hooks;
    this.#store = store;
    this.clock = clock;
  }

  /** When a player could last have been kept from throwing by a fault on our side. */
  get lastOutage(): number {
    return this.#lastOutage;
  }

  noteOutage(): void {
    this.#lastOutage = this.clock.now();
  }

  /** `decision` may run several times, so it must touch nothing but its transaction. */
  transact<T>(decision: (tx: Transaction) => Promise<T>): Promise<Committed<T>> {
    const state = { committing: false, late: false };
    const tooLate = () =>
      new StoreError(
        state.committing ? "uncertain" : "unavailable",
        "The store did not answer in time",
      );

    /** Resolves to the records that it meant to change, if it lost the race for one. */
    const attempt = async (): Promise<Committed<T> | string[]> => {
      if (state.late) throw tooLate();
      const tx = new Transaction(this.#store, this.clock.now(), this.#hooks);
      const value = await decision(tx);
      if (state.late) throw tooLate();

      const commit = tx.toCommit();
      state.committing = true;
      if (!commit || (await this.#store.commit(commit))) return { value, notices: tx.notices };
      state.committing = false;
      await tx.requireUnreadToBeNew();
      return [...commit.records.keys()];
    };

    const persist = async (): Promise<Committed<T>> => {
      let outcome = await attempt();
      while (Array.isArray(outcome)) outcome = await this.#retries.take(outcome, attempt);
      return outcome;
    };

    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => {
        if (error instanceof StoreError && error.isOutage) this.noteOutage();
        reject(error);
      };
      const timer = setTimeout(() => {
        state.late = true;
        fail(tooLate());
      }, PATIENCE_MS);
      persist()
        .then(resolve, fail)
        .finally(() => clearTimeout(timer));
    });
  }

  async read<T>(reading: (tx: Transaction) => Promise<T>): Promise<T> {
    return (await this.transact(reading)).value;
  }
}
