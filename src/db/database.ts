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
  #lastStall = 0;

  constructor(store: Store, clock: Clock, hooks: Hooks) {
    super();
    this.#hooks = hooks;
    this.#store = store;
    this.clock = clock;
  }

  /** When this process last could not take a click. In memory, since the store may be the cause. */
  get lastStall(): number {
    return this.#lastStall;
  }

  noteStall(): void {
    this.#lastStall = this.clock.now();
  }

  /** `decision` may run several times, so it must touch nothing but its transaction. */
  transact<T>(decision: Decision<T>): Promise<T> {
    const state = { committing: false, late: false };
    const tooLate = () =>
      new StoreError(
        state.committing ? "uncertain" : "unavailable",
        "The store did not answer in time",
      );

    /** Resolves to the records that it meant to change, if what it read was out of date. */
    const attempt = async (retry: boolean): Promise<{ value: T } | string[]> => {
      if (state.late) throw tooLate();
      const tx = new Transaction(this.#store, this.clock.now(), this.#hooks, retry);
      let value: T;
      try {
        value = await decision(tx);
      } catch (error) {
        if ((error instanceof StoreError && error.isOutage) || (await tx.isCurrent())) throw error;
        return [];
      }
      if (state.late) throw tooLate();

      const commit = tx.toCommit();
      state.committing = commit !== null;
      if (await (commit ? this.#store.commit(commit) : tx.confirm())) {
        for (const error of tx.damaged) this.emit("damaged", error);
        for (const { index, score } of commit?.added ?? []) {
          if (index === DEADLINES) this.emit("deadline", score);
        }
        return { value };
      }
      state.committing = false;
      if (!commit) return [];
      await tx.refresh();
      return [...commit.records.keys()];
    };

    const persist = async (): Promise<T> => {
      let outcome = await attempt(false);
      while (Array.isArray(outcome)) {
        const wanted: string[] = outcome;
        // In its turn it can recall what the one before it has just committed.
        outcome = await this.#retries.take(wanted, () => attempt(wanted.length > 0));
      }
      return outcome.value;
    };

    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => {
        clearTimeout(timer);
        if (error instanceof StoreError && error.isOutage) this.noteStall();
        reject(error);
      };
      const timer = setTimeout(() => {
        state.late = true;
        fail(tooLate());
      }, PATIENCE_MS);
      persist().then((value) => {
        clearTimeout(timer);
        resolve(value);
      }, fail);
    });
  }
}
