import { EventEmitter } from "node:events";
import type { Clock } from "../runtime/clock.ts";
import type { Hooks } from "../runtime/hooks.ts";
import { DEADLINES } from "./deadline.ts";
import { KeyQueue } from "./key-queue.ts";
import { type Store, StoreError } from "./store.ts";
import { Transaction } from "./transaction.ts";

/** In real time, whatever the clock: it leaves a second of Discord's three to say what went wrong. */
const PATIENCE_MS = 2000;

export type Decision<T> = (tx: Transaction) => Promise<T>;

interface Events {
  /** This process has committed a deadline. */
  deadline: [at: number];
  /** A damaged record has been passed over. */
  damaged: [StoreError];
}

/** The one way to the store: load, decide, commit, and start again if someone else got there first. */
export class Database extends EventEmitter<Events> {
  readonly clock: Clock;
  readonly #store: Store;
  readonly #hooks: Hooks;
  readonly #retries = new KeyQueue();
  #lastOutage = 0;

  constructor(store: Store, clock: Clock, hooks: Hooks) {
    super();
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
  transact<T>(decision: Decision<T>): Promise<T> {
    const state = { committing: false, late: false };
    const tooLate = () =>
      new StoreError(
        state.committing ? "uncertain" : "unavailable",
        "The store did not answer in time",
      );

    /** Resolves to the records that it meant to change, if it lost the race for one. */
    const attempt = async (): Promise<{ value: T } | string[]> => {
      if (state.late) throw tooLate();
      const tx = new Transaction(this.#store, this.clock.now(), this.#hooks);
      const value = await decision(tx);
      if (state.late) throw tooLate();

      const commit = tx.toCommit();
      state.committing = true;
      if (!commit || (await this.#store.commit(commit))) {
        for (const error of tx.damaged) this.emit("damaged", error);
        for (const { index, score } of commit?.added ?? []) {
          if (index === DEADLINES) this.emit("deadline", score);
        }
        return { value };
      }
      state.committing = false;
      await tx.requireUnreadToBeNew();
      return [...commit.records.keys()];
    };

    const persist = async (): Promise<T> => {
      let outcome = await attempt();
      while (Array.isArray(outcome)) outcome = await this.#retries.take(outcome, attempt);
      return outcome.value;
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
}
